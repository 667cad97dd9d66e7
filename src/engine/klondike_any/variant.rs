//! What stays the same through a game: the rules, the deck, and a number for each card.

use crate::cards::{Card, Deck, Suit};
use crate::rules::KlondikeRules;

/// A card as a small number. A [`Variant`] numbers its deck suit by suit, from the lowest rank up, and copies
/// of a card share a code.
pub(crate) type Code = u16;

/// One kind of Klondike: its rules and its deck.
#[derive(Debug)]
pub(crate) struct Variant {
    /// How cards may be drawn and moved.
    rules: KlondikeRules,
    /// The suits, colours, ranks and copies.
    deck: Deck,
    /// The card of each code.
    cards: Vec<Card>,
    /// The code of each suit's lowest card.
    suit_starts: Vec<Code>,
}

impl Variant {
    /// The variant of these rules and this deck.
    pub(crate) fn new(rules: KlondikeRules, deck: &Deck) -> Self {
        let mut cards = Vec::with_capacity(deck.size());
        let mut suit_starts = Vec::with_capacity(deck.suits().len());
        // Number the cards suit by suit.
        for suit in deck.suits() {
            suit_starts.push(cards.len() as Code);
            cards.extend(deck.cards_of(suit));
        }
        Self { rules, deck: deck.clone(), cards, suit_starts }
    }

    /// How cards may be drawn and moved.
    #[inline]
    pub(crate) fn rules(&self) -> KlondikeRules {
        self.rules
    }

    /// The suits, colours, ranks and copies.
    #[inline]
    pub(crate) fn deck(&self) -> &Deck {
        &self.deck
    }

    /// How many different cards there are. Every code is lower.
    #[inline]
    pub(crate) fn code_count(&self) -> usize {
        self.cards.len()
    }

    /// A card's code.
    #[inline]
    pub(crate) fn code(&self, card: Card) -> Code {
        self.code_at(card.suit(), card.rank().index())
    }

    /// The code of the card of `suit` with this rank, counted from 0. The suit must reach that far.
    #[inline]
    pub(crate) fn code_at(&self, suit: Suit, rank: usize) -> Code {
        debug_assert!(rank < self.deck.suit_len(suit));
        self.suit_starts[suit.index()] + rank as Code
    }

    /// The card with a code.
    #[inline]
    pub(crate) fn card(&self, code: Code) -> Card {
        self.cards[usize::from(code)]
    }

    /// The suit of a code.
    #[inline]
    pub(crate) fn suit(&self, code: Code) -> Suit {
        self.card(code).suit()
    }

    /// The rank of a code, from 0.
    #[inline]
    pub(crate) fn rank(&self, code: Code) -> usize {
        self.card(code).rank().index()
    }

    /// Whether a card may go on a pile that has this `top` card, or none.
    #[inline]
    pub(crate) fn fits(&self, code: Code, top: Option<Code>) -> bool {
        self.rules.fits(&self.deck, self.card(code), top.map(|top| self.card(top)))
    }
}
