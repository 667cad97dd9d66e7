//! The standard deck of 52 cards.

use std::sync::{Arc, LazyLock};

use super::deck::SuitData;
use super::{Deck, SuitBuilder};

/// The codes of the standard ranks, lowest first.
const RANK_CODES: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/// The names of those ranks.
const RANK_NAMES: [&str; 13] =
    ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"];

/// The standard deck, built once.
static STANDARD: LazyLock<Deck> = LazyLock::new(|| {
    let mut builder = Deck::builder(RANK_CODES)
        .suit(SuitBuilder::new('C', "black").name("Clubs").symbol('♣'))
        .suit(SuitBuilder::new('D', "red").name("Diamonds").symbol('♦'))
        .suit(SuitBuilder::new('H', "red").name("Hearts").symbol('♥'))
        .suit(SuitBuilder::new('S', "black").name("Spades").symbol('♠'));
    // Every rank has a name, for `Ace of Hearts`.
    for (code, name) in RANK_CODES.into_iter().zip(RANK_NAMES) {
        builder = builder.rank_name(code, name);
    }
    builder.build().expect("the standard deck is well formed")
});

impl Deck {
    /// The usual 52 cards: clubs, diamonds, hearts and spades, from ace to king.
    pub fn standard() -> Self {
        STANDARD.clone()
    }

    /// Whether this deck plays and reads as the standard one, whatever its names and symbols.
    pub fn is_standard(&self) -> bool {
        let standard = &STANDARD.0;
        if Arc::ptr_eq(&self.0, standard) {
            return true;
        }
        let essentials = |suit: &SuitData| (suit.code, suit.colour_index, suit.len);
        let has_same_suits = self.0.suits.iter().map(essentials).eq(standard.suits.iter().map(essentials));
        let has_same_ranks = self.0.ranks.iter().map(|rank| &rank.code).eq(RANK_CODES);
        has_same_suits && has_same_ranks && self.0.copies == standard.copies
    }
}

impl Default for Deck {
    fn default() -> Self {
        Self::standard()
    }
}
