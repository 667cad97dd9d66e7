//! Gathering what the statements say, each part of the board in its place.

use super::direction::Direction;
use super::labels::{Label, StockName};
use super::layouts::Row;
use super::spots::{self, Spot};
use super::statements::Statement;
use super::style::Style;
use super::token::{Kind, Order, Token};
use super::{foundations, stock};
use crate::cards::Suit;
use crate::notation::NotationError;
use crate::notation::draft::{Draft, DraftStock, Entry};
use crate::notation::error::Location;
use crate::notation::lines::set_once;
use crate::rules::Game;
use crate::text::quoted;

/// A pile that has a label.
pub(super) struct NumberedPile {
    /// Its number, as the writer counts.
    pub(super) number: usize,
    /// Its cards, bottom card first.
    pub(super) cards: Vec<Entry>,
    /// Its line.
    pub(super) place: Location,
}

/// What a board says, before it is known where its piles' cards lie.
pub(super) struct Board<'s, 'a> {
    /// Gives the deck and the number of piles.
    game: &'s Game,
    /// What the signs mean.
    style: &'s Style,
    /// Which end of the piles and of the waste is written first.
    direction: Direction,
    /// The suit of some card on the board.
    shown_suit: Option<Suit>,
    /// The piles that have labels, in the order of their lines.
    pub(super) piles: Vec<NumberedPile>,
    /// The lines of cards that have none.
    pub(super) rows: Vec<Row<'a>>,
    /// The line that numbers the columns, and its first number.
    pub(super) header: Option<(usize, Row<'a>)>,
    /// The stock, once its line has come.
    stock: Option<DraftStock>,
    /// The waste, once its line has come.
    waste: Option<Vec<Entry>>,
    /// All the rest.
    draft: Draft,
}

impl<'s, 'a> Board<'s, 'a> {
    /// Gathers `statements` into a `draft` that has what the titles say.
    pub(super) fn read(
        game: &'s Game,
        style: &'s Style,
        statements: &[Statement<'a>],
        direction: Direction,
        draft: Draft,
    ) -> Result<Self, NotationError> {
        let shown_suit = statements.iter().flat_map(|line| &line.tokens).find_map(|token| match token.kind {
            Kind::Card(card) => Some(card.suit()),
            _ => None,
        });
        let mut board = Self {
            game,
            style,
            direction,
            shown_suit,
            piles: Vec::new(),
            rows: Vec::new(),
            header: None,
            stock: None,
            waste: None,
            draft,
        };
        // The first line at fault ends the reading.
        for statement in statements {
            board.add(statement)?;
        }
        Ok(board)
    }

    /// Whether a line gives the stock.
    pub(super) fn has_stock(&self) -> bool {
        self.stock.is_some()
    }

    /// The position so far, which has no piles.
    pub(super) fn to_draft(&self) -> Draft {
        Draft {
            stock: self.stock.clone().unwrap_or_default(),
            waste: self.waste.clone().unwrap_or_default(),
            ..self.draft.clone()
        }
    }

    /// Adds one statement, as its label says.
    fn add(&mut self, statement: &Statement<'a>) -> Result<(), NotationError> {
        let place = statement.place();
        match statement.label {
            Label::Pile(number) => {
                let cards =
                    spots::pile(&spots::read(self.style, &statement.tokens)?, self.direction.of_piles())?;
                self.piles.push(NumberedPile { number, cards, place });
            }
            Label::Row => self.rows.push(Row::new(statement, spots::read(self.style, &statement.tokens)?)),
            Label::Header(first) => {
                set_once(&mut self.header, (first, header(statement)), "this line", place)?
            }
            Label::Stock(name) => self.set_stock(statement, name)?,
            Label::Waste => self.set_waste(&statement.tokens, self.direction.waste, place)?,
            Label::Foundations | Label::Suit => {
                self.draft.foundations.extend(foundations::read(self.game, statement, self.shown_suit)?);
            }
            Label::Pass | Label::Passes => self.set_pass(statement)?,
            Label::Draw => self.draft.draw = Some(only_number(statement, "a draw count")?),
            Label::Prompt if !statement.tokens.is_empty() => {
                let line = quoted(statement.line.1.trim());
                self.draft.note(Some(format!("{place}: the move in {line} is not played")));
            }
            Label::Prompt | Label::Estimate | Label::Heading => {}
        }
        Ok(())
    }

    /// Reads the stock. Klondike-Solver writes the waste before it, top card first, and then `==>`.
    fn set_stock(&mut self, statement: &Statement<'a>, name: StockName) -> Result<(), NotationError> {
        let mut tokens = &statement.tokens[..];
        if let Some(arrow) = tokens.iter().position(|token| token.is_sign("→")) {
            self.set_waste(&tokens[..arrow], Order::TopFirst, statement.place())?;
            tokens = &tokens[arrow + 1..];
        }
        // A line that has lost its label looks just like the rest of a long one.
        let (label_lines, later): (Vec<&Token<'_>>, _) =
            tokens.iter().partition(|token| token.line == statement.line.0);
        let first_later = later.first().filter(|_| !label_lines.is_empty());
        self.draft.note(first_later.map(|token| format!("{} is read as more of the stock", token.place())));
        let stock = stock::read(self.game, self.style, statement, tokens)?;
        let what = if name == StockName::Talon { "the talon, which is the stock," } else { "the stock" };
        set_once(&mut self.stock, stock, what, statement.place())
    }

    /// Reads the waste, which is written in this order unless it names another.
    fn set_waste(
        &mut self,
        tokens: &[Token<'_>],
        order: Order,
        place: Location,
    ) -> Result<(), NotationError> {
        let waste = stock::waste(self.style, tokens, order)?;
        let named = waste.iter().filter(|entry| entry.card.is_some()).count();
        if self.direction.is_waste_as_piles && named > 1 && stock::order(tokens).is_none() {
            self.draft.note(Some(format!("{place}: the waste is read top card first, as the piles are")));
        }
        set_once(&mut self.waste, waste, "the waste", place)
    }

    /// Reads the number of the pass.
    fn set_pass(&mut self, statement: &Statement<'_>) -> Result<(), NotationError> {
        let place = statement.place();
        let pass = u32::try_from(only_number(statement, "a pass's number")?)
            .map_err(|_| statement.error("does not give a pass's number"))?;
        if statement.label == Label::Passes {
            self.draft
                .note(Some(format!("{place} is read as saying that this is pass {pass}, counted from 1")));
        }
        set_once(&mut self.draft.pass, (pass, place), "the pass", place)
    }
}

/// The number that a statement gives, which is `what`. A limit may follow it, as in `2 of 3`.
fn only_number(statement: &Statement<'_>, what: &str) -> Result<usize, NotationError> {
    let words: Vec<_> =
        statement.tokens.iter().filter(|token| !token.is_filler() && !token.is_sign(".()")).collect();
    let number = match words[..] {
        [only] => only.number().or(only.ordinal()),
        [first, of, limit] if of.is_one_of(&["of", "/"]) => limit.number().and(first.number()),
        _ => None,
    };
    number.ok_or_else(|| statement.error(&format!("does not give {what}")))
}

/// A header as a row that has a gap over each column.
fn header<'a>(statement: &Statement<'a>) -> Row<'a> {
    let mut spots: Vec<Spot<'a>> = Vec::new();
    let mut start = None;
    // A column's label ends with its number, and may start with a word.
    for &token in statement.tokens.iter().filter(|token| !matches!(token.kind, Kind::Sign(_))) {
        let label_start = *start.get_or_insert(token.start);
        if token.text.ends_with(|sign: char| sign.is_ascii_digit()) || token.number().is_some() {
            spots.push(Spot::gap(Token { start: label_start, ..token }));
            start = None;
        }
    }
    Row::new(statement, spots)
}
