//! Training the nets and comparing versions of the expert, for `cargo tools`. It needs the models' insides,
//! which is why it is not in `tools/`.

mod config;
mod contender;
mod example;
mod learning;
mod self_play;
mod setback;
#[cfg(test)]
mod tests;
mod trainer;
mod trial;

pub use super::budget::{Budget, SearchSize};
pub use super::calibration::{CALIBRATION_INPUTS, UNFITTED};
pub use super::net::{Net, NetError};
pub use config::TrainingConfig;
pub use contender::Contender;
pub use self_play::TrainingGame;
pub use setback::first_setback;
pub use trainer::{Trainer, read_net};
pub use trial::{TrialPosition, TrialResult};
