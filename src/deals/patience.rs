//! The project's own numbering. A number keeps its cards for ever, so nothing here may change.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use ethnum::U256;

use super::scheme::{Coverage, Scheme, rows_from_left, shuffle_downward};
use crate::cards::Card;

/// Any 64-bit number, for every game and deck.
pub(super) const SCHEME: Scheme = Scheme {
    name: "patience",
    noun: "deal",
    first: U256::ZERO,
    last: U256::new(u64::MAX as u128),
    covers: Coverage::Everything,
    unshuffled: |game, _| game.cards(),
    shuffle,
    pile_order: rows_from_left,
};

/// Shuffles with ChaCha8, whose key is the number in little-endian order.
pub(super) fn shuffle(cards: &mut [Card], number: U256) {
    let mut generator = ChaCha8Rng::from_seed(number.to_le_bytes());
    shuffle_downward(cards, |bound| uniform_below(&mut generator, bound as u64) as usize);
}

/// A number below `bound`, each equally likely.
fn uniform_below(generator: &mut ChaCha8Rng, bound: u64) -> u64 {
    let whole_multiples = (1 << 32) / bound * bound;
    // A word past the last whole multiple would favour small remainders, so it is passed over.
    loop {
        let word = u64::from(generator.next_u32());
        if word < whole_multiples {
            return word % bound;
        }
    }
}
