//! The strongest fair player. `docs/expert.md` explains it.
//!
//! A *plan* is the moves up to the next card that shows. The [`planner`] makes one: [`search`] finds
//! candidates in a [`game_model`], the [`net`] values them, and [`lookahead`] chooses among the best.

mod budget;
mod dispatch;
mod fallback;
mod game_class;
mod game_model;
mod klondike;
mod klondike_any;
mod lookahead;
mod net;
mod node_kind;
mod plan;
mod plan_ends;
mod plan_moves;
mod planner;
mod player;
mod queue;
mod random;
mod search;
mod search_tree;
mod spider;
mod talon;
#[cfg(test)]
mod tests;
#[cfg(feature = "tools")]
pub(crate) mod training;

pub(crate) use plan::{Plan, Prospect};
pub(crate) use planner::Planner;
pub use player::ExpertPlayer;
