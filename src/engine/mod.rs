//! Packed states and their moves, which the solvers and the expert share. Nothing here searches.

pub(crate) mod hash;
pub(crate) mod klondike;
pub(crate) mod klondike_any;
pub(crate) mod random;
pub(crate) mod spider;
