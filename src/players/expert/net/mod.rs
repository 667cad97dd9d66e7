//! The learned evaluation: a sum of feature rows, one hidden layer, and a choice of output heads.

mod accumulator;
mod feature;
mod network;

pub(super) use accumulator::Accumulator;
pub(super) use feature::{Block, Feature};
pub use network::Net;
pub(super) use network::probability;
