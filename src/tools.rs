//! What only the programs in `tools/` need. It is offered to no one else, and may change in any release.

pub use crate::players::expert::{Budget, Contender, Net, Trainer, TrainingConfig};
pub use crate::solve::spider::{Tuning, trial};
