//! The solver for Spider, with any deck. `docs/spider-solver.md` explains it, and
//! [`engine::spider`](crate::engine::spider) defines its terms.

mod beam;
mod beam_selection;
mod board;
mod dead_end;
mod deadlock;
mod exhaustive;
mod handover;
mod move_tree;
mod relaxation;
mod relaxed_turns;
mod schedule;
mod scorer;
mod short;
mod stage_weights;
#[cfg(test)]
mod tests;
#[cfg(feature = "tools")]
pub(crate) mod tuning;
mod weights;

pub(crate) use dead_end::is_dead_end;
pub(super) use schedule::search;
pub(super) use short::{most_cards, shorten};
