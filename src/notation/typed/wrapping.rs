//! Giving each line without a label to the label above it, if it goes on from there.

use std::slice;

use super::labels::{Label, StockName};
use super::statements::{Statement, has_talon};
use super::token::Kind;
use crate::notation::dealt::Dealt;

/// The fewest cards on a line that may have been too long for the page.
const FEWEST_WRAPPED: usize = 7;

/// The statements without their headings, and with the lines that go on from a label joined to it.
pub(super) fn join<'a>(dealt: &Dealt, mut statements: Vec<Statement<'a>>) -> Vec<Statement<'a>> {
    if is_whole_deck(dealt, &statements) {
        statements[0].label = Label::Row;
    }
    statements.retain(|statement| statement.label != Label::Heading);
    strip_bullets(dealt, &mut statements);
    let shape = Shape::of(dealt, &statements);
    let mut joined: Vec<Statement<'a>> = Vec::new();
    let mut rest = &statements[..];
    // Each turn takes one statement and the lines that go on from it.
    while let [first, after @ ..] = rest {
        let len = shape.lines_going_on(first, after);
        let mut statement = first.clone();
        statement.tokens.extend(after[..len].iter().flat_map(|line| &line.tokens));
        joined.push(statement);
        rest = &after[len..];
    }
    joined
}

/// Whether the board is `Deck:` and then all the game's cards, which are therefore not the stock.
fn is_whole_deck(dealt: &Dealt, statements: &[Statement<'_>]) -> bool {
    let [first, rest @ ..] = statements else { return false };
    let lens: Vec<usize> = statements.iter().map(Statement::card_tokens).filter(|&len| len > 0).collect();
    first.label == Label::Stock(StockName::Deck)
        && rest.iter().all(|statement| statement.label == Label::Row)
        && lens.iter().sum::<usize>() == dealt.total()
        && is_evenly_wrapped(&lens)
}

/// Whether lines of these lengths are one long row, broken wherever the page ended.
pub(super) fn is_evenly_wrapped(lens: &[usize]) -> bool {
    let [full @ .., last] = lens else { return false };
    let longest = full.iter().max().unwrap_or(last);
    last <= longest && full.iter().all(|len| longest - len <= longest / 4)
}

/// Takes the bullets off a list that has an unlabelled line for each pile.
fn strip_bullets(dealt: &Dealt, statements: &mut [Statement<'_>]) {
    let mut rows: Vec<_> = statements.iter_mut().filter(|statement| statement.label == Label::Row).collect();
    let Some(&bullet) = rows.first().and_then(|row| row.tokens.first()) else { return };
    let is_star = bullet.kind == Kind::Marks('*', 1);
    let has_bullet = |row: &Statement<'_>| {
        let stars = row.tokens.iter().filter(|token| matches!(token.kind, Kind::Marks('*', _))).count();
        row.tokens.first().is_some_and(|first| first.kind == bullet.kind) && (!is_star || stars == 1)
    };
    // In a row across the table, a first dash is an empty pile.
    let is_list = rows.len() == dealt.piles() && rows[0].tokens.len() != dealt.piles();
    if is_list && (is_star || bullet.is_sign("-")) && rows.iter().all(|row| has_bullet(row)) {
        // Each line has one.
        for row in &mut rows {
            row.tokens.remove(0);
        }
    }
}

/// What the board as a whole says about its lines without a label.
struct Shape<'d> {
    /// How the game is dealt.
    dealt: &'d Dealt,
    /// How many lines have no label.
    rows: usize,
    /// Whether the piles have labels.
    has_numbered_piles: bool,
    /// Whether each pile's label stands on a line of its own.
    has_pile_headings: bool,
}

impl<'d> Shape<'d> {
    /// The shape of a board.
    fn of(dealt: &'d Dealt, statements: &[Statement<'_>]) -> Self {
        let piles = || statements.iter().filter(|statement| statement.is_pile());
        Self {
            dealt,
            rows: statements.iter().filter(|statement| statement.label == Label::Row).count(),
            has_numbered_piles: piles().next().is_some(),
            has_pile_headings: piles().all(|pile| pile.tokens.is_empty()),
        }
    }

    /// How many of the statements `after` this one go on from it.
    fn lines_going_on(&self, statement: &Statement<'_>, after: &[Statement<'_>]) -> usize {
        let may_go_on = match statement.label {
            Label::Pile(_) => self.has_pile_headings,
            Label::Stock(_) | Label::Waste => {
                statement.tokens.is_empty() || statement.card_tokens() >= FEWEST_WRAPPED
            }
            Label::Foundations => statement.tokens.is_empty(),
            _ => false,
        };
        if !may_go_on {
            return 0;
        }
        let goes_on = |line: &&Statement<'_>| line.label == Label::Row && !line.starts_paragraph;
        let lines = &after[..after.iter().take_while(goes_on).count()];
        if self.has_numbered_piles {
            return lines.len();
        }
        // On PySol's board, as many lines as piles are the piles, whatever blank lines part them.
        if self.rows == self.dealt.piles() && has_talon(slice::from_ref(statement)) {
            return 0;
        }
        if lines.len() < self.rows {
            return lines.len();
        }
        // All the unlabelled lines are here, so the piles are among them.
        let first_pile = lines.len().saturating_sub(self.dealt.piles());
        let ends_in_piles = lines[first_pile..].iter().map(Statement::card_tokens).eq(self.dealt.pile_lens());
        if statement.is_stock() && ends_in_piles { first_pile } else { 0 }
    }
}
