//! Cards, the deck that gives them meaning, and piles of them.

mod builder;
mod card;
mod deck;
mod deck_file;
mod identity;
mod names;
mod pile;
mod standard;

pub use builder::{DeckBuilder, DeckError, SuitBuilder};
pub use card::{Card, Rank, Suit};
pub use deck::Deck;
pub(crate) use deck_file::DeckFile;
pub use pile::Pile;
