//! Klondike with any rules and any deck, as a fair player knows it. One action is one card's move.

mod features;
mod model;
mod moves;

pub(super) use model::KlondikeAny;
