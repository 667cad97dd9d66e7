//! Hints: the expert's move for a position by itself, with its reason and the rest of its plan.

mod advice;
mod chance;
mod explain;
mod follower;
mod milestone;
mod outlook;
mod plan_cache;
mod played;
mod reason;
mod trail;

pub use advice::Advice;
pub use chance::Chance;
pub(super) use chance::is_calibrated;
pub use follower::HintFollower;
pub(super) use milestone::Milestone;
pub use outlook::{Outlook, RatedPlan};
pub(super) use played::{PlayedMove, replay};
pub use reason::{FirstStep, HintReason, Objective, Purpose};
