//! What only the program in `tools/` needs. It is offered to no one else, and may change in any release.

pub use crate::players::expert::training::{Budget, Contender, GameResult, Net, Trainer, TrainingConfig};
pub use crate::solve::spider::tuning::{BeamOutcome, SpiderWeights, run_beam};
