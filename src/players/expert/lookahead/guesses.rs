//! Guesses at the order in which the unseen cards will show.

use crate::cards::Card;
use crate::engine::random::Random;
use crate::sorting::Arrange;

/// For each of the first few cards, how far through the ranks it moves from one guess to the next. They are the
/// fractions of the golden ratio, √2, √3 and √11, whose multiples spread evenly, alone and together.
const STRIDES: [f64; 4] =
    [0.618_033_988_749_895, 0.414_213_562_373_095, 0.732_050_807_568_877, 0.316_624_790_355_4];

/// An endless row of guesses. Each is a fair shuffle, but their first cards run evenly through the ranks, which
/// leaves less noise in a mean.
pub(in crate::players::expert) struct Guesses {
    /// The unseen cards, by rank.
    by_rank: Vec<Card>,
    /// For each of the first few cards, how far through the ranks it lay in the last guess, from 0 to 1.
    places: [f64; STRIDES.len()],
    /// The source of shuffles.
    random: Random,
}

impl Guesses {
    /// Guesses at the order of `unseen`.
    pub(in crate::players::expert) fn new(unseen: &[Card], mut random: Random) -> Self {
        let mut by_rank = unseen.to_vec();
        by_rank.arrange_by_key(|card| card.rank().index());
        Self { by_rank, places: std::array::from_fn(|_| random.fraction().into()), random }
    }

    /// The next guess.
    pub(in crate::players::expert) fn make(&mut self) -> Vec<Card> {
        let mut guess = self.by_rank.clone();
        let even = guess.len().min(STRIDES.len());
        // A card is taken out of the rest, which stay in the order of their ranks.
        for (index, (place, stride)) in self.places.iter_mut().zip(STRIDES).enumerate().take(even) {
            *place = (*place + stride).fract();
            let taken = index + (*place * (guess.len() - index) as f64) as usize;
            guess[index..=taken].rotate_right(1);
        }
        self.random.shuffle(&mut guess[even..]);
        guess
    }
}
