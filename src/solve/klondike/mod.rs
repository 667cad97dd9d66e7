//! The solver for Klondike with the standard deck. `docs/klondike-solver.md` explains it.

mod decide;
mod line;
mod most_cards;
mod move_order;
mod relaxation;
mod search;
mod shortest;
#[cfg(test)]
mod tests;
mod transposition_table;
mod uncover;
mod weights;

pub(super) use decide::search;
pub(super) use most_cards::most_cards;
pub(super) use shortest::shorten;
pub(crate) use uncover::{Uncovering, uncover};
