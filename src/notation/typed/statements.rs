//! Sorting a board's lines into statements, each a label with its words, and titles.

use super::labels::{self, Label, StockName};
use super::scan::Scanned;
use super::titles::{Title, is_broken_json, is_figures};
use super::token::{Kind, Token};
use crate::cards::Deck;
use crate::notation::NotationError;
use crate::notation::draft::Draft;
use crate::notation::error::Location;
use crate::notation::lines::Line;
use crate::rules::Game;
use crate::text::{quoted, uncommented};

/// One thing that a board says.
#[derive(Clone, Debug)]
pub(super) struct Statement<'a> {
    /// What it is about.
    pub(super) label: Label,
    /// What it says of that.
    pub(super) tokens: Vec<Token<'a>>,
    /// The line on which it starts.
    pub(super) line: Line<'a>,
    /// How many cells that line has as a row of a spreadsheet.
    pub(super) cells: usize,
    /// Whether that line has tabs.
    pub(super) has_tabs: bool,
    /// Whether a blank line or a heading parts it from the statement before.
    pub(super) starts_paragraph: bool,
}

impl Statement<'_> {
    /// Its line, for a message.
    pub(super) fn place(&self) -> Location {
        Location::Line(self.line.0)
    }

    /// An error that quotes its line, and goes on with `fault`.
    pub(super) fn error(&self, fault: &str) -> NotationError {
        self.place().error(format!("{} {fault}", quoted(uncommented_or_whole(self.line.1))))
    }

    /// How many of its tokens stand for cards.
    pub(super) fn card_tokens(&self) -> usize {
        self.tokens.iter().filter(|token| token.holds_cards()).count()
    }

    /// Whether it is about the stock, under any name.
    pub(super) fn is_stock(&self) -> bool {
        matches!(self.label, Label::Stock(_))
    }

    /// Whether it is a pile with its number.
    pub(super) fn is_pile(&self) -> bool {
        matches!(self.label, Label::Pile(_))
    }
}

/// A line without its comment, unless the `#` is where it starts.
fn uncommented_or_whole(line: &str) -> &str {
    let content = uncommented(line);
    if content.is_empty() { line.trim() } else { content }
}

/// The statements of `lines`. What their titles say goes into `draft`.
pub(super) fn read<'a>(
    game: &Game,
    lines: &[Scanned<'a>],
    draft: &mut Draft,
) -> Result<Vec<Statement<'a>>, NotationError> {
    let mut statements = Vec::new();
    let mut stray: Option<Line<'_>> = None;
    // Titles may stand above and below the board. Within it, a line that we cannot read is more likely a slip.
    for line in lines.iter().filter(|line| !is_rule(&line.tokens)) {
        if let Some(found) = of_line(game, line) {
            if let Some(stray) = stray {
                return Err(not_a_line(stray));
            }
            statements.extend(found);
            continue;
        }
        let title = Title::read(game.deck(), line.line)?;
        let is_below = statements.iter().any(|statement| statement.label != Label::Draw);
        if is_below && (title.is_doubtful() || !has_word(&line.tokens)) {
            return Err(not_a_line(line.line));
        }
        if is_below && !is_figures(&line.tokens) && !is_prose(&line.tokens) {
            stray = stray.or(Some(line.line));
        }
        title.add_to(draft);
    }
    mark_paragraphs(&mut statements);
    Ok(statements)
}

/// The error for a line that is neither a statement nor surely a title.
fn not_a_line((number, line): Line<'_>) -> NotationError {
    Location::Line(number).error(format!("{} is not a line of a board", quoted(uncommented_or_whole(line))))
}

/// Whether a line has a word or a year, and so is more than a card that went wrong.
fn has_word(tokens: &[Token<'_>]) -> bool {
    tokens.iter().any(|token| token.letters() > 2 || token.number().is_some_and(|number| number > 999))
}

/// Whether a line has several words and no colon, and so is no label or card that went wrong.
fn is_prose(tokens: &[Token<'_>]) -> bool {
    let words = tokens.iter().filter(|token| token.letters() > 2);
    words.count() > 1 && !tokens.iter().any(|token| token.is_sign(":") || token.number().is_some())
}

/// Whether a line is blank, or only ruled, as under a title or across a table.
fn is_rule(tokens: &[Token<'_>]) -> bool {
    let is_stroke =
        |token: &Token<'_>| token.is_sign("-=~+|:") || matches!(token.kind, Kind::Marks('*', 3..));
    let len: usize =
        tokens.iter().filter(|token| !token.is_sign("|:")).map(|token| token.end - token.start).sum();
    let is_bulleted_gap = matches!(tokens, [bullet, _] if bullet.text == "-");
    let is_cards = tokens.len() > 1 && tokens.iter().all(Token::holds_cards);
    tokens.is_empty() || (tokens.iter().all(is_stroke) && len > 2 && !is_bulleted_gap && !is_cards)
}

/// The statements of one line, unless it can only be a title.
fn of_line<'a>(game: &Game, line: &Scanned<'a>) -> Option<Vec<Statement<'a>>> {
    let deck = game.deck();
    let has_tabs = line.line.1.trim_end().contains('\t');
    let statement = |label, tokens: &[Token<'a>]| Statement {
        label,
        tokens: tokens.to_vec(),
        line: line.line,
        cells: line.cells,
        has_tabs,
        starts_paragraph: false,
    };
    if let Some(first) = labels::header(&line.tokens, game.piles()) {
        return Some(vec![statement(Label::Header(first), &line.tokens)]);
    }
    let plain = without_markup(&line.tokens);
    let Some(mut next) = labels::at_start(deck, &plain) else {
        let is_heading = line.tokens.iter().any(|token| matches!(token.kind, Kind::Order(_)))
            && !line.tokens.iter().any(Token::holds_cards);
        let label = if is_heading { Label::Heading } else { Label::Row };
        return is_row(line).then(|| vec![statement(label, &line.tokens)]);
    };
    let mut statements = Vec::new();
    // A statement ends where another label starts.
    loop {
        let (label, tokens) = next;
        let following = next_label(deck, label, tokens);
        statements.push(statement(label, &tokens[..following.map_or(tokens.len(), |(end, _)| end)]));
        match following {
            Some((_, found)) => next = found,
            None => return Some(statements),
        }
    }
}

/// A label, and the tokens that follow it.
type Labelled<'t, 'a> = (Label, &'t [Token<'a>]);

/// Where among the `tokens` of this `label` the line's next label stands, and what that is.
fn next_label<'t, 'a>(
    deck: &Deck,
    label: Label,
    tokens: &'t [Token<'a>],
) -> Option<(usize, Labelled<'t, 'a>)> {
    let from = match label {
        Label::Prompt | Label::Heading => return None,
        Label::Suit => 1 + usize::from(tokens.get(1).is_some_and(|token| token.is_one_of(&["foundation"]))),
        _ => 0,
    };
    let mut starts = (from..tokens.len()).filter(|&at| labels::starts_within(label, &tokens[at..]));
    starts.find_map(|at| Some((at, labels::at_start(deck, &tokens[at..])?)))
}

/// A line's tokens without a bullet before them, and without the stars of a bold label.
pub(super) fn without_markup<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_bullet = |token: &Token<'_>| token.is_sign("-+•·>|") || token.kind == Kind::Marks('*', 1);
    let is_bold = |token: &Token<'_>| token.kind == Kind::Marks('*', 2);
    let mut plain = tokens[usize::from(tokens.first().is_some_and(is_bullet))..].to_vec();
    if plain.first().is_some_and(is_bold)
        && let Some(closing) = plain[1..].iter().position(is_bold)
    {
        plain.remove(closing + 1);
        plain.remove(0);
    }
    plain
}

/// Whether a line without a label is mostly cards, or stands for an empty pile.
fn is_row(line: &Scanned<'_>) -> bool {
    let tokens = &line.tokens;
    let words =
        tokens.iter().filter(|token| token.is_stray_word() || matches!(token.kind, Kind::Suit(_))).count();
    let cards = tokens.iter().filter(|token| token.holds_cards()).count();
    let is_part = |token: &Token<'_>| {
        token.means_empty() || token.is_sign(":-.()•") || matches!(token.kind, Kind::Order(_))
    };
    let is_decorated = words > 0 && !tokens.iter().any(|token| token.is_card() || token.is_one_of(&["X"]));
    let is_json = is_broken_json(line.line.1.trim()) && cards <= words;
    tokens.iter().all(is_part) || (cards > words && !is_decorated && !is_json)
}

/// Notes which statements start a paragraph. If a blank line follows every line, none does.
fn mark_paragraphs(statements: &mut [Statement<'_>]) {
    let steps = statements.windows(2).map(|pair| pair[1].line.0 - pair[0].line.0);
    let usual_step = steps.filter(|&step| step > 0).min().unwrap_or(1);
    // The first statement has nothing to be parted from.
    for at in 1..statements.len() {
        let before = &statements[at - 1];
        let is_parted = statements[at].line.0 - before.line.0 > usual_step;
        statements[at].starts_paragraph = is_parted || before.label == Label::Heading;
    }
}

/// Whether the statements call the stock `Talon`, either way round, as only other programs do.
pub(super) fn has_talon(statements: &[Statement<'_>]) -> bool {
    let is_talon = |label| matches!(label, Label::Stock(StockName::Talon | StockName::ReversedTalon));
    statements.iter().any(|statement| is_talon(statement.label))
}
