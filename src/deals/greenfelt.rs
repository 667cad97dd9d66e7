//! The Klondike games of greenfelt.net, as MinimalKlondike reconstructs them.

use ethnum::U256;

use super::scheme::{Coverage, Scheme, by_suit, rows_from_left};
use crate::cards::Card;

/// Any 32-bit number, for Klondike.
pub(super) const SCHEME: Scheme = Scheme {
    name: "greenfelt",
    noun: "Green Felt deal",
    first: U256::ZERO,
    last: U256::new(u32::MAX as u128),
    covers: Coverage::Klondike,
    unshuffled: |game, _| by_suit(game.deck(), "CDHS"),
    shuffle,
    pile_order: rows_from_left,
};

/// Shuffles with the Park–Miller generator, and deals from the back.
fn shuffle(cards: &mut [Card], number: U256) {
    let mut state = number.as_u64();
    // Seven times over, each card is swapped with any card.
    for place in (0..cards.len()).cycle().take(7 * cards.len()) {
        state = state * 16_807 % 2_147_483_647;
        cards.swap(place, state as usize % cards.len());
    }
    cards.reverse();
}
