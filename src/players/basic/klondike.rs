//! The basic strategy for Klondike.

use super::piles::{empty_piles, filled_piles, send_home};
use crate::rules::{Move, View};

/// Plays whatever card it can, and stops after a pass in which nothing moved.
#[derive(Clone, Debug, Default)]
pub(super) struct Strategy {
    /// Whether no card has been played in this pass; `None` before the first move.
    is_pass_idle: Option<bool>,
}

impl Strategy {
    /// The first move on the list that can be made.
    pub(super) fn choose(&mut self, view: &View<'_>) -> Option<Move> {
        // A pass that is joined half-way may have had a card played, so it does not count as idle.
        let was_idle = self.is_pass_idle.unwrap_or(view.waste().is_empty());
        let play =
            from_waste(view).or_else(|| uncover(view)).or_else(|| clear(view)).or_else(|| send_home(view));
        self.is_pass_idle = Some(was_idle && play.is_none());
        if play.is_some() {
            return play;
        }
        if view.stock_len() == 0 {
            // After an idle pass, the next would be just the same.
            if was_idle {
                return None;
            }
            self.is_pass_idle = Some(true);
        }
        view.is_legal(Move::Deal).then_some(Move::Deal)
    }
}

/// The waste's card to a foundation, else to a pile that has cards, else to an empty one.
fn from_waste(view: &View<'_>) -> Option<Move> {
    let to_piles = filled_piles(view).chain(empty_piles(view)).map(Move::WasteToPile);
    [Move::WasteToFoundation].into_iter().chain(to_piles).find(|&mv| view.is_legal(mv))
}

/// A run off face-down cards, to a pile that has cards, else to an empty one.
fn uncover(view: &View<'_>) -> Option<Move> {
    let sources = || filled_piles(view).filter(|&from| view.face_down_len(from) > 0);
    let onto_card = sources().find_map(|from| move_face_up_cards(view, from, filled_piles(view)));
    onto_card.or_else(|| sources().find_map(|from| move_face_up_cards(view, from, empty_piles(view))))
}

/// A pile without face-down cards, to a pile that has cards.
fn clear(view: &View<'_>) -> Option<Move> {
    let mut sources = filled_piles(view).filter(|&from| view.face_down_len(from) == 0);
    sources.find_map(|from| move_face_up_cards(view, from, filled_piles(view)))
}

/// The move of all the face-up cards of pile `from` to the first of `targets` that takes them.
fn move_face_up_cards(
    view: &View<'_>,
    from: usize,
    mut targets: impl Iterator<Item = usize>,
) -> Option<Move> {
    let count = view.face_up(from).len();
    let to = targets.find(|&to| view.is_legal(Move::CardsToPile(from, to, count)))?;
    Some(Move::PileToPile(from, to))
}
