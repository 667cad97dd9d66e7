//! Fits the Spider solver's weights, and prints them as `src/solve/spider/weights.txt` holds them.
//!
//! `cargo run --release --example tune_spider -- ROUNDS WIDTH FIRST_DEAL`
//!
//! The method is simultaneous perturbation (SPSA). Each round moves every weight a step up or down at
//! random, hunts on a few new deals with those weights and with their mirror image, and drifts toward
//! the better of the two. It starts from the weights that are built in, and reads no clock, so the
//! same arguments give the same result.

use std::error::Error;

use patience::tools::{Tuning, trial};
use patience::{DealId, Game, Position};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The games of one round's deals. Four suits are the hardest, and count the most.
const GAMES: [&str; 6] = ["spider-4", "spider-4", "spider-4", "spider-4", "spider-2", "spider-1"];
/// How far the weights drift in the first round, in their own steps, for each win gained.
const FIRST_RATE: f64 = 0.035;
/// How many random signs a round has: at least one for each value that is tuned.
const SIGNS: usize = 128;

/// How good a hunt is: a win counts 1, less its moves and nodes; a near miss counts a little.
fn merit(position: &Position, tuning: &Tuning, width: usize) -> f64 {
    let (outcome, nodes) = trial(position, tuning, width);
    let result = match outcome {
        Ok(moves) => 1.0 - (moves as f64 - 190.0) / 250.0,
        Err(runs_left) => 0.5 - runs_left.min(80) as f64 / 100.0,
    };
    result - 0.25 * (nodes.max(1) as f64).ln()
}

/// Tunes, and prints the weights.
fn main() -> Result<(), Box<dyn Error>> {
    let numbers = std::env::args().skip(1).map(|arg| arg.parse()).collect::<Result<Vec<u64>, _>>();
    let Ok([rounds, width, first]) = numbers.as_deref() else {
        return Err("usage: tune_spider ROUNDS WIDTH FIRST_DEAL".into());
    };
    let games = GAMES.iter().map(|name| name.parse()).collect::<Result<Vec<Game>, _>>()?;
    let (mut tuning, mut random, mut numbers) =
        (Tuning::fitted().clone(), ChaCha8Rng::seed_from_u64(*first), *first..);
    // The drift slows as the rounds go by, so that the weights settle.
    for round in 0..*rounds {
        let deals = games.iter().zip(&mut numbers).map(|(game, number)| DealId::from(number).deal(game));
        let deals = deals.collect::<Result<Vec<_>, _>>()?;
        let signs: Vec<f64> =
            (0..SIGNS).map(|_| if random.next_u32() % 2 == 0 { 1.0 } else { -1.0 }).collect();
        let nudged = |size: f64| tuning.nudged(signs.iter().map(|sign| sign * size));
        let total = |size| {
            let tried = nudged(size);
            deals.iter().map(|deal| merit(deal, &tried, (*width as usize).max(1))).sum::<f64>()
        };
        let gain = std::thread::scope(|scope| {
            let mirror = scope.spawn(|| total(-1.0));
            total(1.0) - mirror.join().expect("a hunt does not panic")
        });
        tuning = nudged(gain * FIRST_RATE * (1.0 - 0.9 * round as f64 / *rounds as f64));
    }
    print!("{tuning}");
    Ok(())
}
