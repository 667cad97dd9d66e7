//! What both strategies ask of the piles.

use crate::rules::{Move, View};

/// The piles that have cards, from the left.
pub(super) fn filled_piles<'a>(view: &View<'a>) -> impl Iterator<Item = usize> + use<'a> {
    let view = *view;
    (0..view.pile_count()).filter(move |&pile| !view.face_up(pile).is_empty())
}

/// The piles that have no cards, from the left.
pub(super) fn empty_piles<'a>(view: &View<'a>) -> impl Iterator<Item = usize> + use<'a> {
    let view = *view;
    (0..view.pile_count()).filter(move |&pile| view.face_up(pile).is_empty())
}

/// The leftmost move from a pile to a foundation.
pub(super) fn send_home(view: &View<'_>) -> Option<Move> {
    filled_piles(view).map(Move::PileToFoundation).find(|&mv| view.is_legal(mv))
}
