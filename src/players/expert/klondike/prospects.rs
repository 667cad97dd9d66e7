//! A quick estimate of what could be done on a Klondike table before any card shows.

use super::Node;
use crate::solve::klondike::cards::{self, Cards, KINGS, children, either_twin};

/// The cards that may get a place before any card shows, and those of the talon that may come into reach.
/// It is an estimate from above, as it lets each card be used for everything at once.
#[inline]
pub(super) fn prospects(
    node: &Node,
    mut soon: Cards,
    mut within_reach: Cards,
    talon: Cards,
) -> (Cards, Cards) {
    let last_tops: Cards =
        node.columns.iter().map(|column| column.card() * Cards::from(column.face_down == 0)).sum();
    // A card that is played is a parent, may go home, and shifts the cards behind it.
    loop {
        let (before, played) = ((soon, within_reach), soon & (within_reach | node.state.tops));
        soon |= children(either_twin(played & talon))
            | cards::next_home(cards::from_aces(node.state.free | played));
        soon |= KINGS * Cards::from(played & last_tops & !KINGS != 0);
        if within_reach != talon && node.talon.unknown() == 0 {
            // A card ends a draw once enough before it have gone, and comes up when the next is taken.
            let (mut shifts, mut previous, mut past_draw) = (0, 0, 0);
            node.talon.codes().map(|code| 1 << code).for_each(|card: Cards| {
                past_draw = if past_draw + 1 == node.talon.draw() { 0 } else { past_draw + 1 };
                within_reach |= card * Cards::from(past_draw <= shifts);
                let is_played = card & within_reach & soon != 0;
                within_reach |= previous * Cards::from(is_played);
                (shifts, previous) = (shifts + usize::from(is_played), card);
            });
        }
        if (soon, within_reach) == before {
            return before;
        }
    }
}
