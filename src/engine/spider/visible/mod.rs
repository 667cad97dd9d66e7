//! Spider as a fair player sees it: face-down cards and the stock are only counted.

mod game;
mod single_moves;
mod stack;
mod store;
mod supermoves;
mod targets;

pub(crate) use game::{Phase, VisibleGame, VisibleState};
pub(crate) use single_moves::single_moves;
pub(crate) use stack::{Base, EMPTY, Stack, StackId, card_bits};
pub(crate) use store::StackStore;
pub(crate) use supermoves::{Supermove, list_supermoves};
