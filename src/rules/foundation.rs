//! A foundation: where the cards of one suit end up.

use crate::cards::{Card, Suit};
use crate::list::List;

/// A place where one whole suit ends up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Foundation {
    /// The suit that it takes.
    suit: Suit,
    /// Its cards, top card first.
    pub(super) cards: List<Card>,
}

impl Foundation {
    /// A foundation that holds these cards, top card first.
    pub(crate) fn new(suit: Suit, cards: List<Card>) -> Self {
        Self { suit, cards }
    }

    /// The suit that it takes.
    pub fn suit(&self) -> Suit {
        self.suit
    }

    /// Its cards, top card first.
    pub fn cards(&self) -> &List<Card> {
        &self.cards
    }
}
