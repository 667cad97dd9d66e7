//! The names of cards and places in sentences.

use super::moves::MoveStyle;
use crate::cards::{Card, Deck};
use crate::rules::Place;

/// The place of each pile, from the left.
const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// A card as sentences write it, and as the text board does: `H_8`.
pub(super) fn card_name(deck: &Deck, card: Card) -> String {
    card.on_board(deck).to_string()
}

/// Where a card lies: `in pile 3`, or in words `in the fourth pile`.
pub(super) fn at_place(place: Place, style: MoveStyle) -> String {
    match place {
        Place::Pile(pile) => format!("in {}", pile_name(pile, style)),
        Place::Waste => "in the waste".into(),
        Place::Stock => "in the stock".into(),
        Place::Foundation(_) => "on a foundation".into(),
    }
}

/// A pile by the number that is typed for it, or in words by its place from the left.
pub(super) fn pile_name(pile: usize, style: MoveStyle) -> String {
    match (style, ORDINALS.get(pile)) {
        (MoveStyle::Words, Some(ordinal)) => format!("the {ordinal} pile"),
        _ => format!("pile {pile}"),
    }
}

/// A sentence with each of its cards, such as `H_8`, written by `name` instead.
pub fn with_card_names(sentence: &str, deck: &Deck, name: impl Fn(Card) -> String) -> String {
    let ends_word = |character: char| !character.is_ascii_alphanumeric() && character != '_';
    let mut renamed = String::new();
    // Each piece is a word and the character after it. Only the board's own spelling counts as a card.
    for piece in sentence.split_inclusive(ends_word) {
        let word = piece.trim_end_matches(ends_word);
        match deck.parse(word) {
            Some(card) if card_name(deck, card) == word => renamed += &name(card),
            _ => renamed += word,
        }
        renamed += &piece[word.len()..];
    }
    renamed
}
