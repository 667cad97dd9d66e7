//! The learned evaluation. A [`Net`] has two parts: a quick one that values every node of a search, and a
//! *judge*, which corrects it on the few plans that reach the final.

mod accumulator;
mod description;
mod feature;
mod file;
mod judge;
mod layout;
#[cfg(feature = "tools")]
mod learning;
mod network;
mod sum;

#[cfg(feature = "tools")]
pub(super) use accumulator::Accumulator;
pub(super) use description::Description;
pub(super) use feature::{Block, Feature};
#[cfg(feature = "tools")]
pub use file::NetError;
pub(super) use layout::NetLayout;
#[cfg(feature = "tools")]
pub(super) use learning::{Adam, Gradient, JudgeTrace};
pub use network::Net;
pub(super) use network::probability;
pub(super) use sum::Sum;
