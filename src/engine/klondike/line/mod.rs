//! From freed cards back to the moves that a player makes.
//!
//! That takes two stages. First each freeing becomes [`Placement`]s, which say whether a card goes home or to
//! a pile. Then [`to_moves`] works out which pile that is, and which draws come first.

mod partial;
mod piles;
mod placement;

pub(crate) use partial::moves_that_free;
pub(crate) use piles::{to_moves, to_moves_in_order};
pub(crate) use placement::{LineState, Placement};
