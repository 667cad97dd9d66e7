//! Choosing among the ways to read one board.

use crate::notation::check::to_position;
use crate::notation::draft::Draft;
use crate::notation::{NotationError, reachable};
use crate::rules::{Game, Position};

/// One way to read a board, or the fault that it finds.
pub(super) type Reading = Result<Draft, NotationError>;

/// The reading that holds, from `readings` that come likeliest first. One that has the game's cards beats one
/// that has not, and one that a game could reach beats the others.
///
/// # Errors
/// The first reading's, if none holds. `doubt`, if it is given and two readings could be reached and differ.
pub(super) fn choose(game: &Game, mut readings: Vec<Reading>, doubt: Option<NotationError>) -> Reading {
    if readings.len() == 1 {
        return readings.remove(0);
    }
    let mut reached: Vec<(usize, Position)> = Vec::new();
    let mut first_valid = None;
    // Each reading is checked as if it were the only one.
    for (at, reading) in readings.iter_mut().enumerate() {
        let Ok(draft) = reading else { continue };
        draft.hide_face_up_opening(game);
        let Ok(position) = to_position(game, draft) else { continue };
        first_valid.get_or_insert(at);
        if reachable::warnings(&position, draft).is_empty() {
            reached.push((at, position));
        }
    }
    match (&reached[..], doubt) {
        ([(_, first), others @ ..], Some(doubt)) if others.iter().any(|(_, other)| other != first) => {
            Err(doubt)
        }
        ([(at, _), ..], _) => readings.swap_remove(*at),
        ([], _) => readings.swap_remove(first_valid.unwrap_or(0)),
    }
}
