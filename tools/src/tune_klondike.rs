//! `tune-klondike`: fits the weights of the Klondike solver's order of moves, and prints them as
//! `src/solve/klondike/weights.txt` holds them.
//!
//! The method is that of [`tune-spider`](crate::tune_spider). It counts nodes and reads no clock, so the same flags
//! give the same result.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::SeedableRng;
use clap::Args;
use patience::tools::KlondikeWeights;
use patience::{DealId, Game, Position};

use crate::error::Fallible;
use crate::parallel;
use crate::perturbation::{random_signs, slowed};

/// How many deals a round has.
const DEALS_PER_ROUND: usize = 20;
/// How far the weights drift in the first round, in their own steps, for each unit of cost saved.
const FIRST_RATE: f64 = 0.01;
/// The nodes at which a search is cut off, so that one hard deal cannot sway a round.
const MOST_NODES: u64 = 5000;
/// What a deal costs beside its search, in nodes.
const OVERHEAD_NODES: f64 = 100.0;

/// The flags of `tune-klondike`.
#[derive(Args)]
pub(crate) struct TuneKlondike {
    /// The game whose column is fitted: klondike-1, klondike-3, or vegas-3 for limited passes
    game: Game,
    /// How many rounds to run; each searches twenty new deals twice
    #[arg(long, value_name = "N", default_value_t = 3000)]
    rounds: u64,
    /// The number of the first deal, which also seeds the random steps
    #[arg(long, value_name = "N", default_value_t = 4_000_000_000)]
    first_deal: u64,
}

impl TuneKlondike {
    /// Tunes, and prints the weights.
    pub(crate) fn run(&self) -> Fallible<()> {
        print!("{}", self.tuned()?.file());
        Ok(())
    }

    /// The weights after all the rounds.
    fn tuned(&self) -> Fallible<KlondikeWeights> {
        let deal = |number| DealId::from(number).deal(&self.game);
        let mut weights = KlondikeWeights::fitted(&deal(self.first_deal)?)
            .ok_or_else(|| format!("{} is not a game of the Klondike solver", self.game))?;
        let mut random = ChaCha8Rng::seed_from_u64(self.first_deal);
        let mut numbers = self.first_deal..=u64::MAX;
        // Each round tries one random direction, on deals that no other round has.
        for round in 0..self.rounds {
            let deals = numbers.by_ref().take(DEALS_PER_ROUND).map(deal).collect::<Result<Vec<_>, _>>()?;
            let signs = random_signs(&mut random);
            let nudged = |size: f64| weights.nudged(signs.iter().map(|sign| sign * size));
            let costs = parallel::map([nudged(1.0), nudged(-1.0)], |weights| cost(&weights, &deals));
            weights = nudged((costs[1] - costs[0]) * slowed(FIRST_RATE, round, self.rounds));
        }
        Ok(weights)
    }
}

/// What deciding these deals costs. It is a sum of logarithms, so twice the time costs the same on any deal.
fn cost(weights: &KlondikeWeights, deals: &[Position]) -> f64 {
    let nodes = deals.iter().filter_map(|deal| weights.nodes(deal, MOST_NODES));
    nodes.map(|nodes| (nodes as f64 + OVERHEAD_NODES).ln()).sum()
}

#[test]
fn tuning_repeats_itself_and_takes_only_klondike() {
    let tuned = |game: &str, rounds| {
        let tool = TuneKlondike { game: game.parse().unwrap(), rounds, first_deal: 1 };
        tool.tuned().map(|weights| weights.file())
    };
    assert_eq!(tuned("klondike-3", 4).unwrap(), tuned("klondike-3", 4).unwrap());
    assert_ne!(tuned("klondike-3", 4).unwrap(), tuned("klondike-3", 0).unwrap());
    assert_eq!(
        tuned("spider-4", 1).unwrap_err().to_string(),
        "spider-4 is not a game of the Klondike solver"
    );
}
