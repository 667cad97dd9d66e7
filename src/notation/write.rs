//! Writing a position in a chosen format.

use std::fmt;
use std::str::FromStr;

use super::foreign::{digits, pysol, sigoden, solvitaire};
use super::{NotationError, board_writer, json};
use crate::rules::Position;
use crate::text::quoted;

/// A way to write a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The line-by-line board, with every known card.
    Text,
    /// Our JSON, on one line.
    Json,
    /// The JSON of the solver Solvitaire.
    Solvitaire,
    /// The 156-digit deck string of Klondike-Solver and MinimalKlondike.
    Digits,
    /// The text of sigoden's Klondike solver.
    Sigoden,
    /// The PySol board.
    PySol,
}

impl Format {
    /// Every format, with its name.
    const NAMES: [(Self, &str); 6] = [
        (Self::Text, "text"),
        (Self::Json, "json"),
        (Self::Solvitaire, "solvitaire"),
        (Self::Digits, "digits"),
        (Self::Sigoden, "sigoden"),
        (Self::PySol, "pysol"),
    ];
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (_, name) =
            Self::NAMES.iter().find(|(format, _)| format == self).expect("every format is listed");
        f.write_str(name)
    }
}

impl FromStr for Format {
    type Err = NotationError;

    /// Reads a format's name, in any letter case.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        let found = Self::NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        found.map(|&(format, _)| format).ok_or_else(|| {
            let names = Self::NAMES.map(|(_, name)| name).join(", ");
            NotationError(format!("{} is not a format; these are: {names}", quoted(text)))
        })
    }
}

/// Writes a position as the text of a file.
///
/// # Errors
/// If the format cannot hold this position.
pub fn write_position(position: &Position, format: Format) -> Result<String, NotationError> {
    write_deal(position, None, format)
}

/// Writes a position as [`write_position`] does, with the name of its `deal`, such as `solvitaire:17`.
/// Only our own two formats have a place for the name.
///
/// # Errors
/// If the format cannot hold this position.
pub fn write_deal(position: &Position, deal: Option<&str>, format: Format) -> Result<String, NotationError> {
    let write_foreign = match format {
        Format::Text => return Ok(titled_board(position, deal)),
        Format::Json => return Ok(json::write(position, deal)),
        Format::Solvitaire => solvitaire::write,
        Format::Digits => digits::write,
        Format::Sigoden => sigoden::write,
        Format::PySol => pysol::write,
    };
    let written = check_foreign(position).and_then(|()| write_foreign(position));
    written.map_err(|lack| NotationError(format!("the {format} format cannot hold this position: {lack}")))
}

/// The board with every known card, under a comment that names its deal if it has a name.
fn titled_board(position: &Position, deal: Option<&str>) -> String {
    let board = board_writer::full_board(position);
    match deal {
        Some(deal) => format!("# {}, deal {deal}\n{board}", position.game()),
        None => board.to_string(),
    }
}

/// Refuses what no other program's format can hold.
fn check_foreign(position: &Position) -> Result<(), &'static str> {
    let game = position.game();
    if !game.deck().is_standard() {
        Err("it is for the standard cards")
    } else if game.is_one_deck_spider() {
        Err("it has no one-deck Spider")
    } else if position.has_unknown_cards() {
        Err("it must name every card")
    } else if position.pass() > 1 {
        Err("it cannot say that the waste has been turned over")
    } else {
        Ok(())
    }
}
