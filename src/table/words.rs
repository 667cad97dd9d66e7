//! Moves, cards and times in a player's words.

use crate::cards::{Card, Deck};
use crate::rules::{Family, Move, Position};

use super::{Place, ends_of};

/// A time as a clock shows it: `4:07`, `1:04:07`.
pub fn clock_face(ms: u64) -> String {
    match (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// What a legal move does, as in `H_7 onto S_8`.
pub fn move_in_words(before: &Position, mv: Move) -> String {
    let (view, (grip, target)) = (before.view(), ends_of(&before.view(), mv));
    let name = |card: Card| card.on_board(before.game().deck()).to_string();
    let Some(card) = grip.card(&view).map(name) else {
        return match before.game().family() {
            Family::Spider => "deal a row",
            Family::Klondike if before.stock().is_empty() => "turn the waste over",
            Family::Klondike => "draw",
        }
        .into();
    };
    match target {
        Place::Pile(to) => match view.face_up(to).front() {
            Some(&top) => format!("{card} onto {}", name(top)),
            None => format!("{card} to the empty pile"),
        },
        _ => format!("{card} to its foundation"),
    }
}

/// A message with each card that it writes as the board does, such as `H_8`, written by `name`.
pub fn with_card_names(message: &str, deck: &Deck, name: impl Fn(Card) -> String) -> String {
    let is_inside = |sign: char| sign.is_ascii_alphanumeric() || sign == '_';
    let rename = |piece: &str| {
        let word = piece.trim_end_matches(|sign| !is_inside(sign));
        match deck.parse(word).filter(|card| card.on_board(deck).to_string() == word) {
            Some(card) => name(card) + &piece[word.len()..],
            None => piece.to_owned(),
        }
    };
    message.split_inclusive(|sign| !is_inside(sign)).map(rename).collect()
}
