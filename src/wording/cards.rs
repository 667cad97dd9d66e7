//! The names of cards in sentences.

use crate::cards::{Card, Deck};

/// A card as sentences write it, and as the text board does: `H_8`.
pub(super) fn card_name(deck: &Deck, card: Card) -> String {
    card.on_board(deck).to_string()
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
