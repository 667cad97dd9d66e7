//! Spider and Klondike solitaire, on any deck.
//!
//! Deal a game, look at it, and play a move:
//!
//! ```
//! use patience::{DealId, Game, Move};
//!
//! let game: Game = "spider-basic".parse()?;
//! let mut position = DealId::from(1).deal(&game)?;
//! assert_eq!(position.stock().len(), 20);
//!
//! position.play(Move::Deal)?;
//! let refusal = position.play(Move::PileToFoundation(3)).unwrap_err();
//! assert_eq!(refusal.to_string(), "pile 3 does not end in a whole suit lying as one run");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Deck`] alone knows suits, colours and ranks. A [`Pile`] is built on the linked [`list`].
//! - [`Game`] is a rule set and a deck, [`DealId`] lays out a [`Position`], and [`Move`]s change it.
//! - A [`Player`] chooses moves from a [`View`], which hides what a person could not see.
//!   [`ExpertPlayer`] is the strongest, and a [`Hint`] is its advice for one position.
//! - [`solve()`] finds a win, or proves that there is none. [`solve_for`] finds the shortest, or the most cards.
//! - [`notation`] reads and writes positions and moves, and [`results`] the lines of a survey.
//!
//! To build an app, start at [`session`]: a game in progress with undo, a clock, saves and the [`coach`]. They
//! answer in values, which [`wording`] puts into sentences, and [`faces`] helps to draw the cards.
//!
//! The library touches no terminal, file or clock. Turn off the default `cli` feature to leave out
//! what only the command needs.

mod cards;
pub mod coach;
mod deals;
mod engine;
pub mod faces;
mod interrupt;
pub mod list;
pub mod notation;
mod players;
pub mod results;
mod rules;
pub mod session;
mod solve;
mod sorting;
pub mod text;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod tools;
pub mod wording;

pub use cards::{Card, Deck, DeckBuilder, DeckError, Pile, Rank, Suit, SuitBuilder};
pub use deals::{DealError, DealId, DealRange};
pub use interrupt::unless_interrupted;
pub use players::{BasicPlayer, ExpertPlayer, Player, Playout, play_out};
pub use rules::{
    Family, Foundation, Game, GameError, Move, MoveDetails, MoveEffect, MoveKind, Place, Position, Refusal,
    RefusalReason, Replay, Score, View,
};
pub use solve::{
    Goal, Limits, Progress, Solution, SolveError, Verdict, Ways, shorten, solve, solve_for, solve_ways,
};
pub use wording::hints::Hint;
