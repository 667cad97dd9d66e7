//! A board to show as an example.

use super::NotationError;
use super::dealt::Dealt;
use crate::cards::Card;
use crate::rules::Game;

/// A new deal of `game` as a person would type it, with `X` for each face-down card.
pub fn example_board(game: &Game) -> String {
    let cards = game.cards();
    // The cards are taken at even steps through the pack, so that they differ in suit and in rank.
    let tops = cards.iter().step_by(cards.len() / game.piles());
    let line = |(number, (len, top)): (usize, (usize, &Card))| {
        format!("{number}: {}{}", "X ".repeat(len - 1), top.display(game.deck()))
    };
    Dealt::of(game).pile_lens().zip(tops).enumerate().map(line).collect::<Vec<_>>().join("\n")
}

/// The same error, followed by such a board.
pub(super) fn with_example(game: &Game, error: &NotationError) -> NotationError {
    let opening = format!("A board of {} can be typed like this, with X for a face-down card:", game.name());
    NotationError(format!("{error}\n{opening}\n{}", example_board(game)))
}
