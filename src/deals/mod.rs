//! Deal numbers: ours, and those of other programs.

mod greenfelt;
mod greenfelt_link;
mod id;
mod klondike_solver;
mod ksolve;
mod microsoft;
mod patience;
mod pysol;
mod range;
mod sample;
mod scheme;
mod solvitaire;

pub(crate) use greenfelt_link::GreenFeltLink;
pub use id::{DealError, DealId};
pub use range::DealRange;
