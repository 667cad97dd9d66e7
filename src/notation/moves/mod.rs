//! Moves as text.
//!
//! A `list` is cut into items, in our own `signs`, in `sentences` or in a solver's shorthand. Each item is some
//! `steps`, which become moves as they are played.

mod list;
mod named;
mod sentences;
mod signs;
mod steps;
mod titles;

pub use named::{NamedMove, read_cards};
pub(crate) use signs::named_moves;
pub use signs::{move_items, move_names};
use steps::Player;
pub(super) use steps::{Claim, Step};
pub(super) use titles::holds_move;

use super::NotationError;
use crate::cards::Deck;
use crate::rules::{Move, Position};
use crate::text;

/// Reads moves that stand between commas or on lines of their own. Comments, and a title line above
/// the moves, are skipped. The encoding may be any that [`text::decode`] reads.
///
/// Some moves, such as `draw 3 cards`, depend on the position. [`read_moves_from`] reads those too. Both give the
/// moves alone: for the cards that are named after a `=`, use [`read_named_moves`].
///
/// # Errors
/// If something is not a move, or the text is over 1 MiB.
pub fn read_moves(deck: &Deck, file: impl AsRef<[u8]>) -> Result<Vec<Move>, NotationError> {
    let moves = list::read(&Player::without_position(deck), &text::read_typed(file.as_ref())?)?;
    Ok(moves.iter().map(NamedMove::played).collect())
}

/// Reads moves as [`read_moves`] does, and checks that they can be played from `position`. That lets it read
/// moves that count cards, and the whole output of Klondike-Solver, KSolve and MinimalKlondike.
///
/// ```
/// use patience::{DealId, Game, Move, notation};
///
/// let game: Game = "klondike-3".parse()?;
/// let position = DealId::from(1).deal(&game)?;
/// assert_eq!(notation::read_moves_from(&position, "draw 6 cards")?, [Move::Deal; 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At the first item that is not a move or cannot be played, or if the text is over 1 MiB.
pub fn read_moves_from(position: &Position, file: impl AsRef<[u8]>) -> Result<Vec<Move>, NotationError> {
    Ok(read_named_moves(position, file)?.iter().map(NamedMove::played).collect())
}

/// Reads moves as [`read_moves_from`] does, each with the unknown cards that it names, as `3 5 = 7H` does.
///
/// # Errors
/// As for [`read_moves_from`], and at a name that cannot be right.
pub fn read_named_moves(
    position: &Position,
    file: impl AsRef<[u8]>,
) -> Result<Vec<NamedMove>, NotationError> {
    list::read(&Player::at(position), &text::read_typed(file.as_ref())?)
}
