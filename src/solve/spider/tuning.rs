//! Trying out weights, for `cargo tools tune-spider`.

use super::beam::BeamSearch;
pub use super::short::fitting::short_win_gradient;
pub use super::short::weights::{STAGES, ShortWeights};
pub use super::weights::SpiderWeights;
use crate::engine::spider::known::Setup;
use crate::rules::Position;
use crate::solve::Limits;
use crate::solve::meter::Meter;

/// How one beam search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeamOutcome {
    /// It won in this many moves, before the line is shortened.
    Won(usize),
    /// It did not win, and its best position has this many runs left.
    Stuck(usize),
}

/// Runs one beam search of this `width`, and gives its outcome and its nodes. There is none for a game that
/// is not Spider.
pub fn run_beam(position: &Position, weights: &SpiderWeights, width: usize) -> Option<(BeamOutcome, u64)> {
    let setup = Setup::new(position, position.game().spider_rules()?);
    let limits = Limits::new();
    let mut meter = Meter::new(&limits);
    let mut beam = BeamSearch::new(&setup, weights, width, meter.memory_bytes(), &mut meter);
    let outcome = match beam.run(position).ok()? {
        Some(line) => BeamOutcome::Won(line.len()),
        None => BeamOutcome::Stuck(beam.runs_left().unwrap_or(usize::MAX)),
    };
    Some((outcome, meter.nodes()))
}
