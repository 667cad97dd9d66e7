//! Winning the real game by way of the relaxation, which says which moves keep hope alive. It proves nothing.
//!
//! It thinks in *supermoves*: a card moves with all that lies on it, in any suits. Each run above it waits on a
//! *spare*, which is a bare card that it fits, or else in an empty pile. A card's *hardness* is the number of empty
//! piles that this takes. A *level* is the cards of one rank, with the supports that they fit.

mod goals;
mod planner;
mod search;
mod softening;
mod table_top;

pub(in crate::solve::spider) use search::{GuidedSearch, Round};
