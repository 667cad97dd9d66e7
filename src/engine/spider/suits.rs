//! How long each suit is, and so which runs may go home.

use super::card::{self, PackedCard};
use crate::cards::Deck;

/// The number of cards in each suit of a deck, by the suit's index.
#[derive(Clone, Debug)]
pub(crate) struct SuitLengths(Vec<u16>);

impl SuitLengths {
    /// Reads the lengths from a deck.
    pub(crate) fn of(deck: &Deck) -> Self {
        Self(deck.suits().map(|suit| deck.suit_len(suit) as u16).collect())
    }

    /// The length of the suit that `card` belongs to.
    #[inline]
    pub(crate) fn of_card(&self, card: PackedCard) -> u16 {
        self.0[card::suit(card)]
    }

    /// Whether a run of `len` cards that ends in `top` is a whole suit.
    #[inline]
    pub(crate) fn is_whole_suit(&self, top: PackedCard, len: u16) -> bool {
        card::rank(top) == 0 && len == self.of_card(top)
    }
}
