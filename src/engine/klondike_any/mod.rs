//! Klondike with any deck and any rules.
//!
//! A [`Board`] holds only what a fair player sees, and a [`CardMove`] changes it. When a move uncovers a
//! face-down card, the caller says which card that is: the solver knows, and the expert guesses.
//!
//! Two rules here serve the bitboards of [`klondike`](super::klondike) too: which cards drawing reaches
//! ([`Drawing`]), and which cards are safe to send home ([`safe`]).

mod board;
mod card_move;
mod drawing;
pub(crate) mod safe;
mod talon;
#[cfg(test)]
mod tests;
mod variant;

pub(crate) use board::{Board, PILES, has_only_runs};
pub(crate) use card_move::{CardMove, Source, Target};
pub(crate) use drawing::{Drawing, Draws};
pub(crate) use safe::{Margin, is_safe_to_send_home};
pub(crate) use talon::{Talon, talon_of};
pub(crate) use variant::{Code, Variant};
