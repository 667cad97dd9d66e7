//! The game numbers of PySolFC.

use ethnum::U256;
use rand_mt::Mt;

use super::scheme::{Coverage, Scheme, by_rank, by_suit, shuffle_downward};
use crate::cards::Card;
use crate::rules::{Family, Game};

/// From 1 to 10^20, for Klondike and two-deck Spider.
pub(super) const SCHEME: Scheme = Scheme {
    name: "pysol",
    noun: "PySol deal",
    first: U256::ONE,
    last: U256::new(10_u128.pow(20)),
    covers: Coverage::KlondikeAndTwoDeckSpider,
    unshuffled,
    shuffle,
    pile_order,
};

/// The first number that is shuffled with the Mersenne Twister.
const FIRST_MERSENNE: u128 = 32_000;

/// PySolFC's cards. Its Spider in fewer suits keeps clubs, and then hearts.
fn unshuffled(game: &Game, number: U256) -> Vec<Card> {
    let deck = game.deck();
    match (game.family(), game.usual_suits().len()) {
        (Family::Klondike, _) if number < FIRST_MERSENNE => by_rank(deck, "CDHS"),
        (Family::Klondike, _) => by_suit(deck, "CSHD"),
        (Family::Spider, 1) => by_suit(deck, "CCCCCCCC"),
        (Family::Spider, 2) => by_suit(deck, "CCHHCCHH"),
        (Family::Spider, _) => by_suit(deck, "CSHDCSHD"),
    }
}

/// Shuffles with the generator for this number, and deals from the back.
fn shuffle(cards: &mut [Card], number: U256) {
    if number < FIRST_MERSENNE {
        shuffle_downward(cards, linear_picks(number.as_u64()));
    } else {
        shuffle_downward(cards, python_picks(number.as_u128()));
    }
    cards.reverse();
}

/// The picks of the linear generator in Microsoft's C library.
fn linear_picks(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = (state * 214_013 + 2_531_011) % (1 << 31);
        (state >> 16) as usize % bound
    }
}

/// The picks of Python's `int(random() * n)`, seeded with the number's 32-bit words.
fn python_picks(number: u128) -> impl FnMut(usize) -> usize {
    let words = (0..=number.ilog2() / 32).map(|word| (number >> (32 * word)) as u32);
    let mut generator = Mt::new_with_key(words);
    move |bound| {
        // Python makes a 53-bit fraction from 27 bits of one output and 26 of the next.
        let high = u64::from(generator.next_u32() >> 5);
        let low = u64::from(generator.next_u32() >> 6);
        let fraction = (high << 26 | low) as f64 / (1_u64 << 53) as f64;
        (fraction * bound as f64) as usize
    }
}

/// Deals the face-down cards and then a row face up: Klondike from the right, Spider from the left.
fn pile_order(game: &Game, _total: usize) -> Vec<usize> {
    let piles = game.piles();
    match game.family() {
        Family::Klondike => (1..piles).chain([0]).flat_map(|last| (last..piles).rev()).collect(),
        Family::Spider => {
            let four_rows = (0..piles).cycle().take(4 * piles);
            let long_piles = (0..piles).step_by(3);
            four_rows.chain(long_piles).chain(0..piles).collect()
        }
    }
}
