//! What both Klondike models do with the talon: when they draw to see new cards, and how they hash it.

use crate::engine::hash::strong_mix;
use crate::engine::klondike_any::Talon;

/// Whether there are cards to be learned at no cost, which is best done before any choice is made.
#[inline]
pub(super) fn is_worth_a_look(talon: &Talon) -> bool {
    talon.unknown() > 0 && !talon.is_forgotten() && talon.is_aligned()
}

/// The talon after one `d`, if that is allowed and leads toward an unknown card. Known cards need no such
/// move, as taking one includes its draws.
#[inline]
pub(super) fn after_draw_to_learn(talon: &Talon, has_useful_move: bool) -> Option<Talon> {
    // A player who forgets the cards must not pass over a useful move, or it might go round for ever.
    let might_loop = talon.redeals().is_none() && talon.is_forgotten() && has_useful_move;
    if talon.unknown() == 0 || might_loop {
        return None;
    }
    talon.after_draw()
}

/// A hash of the talon's cards, in their order.
pub(super) fn hash_of_cards(talon: &Talon) -> u64 {
    talon.codes().iter().fold(0, |hash, &code| strong_mix(hash ^ u64::from(code)))
}

/// What tells a talon from another of the same cards: the length of its waste, and the passes left.
#[inline]
pub(super) fn key(talon: &Talon) -> u64 {
    (talon.waste_len_for_key() as u64) << 16 | talon.redeals().unwrap_or(0) as u64
}
