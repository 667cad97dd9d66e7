//! `tune-short-spider`: fits the weights of the beam for short Spider wins, and prints them as
//! `src/solve/spider/short/weights.txt` holds them.
//!
//! The beam learns from its own wins: in each layer, the board that led to the win should have looked best. It
//! starts from the weights that are built in, and reads no clock, so the same flags give the same result.

use std::num::NonZero;

use clap::Args;
use patience::tools::{STAGES, ShortWeights, short_win_gradient};
use patience::{DealId, Game};

use crate::error::Fallible;
use crate::parallel;

/// The games of one round, for the weights of one or two suits.
const FEW_SUITS: [&str; 8] =
    ["spider-2", "spider-2", "spider-2", "spider-2", "spider-2", "spider-2", "spider-2", "spider-1"];
/// The same for the weights of more suits.
const MORE_SUITS: [&str; 8] = ["spider-4"; 8];
/// The share of the first rate that is gone by the last round, so that the weights settle.
const SLOWING: f32 = 0.9;
/// How much of its running mean square a slope keeps from round to round.
const MEMORY: f32 = 0.98;
/// The least root mean square that a slope is divided by, so that rare terms move slowly.
const LEAST_SLOPE: f32 = 2.0;
/// How many rounds lie between two lines of figures.
const REPORT_EVERY: u64 = 25;

/// The flags of `tune-short-spider`.
#[derive(Args)]
pub(crate) struct TuneShortSpider {
    /// Fit the weights for games of more than two suits, and not those for one or two
    #[arg(long)]
    more_suits: bool,
    /// How many rounds to run; each searches eight new deals
    #[arg(long, value_name = "N", default_value_t = 500)]
    rounds: u64,
    /// The width of each beam
    #[arg(long, value_name = "N", default_value = "500")]
    width: NonZero<usize>,
    /// About how far a weight moves in one of the first rounds
    #[arg(long, value_name = "STEP", default_value_t = 1.0)]
    rate: f32,
    /// The number of the first deal
    #[arg(long, value_name = "N", default_value_t = 3_000_000_000)]
    first_deal: u64,
}

impl TuneShortSpider {
    /// Tunes, with figures on the way, and prints the weights.
    pub(crate) fn run(&self) -> Fallible<()> {
        let names = if self.more_suits { MORE_SUITS } else { FEW_SUITS };
        let games = names.iter().map(|name| name.parse()).collect::<Result<Vec<Game>, _>>()?;
        let mut sets = [2, 4].map(|suits| ShortWeights::fitted(suits).clone());
        let weights = &mut sets[usize::from(self.more_suits)];
        let mut descent = Descent::new(weights);
        let mut numbers = self.first_deal..=u64::MAX;
        let mut lengths = Vec::new();
        // Each round has deals of its own.
        for round in 1..=self.rounds {
            let deals = games.iter().zip(&mut numbers).map(|(game, number)| DealId::from(number).deal(game));
            let deals = deals.collect::<Result<Vec<_>, _>>()?;
            let results = parallel::map(deals, |deal| short_win_gradient(&deal, weights, self.width.get()));
            let (won, gradients): (Vec<_>, Vec<_>) = results.into_iter().flatten().unzip();
            lengths.extend(won);
            *weights =
                descent.step(&gradients, self.rate * (1.0 - SLOWING * round as f32 / self.rounds as f32));
            if round.is_multiple_of(REPORT_EVERY) {
                let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
                eprintln!("round {round}: {} wins of {}, {mean:.1} moves", lengths.len(), REPORT_EVERY * 8);
                lengths.clear();
            }
        }
        print!("{}", ShortWeights::file([&sets[0], &sets[1]]));
        Ok(())
    }
}

/// Gradient descent in which each weight has a step of its own size (RMSProp).
struct Descent {
    /// The weights before rounding.
    values: Vec<f32>,
    /// The running mean square of each weight's slope, and then of each term's over all the stages.
    squares: Vec<f32>,
}

impl Descent {
    /// A descent from these `weights`.
    fn new(weights: &ShortWeights) -> Self {
        let values: Vec<f32> = weights.values().iter().map(|&value| value as f32).collect();
        Self { squares: vec![0.0; values.len() + values.len() / STAGES], values }
    }

    /// The weights after a step of this `rate` against the sum of `gradients`.
    fn step(&mut self, gradients: &[Vec<f32>], rate: f32) -> ShortWeights {
        let count = self.values.len();
        let terms = count / STAGES;
        let mut slopes = vec![0.0; count + terms];
        // A term also has a slope over all the stages, so that each stage learns from the others.
        for (index, slope) in gradients.iter().flat_map(|gradient| gradient.iter().enumerate()) {
            slopes[index] += slope;
            slopes[count + index % terms] += slope;
        }
        for (slope, square) in slopes.iter_mut().zip(&mut self.squares) {
            *square = (MEMORY * *square + (1.0 - MEMORY) * *slope * *slope).max(*slope * *slope / 9.0);
            *slope /= square.sqrt() + LEAST_SLOPE;
        }
        for (index, value) in self.values.iter_mut().enumerate() {
            *value -= rate * (slopes[index] + slopes[count + index % terms]);
        }
        ShortWeights::of_values(&self.values.iter().map(|value| value.round() as i32).collect::<Vec<_>>())
    }
}
