//! One tolerant grammar for boards that are lines of text: our own, PySol's, the solvers', and what people type.
//!
//! | Step | Where |
//! |---|---|
//! | A line becomes tokens | `scan`, `phrases`, `token` |
//! | Comments are cut off | `hashes` |
//! | Lines become labelled statements, or titles | `labels`, `statements`, `titles`, `wrapping` |
//! | Statements become cards | `style`, `spots`, `stock`, `foundations`, `board` |
//! | The cards become piles | `numbering`, or `layouts` and `columns`; then `direction` and `openings` |
//!
//! Where a step can go two ways, both are followed to the end, and `choice` keeps the one that holds.

mod board;
mod choice;
mod columns;
mod direction;
mod foundations;
mod hashes;
mod labels;
mod layouts;
mod numbering;
mod openings;
mod phrases;
mod scan;
mod spots;
mod statements;
mod stock;
mod style;
mod titles;
mod token;
mod wrapping;

use board::Board;
use choice::{Reading, choose};
use direction::Direction;
use labels::{Label, StockName};
use layouts::{Layout, Shape, Unlabelled};
use scan::{Scanned, scan};
use statements::Statement;
use style::Style;
pub(super) use titles::{Title, holds_cards};
pub(super) use token::spelled_number;
use token::{Kind, Token};

use super::NotationError;
use super::check::to_position;
use super::dealt::Dealt;
use super::draft::{Draft, DraftStock};
use super::error::Location;
use super::lines::Line;
use crate::cards::Deck;
use crate::rules::Game;
use crate::text::quoted;

/// The most cards, words and signs in a board, which is several times what the largest game needs.
const MOST_PARTS: usize = 5 * spots::TOO_MANY;

/// The most characters of a line that its label can take.
const LONGEST_LABEL: usize = 32;

/// Reads a board from its lines, which still have their comments.
pub(super) fn read(game: &Game, lines: &[Line<'_>]) -> Result<Draft, NotationError> {
    let grammar = Grammar { game, dealt: Dealt::of(game) };
    let mut lines: Vec<Scanned<'_>> = lines.iter().map(|&line| scan(game.deck(), line)).collect();
    hashes::drop_from_labels(game, &mut lines);
    let mut draft = grammar.read_with_hashes(&lines)?;
    draft.note(hashes::note_order_in_comment(&lines));
    stock::fill_waste(game, &grammar.dealt, &mut draft);
    Ok(draft)
}

/// Whether a line starts with a label that only a board has. It goes by the standard deck, as a file is cut
/// into deals before the game is known.
pub(super) fn starts_board(line: &str) -> bool {
    let deck = Deck::standard();
    let end = line.char_indices().nth(LONGEST_LABEL).map_or(line.len(), |(at, _)| at);
    let tokens = statements::without_markup(&scan(&deck, (0, &line[..end])).tokens);
    match labels::at_start(&deck, &tokens) {
        Some((Label::Row | Label::Heading | Label::Draw | Label::Prompt, _)) | None => false,
        Some((Label::Stock(StockName::Deck), rest)) => !rest.is_empty(),
        Some((Label::Pile(_), rest)) => !rest.is_empty() || line.contains(':'),
        Some(_) => true,
    }
}

/// The game that a board is read for.
struct Grammar<'g> {
    /// Its rules and deck.
    game: &'g Game,
    /// How it is dealt.
    dealt: Dealt,
}

impl Grammar<'_> {
    /// Reads lines in which `#` may be a card or start a comment.
    fn read_with_hashes(&self, lines: &[Scanned<'_>]) -> Reading {
        let as_comments = self.read_lines(&hashes::as_comments(lines));
        let Some(hashed) = hashes::as_cards(self.game.deck(), lines) else { return as_comments };
        // If the board accounts for every card without them, they are comments.
        if let Ok(draft) = &as_comments
            && !matches!(draft.stock, DraftStock::TheRest)
            && to_position(self.game, draft).is_ok()
        {
            return as_comments;
        }
        let as_cards = self.read_lines(&hashed.lines);
        let Some(place) = hashed.doubt else { return as_cards };
        let doubt = "it cannot be told whether # is a face-down card or starts a comment: write X, or // for a comment";
        choose(self.game, vec![as_comments, as_cards], Some(place.error(doubt)))
    }

    /// Reads lines that have no comments.
    fn read_lines(&self, lines: &[Scanned<'_>]) -> Reading {
        check_size(lines)?;
        let mut draft = Draft::default();
        let mut statements = statements::read(self.game, lines, &mut draft)?;
        let direction = direction::find(self.game, &mut statements);
        let statements = wrapping::join(&self.dealt, statements);
        let (style, doubt) = Style::of(&statements);
        let read = |style| self.read_statements(style, &statements, direction, draft.clone());
        let Some(doubt) = doubt else { return read(&style) };
        let place = doubt.run.place();
        let run = quoted(doubt.run.text);
        if doubt.is_single_elsewhere {
            let mut narrow = read(&style);
            if let Ok(draft) = &mut narrow {
                draft.note(Some(format!("{place}: {run} is read as a card for each of its signs")));
            }
            return choose(self.game, vec![narrow, read(&doubt.wide)], None);
        }
        let cause =
            format!("it cannot be told whether {run} is one card or several: write one X for each card");
        choose(self.game, vec![read(&doubt.wide), read(&style)], Some(place.error(cause)))
    }

    /// Reads statements in one style, into a `draft` that has what the titles say.
    fn read_statements(
        &self,
        style: &Style,
        statements: &[Statement<'_>],
        direction: Direction,
        draft: Draft,
    ) -> Reading {
        let board = Board::read(self.game, style, statements, direction, draft)?;
        let has_talon = statements::has_talon(statements);
        let Some(first_row) = board.rows.first() else {
            return self.read_numbered(&board, statements, direction);
        };
        if !board.piles.is_empty() {
            let cause =
                "these cards have no label, though the piles have: start the line with stock: or the like";
            return Err(first_row.place.error(cause));
        }
        let header = board.header.as_ref().map(|(_, row)| row);
        let lines = Unlabelled {
            dealt: &self.dealt,
            rows: &board.rows,
            header,
            has_stock: board.has_stock(),
            has_talon,
            order: direction.of_piles(),
        };
        let read = |layout| self.read_layout(&board, layout, direction, has_talon);
        let readings = lines.layouts().into_iter().map(|layout| layout.map(read)).collect();
        let doubt = "it cannot be told where these cards lie: label the lines 0:, 1: and so on, and stock:";
        choose(self.game, readings, Some(first_row.place.error(doubt)))
    }

    /// Makes the draft of a board whose piles have labels.
    fn read_numbered(
        &self,
        board: &Board<'_, '_>,
        statements: &[Statement<'_>],
        direction: Direction,
    ) -> Reading {
        if board.piles.is_empty() {
            return Err(match statements.first() {
                Some(first) => first.error("is not followed by any pile"),
                None => NotationError(
                    "there is no position: the text is empty, or has only titles and comments".into(),
                ),
            });
        }
        let mut draft = board.to_draft();
        numbering::place(self.game, &board.piles, &mut draft)?;
        direction::straighten(self.game, direction.piles, &mut draft);
        openings::note_bracketed_piles(&self.dealt, &mut draft);
        openings::complete(self.game, &self.dealt, statements::has_talon(statements), &mut draft);
        Ok(draft)
    }

    /// Makes the draft of a board whose piles have no labels, and lie in this layout.
    fn read_layout(
        &self,
        board: &Board<'_, '_>,
        layout: Layout,
        direction: Direction,
        has_talon: bool,
    ) -> Draft {
        let note = layout.note(has_talon);
        let mut draft = Draft { piles: layout.piles, ..board.to_draft() };
        draft.note(note);
        if let Some(stock) = layout.stock {
            draft.stock = DraftStock::Cards(stock);
        }
        if let Some((first, _)) = board.header {
            draft.count_piles_from(first);
        }
        if layout.shape == Shape::Piles {
            direction::straighten(self.game, direction.piles, &mut draft);
            openings::note_bracketed_piles(&self.dealt, &mut draft);
        }
        openings::complete(self.game, &self.dealt, has_talon, &mut draft);
        draft
    }
}

/// Refuses a board with far more in it than any game has, before its counts are made into cards.
fn check_size(lines: &[Scanned<'_>]) -> Result<(), NotationError> {
    let size = |token: &Token<'_>| match token.kind {
        Kind::Marks(_, len) | Kind::Hidden(len) => len.clamp(1, spots::TOO_MANY),
        _ => 1,
    };
    let mut parts = 0;
    // The error names the line at which there are too many.
    for line in lines {
        parts += line.tokens.iter().map(size).sum::<usize>();
        if parts > MOST_PARTS {
            return Err(
                Location::Line(line.line.0).error("there are far more cards and words than any board has")
            );
        }
    }
    Ok(())
}
