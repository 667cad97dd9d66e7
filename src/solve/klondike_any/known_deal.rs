//! What the solver knows and a fair player does not: the order of the hidden cards.

use tinyvec::TinyVec;

use crate::cards::Pile;
use crate::engine::klondike_any::{Code, Margin, Variant, has_only_runs, talon_of};
use crate::rules::{KlondikeRules, Position};

/// What stays the same throughout one search.
pub(super) struct KnownDeal {
    /// The rules and the deck.
    variant: Variant,
    /// Each pile's face-down cards at the start, bottom card first.
    face_down: Vec<Vec<Code>>,
    /// The waste and the stock at the start, in the order of drawing. An index into it is a *slot*. A card
    /// keeps its slot, while its place in the talon falls as cards before it are taken.
    talon: Vec<Code>,
    /// The slots that hold each card, by its code.
    slots: Vec<TinyVec<[u16; 4]>>,
    /// The widest margin for safe cards that is sound in this game.
    margin: Margin,
}

impl KnownDeal {
    /// The deal of `start`, which has no unknown cards.
    pub(super) fn new(start: &Position, rules: KlondikeRules) -> Self {
        debug_assert!(!start.has_unknown_cards());
        let variant = Variant::new(rules, start.game().deck());
        let talon: Vec<Code> = talon_of(start).into_iter().map(|card| variant.code(card)).collect();
        let mut slots = vec![TinyVec::new(); variant.code_count()];
        // Index the talon by card.
        for (slot, &code) in (0..).zip(&talon) {
            slots[usize::from(code)].push(slot);
        }
        let bottom_first = |pile: &Pile| {
            let mut codes: Vec<_> =
                pile.face_down().iter().flatten().map(|&card| variant.code(card)).collect();
            codes.reverse();
            codes
        };
        let face_down = start.piles().iter().map(bottom_first).collect();
        let margin = if has_only_runs(&start.view()) { Margin::Wide } else { Margin::Narrow };
        Self { variant, face_down, talon, slots, margin }
    }

    /// The rules and the deck.
    #[inline]
    pub(super) fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The cards that lay face down in a pile at the start, bottom card first.
    #[inline]
    pub(super) fn face_down(&self, pile: usize) -> &[Code] {
        &self.face_down[pile]
    }

    /// The card in each slot of the talon.
    #[inline]
    pub(super) fn talon(&self) -> &[Code] {
        &self.talon
    }

    /// The slots that held a card at the start, in order.
    #[inline]
    pub(super) fn slots_of(&self, code: Code) -> impl Iterator<Item = usize> {
        self.slots[usize::from(code)].iter().map(|&slot| slot.into())
    }

    /// The widest margin for safe cards that is sound in this game.
    #[inline]
    pub(super) fn margin(&self) -> Margin {
        self.margin
    }
}
