//! The deals of ShootMe's Klondike-Solver.

use ethnum::U256;

use super::scheme::{Coverage, Scheme, by_suit, rows_from_left};
use crate::cards::Card;

/// Any 32-bit number, for Klondike.
pub(super) const SCHEME: Scheme = Scheme {
    name: "klondike-solver",
    noun: "Klondike-Solver deal",
    first: U256::ZERO,
    last: U256::new(u32::MAX as u128),
    covers: Coverage::Klondike,
    unshuffled: |game, _| by_suit(game.deck(), "CDSH"),
    shuffle,
    pile_order: rows_from_left,
};

/// That program's own generator: three words, which are signed so that right shifts copy the top bit.
struct Generator([i32; 3]);

impl Generator {
    /// Seeds the first word twice, and discards outputs after each time, as that program does.
    fn new(seed: i32) -> Self {
        let mut generator = Self([seed, 51_651_237, 895_213_268]);
        generator.skip(50);
        generator.0[0] = 0x9417_B3AF_u32.cast_signed() ^ seed ^ (seed >> 15);
        generator.skip(950);
        generator
    }

    /// Discards `count` outputs.
    fn skip(&mut self, count: usize) {
        // The generator has no way to jump ahead.
        for _ in 0..count {
            self.step();
        }
    }

    /// Mixes the three words into the next state.
    fn step(&mut self) {
        let [a, b, c] = self.0;
        let mixed = a ^ b ^ c;
        let twist = c.wrapping_sub(b) ^ mixed;
        let a = a ^ c.wrapping_sub(mixed);
        let c = c ^ a ^ twist;
        self.0 = [a ^ (c << 7) ^ (twist << 8) ^ (mixed >> 16), mixed, c];
    }

    /// The next output, modulo `bound`.
    fn below(&mut self, bound: usize) -> usize {
        self.step();
        (self.0[0] & i32::MAX) as usize % bound
    }
}

/// Swaps 269 pairs of cards.
fn shuffle(cards: &mut [Card], number: U256) {
    let mut generator = Generator::new(number.as_i32());
    // Both cards of a pair are picked from the whole deck.
    for _ in 0..269 {
        let one = generator.below(cards.len());
        let other = generator.below(cards.len());
        cards.swap(one, other);
    }
}
