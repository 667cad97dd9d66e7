//! Packed Spider, with any deck.
//!
//! - A *run* is cards of one suit in descending order. It moves as one.
//! - A *chain* is runs that each fit the card under them, in any suits.
//! - A *break* is a card that lies on one that it does not fit.
//! - A *row* is the ten cards of one deal from the stock.
//!
//! Cards, what fits, whole suits and moves are stated here, once. When a row may be dealt is asked of
//! [`SpiderRules`](crate::rules::SpiderRules).
//!
//! There are two stores of piles. Both keep a pile as a linked list of runs, but they cache different data:
//!
//! | | [`known`], for the solver | [`visible`], for the expert |
//! |---|---|---|
//! | Face-down cards | Stored as runs | Only counted |
//! | Cached for each pile | Its cost, a hash, its breaks | Its top two chains, two hashes, its runs |
//! | Equal piles share an id | On request, since a beam has no time for the look-up | Always |

pub(crate) mod card;
pub(crate) mod known;
mod moves;
mod piles;
mod suits;
pub(crate) mod visible;

pub(crate) use moves::PackedMove;
pub(crate) use piles::{PILES, set_bits};
pub(crate) use suits::SuitLengths;
