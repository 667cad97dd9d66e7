//! The formats of other programs. Each is read into a draft, and written if it can hold the position.
//! Those boards that have a pile on each line are read by the `typed` grammar.

pub(super) mod digits;
pub(super) mod minimal;
mod opening;
pub(super) mod pysol;
pub(super) mod report;
pub(super) mod sigoden;
pub(super) mod solver_moves;
pub(super) mod solvitaire;
