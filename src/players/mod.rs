//! Players that see only what a person at the table would see.

mod basic;
pub(crate) mod breadth_first;
pub(crate) mod expert;
mod playout;

pub use basic::BasicPlayer;
pub use expert::ExpertPlayer;
pub use playout::{Playout, play_out};

use crate::rules::{Move, View};

/// A way of playing. One value plays one game, so it may remember what it has seen and done.
pub trait Player {
    /// The next move, or `None` to give up. A player must in the end win or give up.
    fn choose(&mut self, view: &View<'_>) -> Option<Move>;
}
