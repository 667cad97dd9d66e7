//! The solver for Klondike with the standard deck. `docs/klondike-solver.md` explains it.

mod decide;
mod line;
mod move_order;
mod relaxation;
mod search;
#[cfg(test)]
mod tests;
mod transposition_table;
mod weights;

pub(super) use decide::search;
