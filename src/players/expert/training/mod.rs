//! Training the nets and comparing versions of the expert, for `cargo tools`. It needs the models' insides,
//! which is why it is not in `tools/`.

mod config;
mod contender;
mod example;
mod self_play;
#[cfg(test)]
mod tests;
mod trainer;

pub use super::budget::Budget;
pub use super::net::Net;
pub use config::TrainingConfig;
pub use contender::{Contender, TrialResult};
pub use trainer::Trainer;
