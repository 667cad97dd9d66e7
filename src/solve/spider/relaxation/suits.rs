//! Which suits each card may have. That is one, until a card has to stand for others.

use super::slots::{COPIES, SLOTS, Slot, Slots, each};
use crate::engine::spider::set_bits;

/// The suits that the cards may have. Each suit has a card of the lowest rank, so there are few.
#[derive(Clone, Debug)]
pub(super) struct Suits {
    /// The suits of each card, a bit for each.
    of_card: [u8; SLOTS],
    /// The cards of each suit.
    cards: [Slots; COPIES],
}

impl Suits {
    /// The suits that have these sets of cards.
    pub(super) fn new(sets: impl Iterator<Item = Slots>) -> Self {
        let mut suits = Self { of_card: [0; SLOTS], cards: [0; COPIES] };
        sets.filter(|&cards| cards != 0).enumerate().for_each(|(suit, cards)| suits.allow(cards, 1 << suit));
        suits
    }

    /// The suits that a card may have, a bit for each.
    #[inline]
    pub(super) fn bits(&self, card: Slot) -> u8 {
        self.of_card[card % SLOTS]
    }

    /// The cards that may be of a card's suit. A ground has none.
    #[inline]
    pub(super) fn like(&self, slot: Slot) -> Slots {
        set_bits(self.bits(slot).into()).fold(0, |cards, suit| cards | self.cards[suit % COPIES])
    }

    /// Lets these `cards` have the suits of these `bits` too.
    pub(super) fn allow(&mut self, cards: Slots, bits: u8) {
        each(cards).for_each(|card| self.of_card[card] |= bits);
        set_bits(bits.into()).for_each(|suit| self.cards[suit] |= cards);
    }
}
