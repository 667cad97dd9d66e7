//! What only the programs in `tools/` need. It is offered to no one else, and may change in any release.

pub use crate::players::expert::{Contender, Lesson, Net, Shares, Trainer};
pub use crate::solve::spider::{Tuning, trial};
