//! The solver for Klondike with any rules and any deck. `docs/general-search.md` argues that it misses no win.

mod bits;
mod choices;
mod forced;
mod frontier;
mod key;
mod known_board;
mod known_deal;
mod search;
mod shortest;
mod slot_set;
mod tidy;

pub(super) use search::{most_cards, search};
pub(super) use shortest::shorten;
