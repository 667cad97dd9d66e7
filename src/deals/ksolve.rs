//! The deals of Jonathan Fry's KSolve, as GCC's standard library makes them.

use ethnum::U256;
use rand_mt::Mt;

use super::scheme::{Coverage, Scheme, by_suit, rows_from_left};
use crate::cards::Card;

/// Any 32-bit number, for Klondike.
pub(super) const SCHEME: Scheme = Scheme {
    name: "ksolve",
    noun: "KSolve deal",
    first: U256::ZERO,
    last: U256::new(u32::MAX as u128),
    covers: Coverage::Klondike,
    unshuffled: |game, _| by_suit(game.deck(), "CDSH"),
    shuffle,
    pile_order: rows_from_left,
};

/// Shuffles with the Mersenne Twister, from the first card up.
fn shuffle(cards: &mut [Card], number: U256) {
    let mut generator = Mt::new(number.as_u32());
    // Each place gets one of the cards not yet placed. That program never swaps the last two with each other.
    for place in 0..cards.len() - 2 {
        let unplaced = (cards.len() - place) as u64;
        cards.swap(place, place + pick(&mut generator, unplaced) as usize);
    }
}

/// A number below `bound`, by Lemire's method: the high word of an output times the bound.
fn pick(generator: &mut Mt, bound: u64) -> u64 {
    let surplus = (1 << 32) % bound;
    // A product whose low word is below the surplus would favour some numbers, and is tried again.
    loop {
        let product = u64::from(generator.next_u32()) * bound;
        if product % (1 << 32) >= surplus {
            return product >> 32;
        }
    }
}
