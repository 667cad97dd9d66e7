//! Klondike with the standard deck, as a fair player knows it. As in the solver, one action frees one card.

mod features;
mod judge_features;
mod model;
mod node;
mod prospects;
mod summary;

pub(super) use model::Klondike;
