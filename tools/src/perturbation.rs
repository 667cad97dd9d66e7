//! What the tools share that tune by simultaneous perturbation (SPSA).

use chacha20::ChaCha8Rng;
use chacha20::rand_core::Rng;

/// The share of the first round's rate that is gone by the last round, so that the weights settle.
const SLOWING: f64 = 0.9;
/// How many random signs a round has: at least one for each value that is tuned.
const SIGNS: usize = 128;

/// A random direction: 1 or -1 for each value.
pub(crate) fn random_signs(random: &mut ChaCha8Rng) -> Vec<f64> {
    (0..SIGNS).map(|_| if random.next_u32().is_multiple_of(2) { 1.0 } else { -1.0 }).collect()
}

/// The rate of drift in one `round` of so many `rounds`.
pub(crate) fn slowed(first_rate: f64, round: u64, rounds: u64) -> f64 {
    first_rate * (1.0 - SLOWING * round as f64 / rounds as f64)
}
