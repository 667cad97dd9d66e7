//! Spider with every card known, face-down cards and the stock included.

mod cost;
mod game;
mod run;
mod setup;
mod shorten;
mod store;

pub(crate) use cost::{CostTerm, CostWeights};
pub(crate) use game::{KnownGame, KnownState};
pub(crate) use run::{GROUND, Run, RunId};
pub(crate) use setup::{Row, Setup};
pub(crate) use shorten::shortened;
pub(crate) use store::{ALL_EMPTY, RunPiles, RunStore};
