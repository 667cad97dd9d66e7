//! Klondike with the standard deck, on bitboards.
//!
//! One move here *frees* one card: it takes the card from the column or the stock where it was dealt. Moves
//! that can be undone, between the piles and the foundations, are left out of the [`State`], and [`mod@line`]
//! puts them back. `docs/klondike-solver.md` defines the terms, and argues that this loses no win.

mod arrangement;
pub(crate) mod bitboard;
mod deal;
pub(crate) mod leads;
pub(crate) mod line;
mod pack;
mod state;
mod stock;
mod successors;
mod tableau;
#[cfg(test)]
mod tests;

pub(crate) use arrangement::Arrangement;
pub(crate) use deal::Deal;
pub(crate) use pack::{can_pack, cards_home, pack};
pub(crate) use state::State;
pub(crate) use stock::Stock;
pub(crate) use successors::{
    leads_that_free, leads_that_free_on, push_successors, push_without_take_backs, reachable_leads,
    reachable_leads_on,
};
pub(crate) use tableau::Tableau;
