//! The strongest fair player. `docs/expert.md` explains it.
//!
//! A *plan* is the moves up to the next card that shows. The [`planner`] makes one: [`search`] finds
//! candidates in a [`game_model`], the [`net`] values them, and [`lookahead`] chooses among the best.

mod budget;
mod calibration;
mod dispatch;
mod fallback;
mod forecast;
mod game_class;
mod game_model;
mod klondike;
mod klondike_any;
mod lookahead;
mod net;
mod net_store;
mod node_kind;
mod plan;
mod plan_ends;
mod plan_moves;
mod planner;
mod player;
mod queue;
mod rating;
mod search;
mod search_tree;
mod spider;
mod talon;
#[cfg(test)]
mod tests;
#[cfg(feature = "tools")]
pub(crate) mod training;
mod worth;

pub(crate) use calibration::has_checked_fit;
pub(crate) use forecast::Forecast;
pub(crate) use lookahead::{RolloutCost, RolloutMemory};
pub(crate) use plan::{Plan, Prospect};
pub(crate) use planner::Planner;
pub use player::ExpertPlayer;
pub(crate) use rating::Rater;
