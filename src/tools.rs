//! What only the program in `tools/` needs. It is offered to no one else, and may change in any release.

pub use crate::players::expert::training::{Budget, Contender, Net, Trainer, TrainingConfig, TrialResult};
pub use crate::solve::tuning::{BeamOutcome, SpiderWeights, run_beam};
