//! An easier Spider, so that a position which is lost in it is lost in the real game too.
//!
//! One of its states stands for all the positions that reversible moves link, and for some more. So it branches only
//! on moves that cannot be undone. `docs/spider-solver.md` argues that every real win survives.
//!
//! - A *support* is what a card can lie on: another card, or the *ground* of a pile. It is *bare* if none does.
//! - An *anchor* is a card that still lies where it was dealt: on a card that it does not fit, on one that is face
//!   down, or, if it came from the stock, on one that is not yet decided.
//! - Any other card of the piles is *loose*. A state knows only which supports it may be on.
//! - A support is *open* if no anchor lies above it, and else *buried*.

mod guided;
mod layout;
mod mobility;
mod numbered;
mod search;
mod slots;
mod state;
mod successors;
mod suits;
mod supports;
mod table;
#[cfg(test)]
mod tests;

pub(super) use guided::{GuidedSearch, Round};
pub(super) use layout::Layout;
pub(super) use search::{Prospect, RelaxedSearch};
