//! The board that an error shows as an example.

use super::NotationError;
use super::dealt::Dealt;
use crate::rules::Game;

/// The same error, followed by a new deal of `game` as a person would type it.
pub(super) fn with_example(game: &Game, error: &NotationError) -> NotationError {
    let cards = game.cards();
    // The cards are taken at even steps through the pack, so that they differ in suit and in rank.
    let tops = cards.iter().step_by(cards.len() / game.piles());
    let mut text =
        format!("{error}\nA board of {} can be typed like this, with X for a face-down card:", game.name());
    // Each pile has a line, bottom card first.
    for (number, (len, top)) in Dealt::of(game).pile_lens().zip(tops).enumerate() {
        text += &format!("\n{number}: {}{}", "X ".repeat(len - 1), top.display(game.deck()));
    }
    NotationError(text)
}
