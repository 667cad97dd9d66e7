//! `tune-spider`: fits the Spider solver's weights, and prints them as `src/solve/spider/weights.txt` holds them.
//!
//! The method is simultaneous perturbation (SPSA). Each round moves every weight a step up or down at
//! random, searches a few new deals with those weights and with their mirror image, and drifts toward
//! the better of the two. It starts from the weights that are built in, and reads no clock, so the
//! same flags give the same result.

use std::num::NonZero;
use std::{panic, thread};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::SeedableRng;
use clap::Args;
use patience::tools::{BeamOutcome, SpiderWeights, run_beam};
use patience::{DealId, Game, Position};

use crate::error::Fallible;
use crate::perturbation::{random_signs, slowed};

/// The games of one round's deals. Four suits are the hardest, and count the most.
const GAMES: [&str; 6] = ["spider-4", "spider-4", "spider-4", "spider-4", "spider-2", "spider-1"];
/// How far the weights drift in the first round, in their own steps, for each win gained.
const FIRST_RATE: f64 = 0.035;

/// The flags of `tune-spider`.
#[derive(Args)]
pub(crate) struct TuneSpider {
    /// How many rounds to run; each searches six new deals twice, on two threads
    #[arg(long, value_name = "N", default_value_t = 6000)]
    rounds: u64,
    /// The width of each beam search
    #[arg(long, value_name = "N", default_value = "24")]
    width: NonZero<usize>,
    /// The number of the first deal, which also seeds the random steps
    #[arg(long, value_name = "N", default_value_t = 2_000_000_000)]
    first_deal: u64,
}

impl TuneSpider {
    /// Tunes, and prints the weights.
    pub(crate) fn run(&self) -> Fallible<()> {
        let games = GAMES.iter().map(|name| name.parse()).collect::<Result<Vec<Game>, _>>()?;
        let mut weights = SpiderWeights::fitted().clone();
        let mut random = ChaCha8Rng::seed_from_u64(self.first_deal);
        let mut numbers = self.first_deal..=u64::MAX;
        // Each round tries one random direction, on deals that no other round has.
        for round in 0..self.rounds {
            let deals = games.iter().zip(&mut numbers).map(|(game, number)| DealId::from(number).deal(game));
            let deals = deals.collect::<Result<Vec<_>, _>>()?;
            let signs = random_signs(&mut random);
            let nudged = |size: f64| weights.nudged(signs.iter().map(|sign| sign * size));
            let gain = self.advantage(&nudged(1.0), &nudged(-1.0), &deals);
            weights = nudged(gain * slowed(FIRST_RATE, round, self.rounds));
        }
        print!("{weights}");
        Ok(())
    }

    /// How much more merit `weights` have than `mirror` on these deals. Each side has a thread.
    fn advantage(&self, weights: &SpiderWeights, mirror: &SpiderWeights, deals: &[Position]) -> f64 {
        let total = |weights| deals.iter().map(|deal| merit(deal, weights, self.width.get())).sum::<f64>();
        thread::scope(|scope| {
            let mirror = scope.spawn(|| total(mirror));
            total(weights) - mirror.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
        })
    }
}

/// How well one beam search does. A win of 190 moves counts 1, and a longer one less. A near miss counts up
/// to a half. Twice the nodes cost about a sixth.
fn merit(position: &Position, weights: &SpiderWeights, width: usize) -> f64 {
    let (outcome, nodes) = run_beam(position, weights, width).expect("the games are Spider");
    let result = match outcome {
        BeamOutcome::Won(moves) => 1.0 - (moves as f64 - 190.0) / 250.0,
        BeamOutcome::Stuck(runs_left) => 0.5 - runs_left.min(80) as f64 / 100.0,
    };
    result - 0.25 * (nodes.max(1) as f64).ln()
}
