//! The solver for Klondike with any rules and any deck. `docs/general-search.md` argues that it misses no win.

mod bits;
mod choices;
mod forced;
mod frontier;
mod key;
mod known_board;
mod known_deal;
mod search;
mod slot_set;
mod tidy;
mod transposition_table;

pub(super) use search::search;
