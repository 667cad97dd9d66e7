//! The basic strategy for Klondike.

use super::piles;
use crate::rules::{Move, View};

/// Plays whatever card it can, and stops after a pass in which nothing moved.
#[derive(Clone, Debug, Default)]
pub(super) struct Strategy {
    /// Whether no card has been played in this pass; `None` before the first move.
    idle_pass: Option<bool>,
}

impl Strategy {
    /// Draws, unless that would begin a pass just like the last.
    fn draw(&mut self, view: &View<'_>) -> Option<Move> {
        let turns_over = view.stock_len() == 0;
        if turns_over && self.idle_pass.replace(true) == Some(true) {
            return None;
        }
        view.is_legal(Move::Deal).then_some(Move::Deal)
    }

    /// The first move on the list that can be made.
    pub(super) fn choose(&mut self, view: &View<'_>) -> Option<Move> {
        let played =
            from_waste(view).or_else(|| uncover(view)).or_else(|| clear(view)).or_else(|| send_home(view));
        // A pass that is joined half-way may have had a card played, so it does not count as idle.
        *self.idle_pass.get_or_insert(view.waste().is_empty()) &= played.is_none();
        played.or_else(|| self.draw(view))
    }
}

/// The waste's card to a foundation, else to a pile that has cards, else to an empty one.
fn from_waste(view: &View<'_>) -> Option<Move> {
    let to_piles = piles(view, true).chain(piles(view, false)).map(Move::WasteToPile);
    [Move::WasteToFoundation].into_iter().chain(to_piles).find(|&mv| view.is_legal(mv))
}

/// A run off face-down cards, to a pile that has cards, else to an empty one.
fn uncover(view: &View<'_>) -> Option<Move> {
    whole_run(view, true, true).or_else(|| whole_run(view, true, false))
}

/// A pile without face-down cards, to a pile that has cards.
fn clear(view: &View<'_>) -> Option<Move> {
    whole_run(view, false, true)
}

/// The leftmost move of all the face-up cards of a pile of one kind to a pile of another kind.
fn whole_run(view: &View<'_>, off_face_down: bool, onto_cards: bool) -> Option<Move> {
    let mut sources = piles(view, true).filter(|&from| (view.face_down_len(from) > 0) == off_face_down);
    sources.find_map(|from| {
        let count = view.face_up(from).len();
        let to = piles(view, onto_cards).find(|&to| view.is_legal(Move::CardsToPile(from, to, count)))?;
        Some(Move::PileToPile(from, to))
    })
}

/// The leftmost top card that can go to a foundation.
fn send_home(view: &View<'_>) -> Option<Move> {
    piles(view, true).map(Move::PileToFoundation).find(|&mv| view.is_legal(mv))
}
