//! The arguments that several commands share.

pub mod game;
pub mod goal;
pub mod player;
pub mod position;
pub mod search;
