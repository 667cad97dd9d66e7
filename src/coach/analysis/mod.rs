//! Telling mistakes from bad luck. `docs/coach.md` explains the method.
//!
//! A game is cut into *stretches*, each of which ends when cards show. What changes within a stretch is skill, and
//! what changes between two is luck. The [`judge`] is handed one stretch with its unseen cards masked, so nothing
//! that it says can depend on them.

mod figures;
mod foresight;
mod judge;
mod judgement;
mod lines;
mod mistake;
mod puzzle;
mod stretch;

pub use figures::Analysis;
pub use foresight::Foresight;
pub(crate) use judge::Thinking;
pub(crate) use judgement::{Judgement, Slip};
pub use mistake::{Mistake, Swing};
pub use puzzle::{Answer, Puzzle};
pub(crate) use stretch::Stretch;

/// A chance, or a change in one, in ten-thousandths. Whole numbers add up exactly.
pub(crate) type Steps = i32;

/// The chance of a game that is won.
const CERTAIN: Steps = 10_000;
/// The least that a mistake costs.
const LEAST_COST: Steps = 500;

/// A chance or a change as a probability.
fn probability(steps: Steps) -> f64 {
    f64::from(steps) / f64::from(CERTAIN)
}
