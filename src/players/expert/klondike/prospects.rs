//! A quick estimate of what could be done in a Klondike position before any card shows.

use super::node::KlondikeNode;
use crate::engine::klondike::bitboard::{self, Cards, KINGS, children_of, either_twin};

/// The cards that may get a place before any card shows, and those of the talon that may come into reach.
///
/// `placeable` have a place now, `in_reach` are in reach now, and `talon` are the talon's known cards. It is
/// an estimate from above, as it lets each card be used for everything at once.
#[inline]
pub(super) fn prospects(
    node: &KlondikeNode,
    mut placeable: Cards,
    mut in_reach: Cards,
    talon: Cards,
) -> (Cards, Cards) {
    let bottom_tops = node.bottom_tops();
    // Play every card that can be played, until that changes nothing.
    loop {
        let before = (placeable, in_reach);
        let played = placeable & (in_reach | node.state().tops);
        // A played card is a parent, may let the next of its suit go home, and may leave a gap.
        placeable |= children_of(either_twin(played & talon));
        placeable |= bitboard::next_home(bitboard::from_aces(node.state().free | played));
        placeable |= KINGS * Cards::from(played & bottom_tops & !KINGS != 0);
        if in_reach != talon && node.talon().unknown() == 0 {
            in_reach = reach_after_playing(node, placeable, in_reach);
        }
        if (placeable, in_reach) == before {
            return before;
        }
    }
}

/// `in_reach`, and the cards of the talon that may come into reach as `placeable` ones are taken.
#[inline]
fn reach_after_playing(node: &KlondikeNode, placeable: Cards, mut in_reach: Cards) -> Cards {
    let talon = node.talon();
    let mut later = node.known_talon();
    let mut played_before = 0;
    let mut previous = 0;
    let mut past_draw = 0;
    // A card ends a draw once enough cards before it have gone. It also comes up when the next is taken.
    for card in talon.codes().iter().map(|&code| -> Cards { 1 << code }) {
        past_draw = if past_draw + 1 == talon.draw() { 0 } else { past_draw + 1 };
        in_reach |= card * Cards::from(past_draw <= played_before);
        let is_played = card & in_reach & placeable != 0;
        in_reach |= previous * Cards::from(is_played);
        played_before += usize::from(is_played);
        previous = card;
        later ^= card;
        // Once all but one card of a draw can go, every later card can end one.
        if played_before + 1 >= talon.draw() {
            return in_reach | later;
        }
    }
    in_reach
}
