//! The solver for Klondike with the standard deck. `docs/klondike-solver.md` explains it.

mod context;
mod decide;
mod line;
mod most_cards;
mod move_order;
mod refinement;
mod relaxation;
mod relaxed_search;
mod search;
mod shortest;
mod target;
#[cfg(test)]
mod tests;
mod transposition_table;
#[cfg(feature = "tools")]
pub(crate) mod tuning;
mod uncover;
mod weights;
mod win;

pub(super) use most_cards::most_cards;
pub(super) use shortest::shorten;
pub(crate) use uncover::{Uncovering, uncover};
pub(super) use win::search;
