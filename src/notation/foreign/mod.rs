//! The formats of other programs. Each is read into a draft, and written if it can hold the position.

pub(super) mod digits;
mod opening;
pub(super) mod pysol;
pub(super) mod sigoden;
pub(super) mod solvitaire;
