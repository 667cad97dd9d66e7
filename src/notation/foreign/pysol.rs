//! The PySol board, and Klondike-Solver's dialect of it.

use super::opening::require_opening;
use crate::cards::{Card, Deck, Pile};
use crate::notation::NotationError;
use crate::notation::draft::{Draft, DraftStock, Entry};
use crate::notation::error::Location;
use crate::notation::lines::{Line, cards_in_row, labelled, set_once};
use crate::rules::{Family, Game, Position};
use crate::text::quoted;

/// The label of the stock's line.
const TALON: &str = "talon";

/// The label of the line that gives each suit's top rank.
const FOUNDATIONS: &str = "foundations";

/// Whether a line with this label shows that a board is in this format.
pub(in crate::notation) fn is_label(label: &str) -> bool {
    [TALON, FOUNDATIONS].contains(&label)
}

/// Reads a board: a `Talon:` line, perhaps a `Foundations:` line, and a line for each pile.
pub(in crate::notation) fn read(game: &Game, lines: &[Line<'_>]) -> Result<Draft, NotationError> {
    let deck = game.deck();
    let mut talon = None;
    let mut foundations = None;
    let mut piles = Vec::new();
    // A line without a label is the next pile.
    for &(number, line) in lines {
        let place = Location::Line(number);
        let (label, row) = labelled(line).unwrap_or((String::new(), line));
        match label.as_str() {
            "" => piles.push(cards_in_row(deck, row, place)?),
            TALON => set_once(&mut talon, read_talon(deck, row, place)?, "the talon", place)?,
            FOUNDATIONS => {
                set_once(&mut foundations, read_foundations(game, row, place)?, "this line", place)?
            }
            _ => return Err(place.error(format!("{} is not a line of a PySol board", quoted(line)))),
        }
    }
    let (waste, stock) = talon.unwrap_or_default();
    Ok(Draft {
        piles,
        foundations: foundations.unwrap_or_default(),
        stock: DraftStock::Cards(stock),
        waste,
        ..Draft::default()
    })
}

/// Reads the waste, which stands top card first before any `==>`, and the stock.
fn read_talon(deck: &Deck, row: &str, place: Location) -> Result<(Vec<Entry>, Vec<Entry>), NotationError> {
    let (waste, stock) = row.split_once("==>").unwrap_or(("", row));
    let waste = cards_in_row(deck, waste, place)?.into_iter().rev().collect();
    Ok((waste, cards_in_row(deck, stock.trim_end_matches("<=="), place)?))
}

/// Reads each suit's top rank, as in `H-0 C-A`.
fn read_foundations(game: &Game, row: &str, place: Location) -> Result<Vec<Vec<Entry>>, NotationError> {
    let mut foundations = Vec::new();
    // A rank of 0 is an empty foundation.
    for word in row.split_whitespace().filter(|word| !word.ends_with("-0")) {
        let top = Entry::read(game.deck(), &word.replace('-', "_"), false, place)?;
        foundations.push(top.with_cards_under(game));
    }
    Ok(foundations)
}

/// Writes a board, or says what the format lacks.
pub(in crate::notation) fn write(position: &Position) -> Result<String, &'static str> {
    let line_end = match position.game().family() {
        // Klondike-Solver reads only a board as long as CRLF line ends make it.
        Family::Klondike => {
            require_opening(position)?;
            "\r\n"
        }
        Family::Spider => "\n",
    };
    if position.cards_home() > 0 || position.piles().iter().any(Pile::is_empty) {
        return Err("it has no foundations and no empty piles");
    }
    let deck = position.game().deck();
    let mut talon = vec!["Talon:".to_owned()];
    talon.extend(position.stock().iter().flatten().map(|&card| name(deck, card)));
    let mut lines = vec![talon.join(" ")];
    lines.extend(position.piles().iter().map(|pile| pile_line(deck, pile)));
    Ok(lines.join(line_end) + line_end)
}

/// A pile's cards, bottom card first, with the face-down ones in angle brackets.
fn pile_line(deck: &Deck, pile: &Pile) -> String {
    let face_down = pile.face_down().iter_reversed().flatten().map(|&card| format!("<{}>", name(deck, card)));
    let face_up = pile.face_up().iter_reversed().map(|&card| name(deck, card));
    face_down.chain(face_up).collect::<Vec<_>>().join(" ")
}

/// A card as two characters. Klondike-Solver reads only `T` for a ten.
fn name(deck: &Deck, card: Card) -> String {
    format!("{}{}", deck.short_rank_code(card.rank()), deck.suit_code(card.suit()))
}
