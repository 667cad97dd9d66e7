//! The deals of the solver Solvitaire.

use ethnum::U256;
use rand_mt::Mt;

use super::scheme::{Coverage, Scheme, by_rank, shuffle_downward};
use crate::cards::Card;
use crate::rules::{Family, Game};

/// Any 32-bit number, for Klondike.
pub(super) const SCHEME: Scheme = Scheme {
    name: "solvitaire",
    noun: "Solvitaire deal",
    first: U256::ZERO,
    last: U256::new(u32::MAX as u128),
    covers: Coverage::Klondike,
    unshuffled: |game, _| by_rank(game.deck(), "CHSD"),
    shuffle,
    pile_order: rows_from_right,
};

/// Shuffles with the Mersenne Twister. Only the cards for the piles are then read backwards.
fn shuffle(cards: &mut [Card], number: U256) {
    let mut generator = Mt::new(number.as_u32());
    shuffle_downward(cards, |bound| pick(&mut generator, bound as u64) as usize);
    let on_piles: usize = (1..=Family::Klondike.piles()).sum();
    cards[..on_piles].reverse();
}

/// A number below `bound`: the generator's range is cut into that many equal buckets, and one is drawn.
fn pick(generator: &mut Mt, bound: u64) -> u64 {
    let width = (1 << 32) / bound;
    // An output past the last bucket is tried again.
    loop {
        let bucket = u64::from(generator.next_u32()) / width;
        if bucket < bound {
            return bucket;
        }
    }
}

/// Deals row by row from the right.
fn rows_from_right(game: &Game, _total: usize) -> Vec<usize> {
    let piles = game.piles();
    (0..piles).flat_map(|last| (last..piles).rev()).collect()
}
