//! A Spider move in four bytes.

use super::piles::PILES;
use crate::rules::Move;

/// Dealing a row, sending a suit home, or shifting cards from pile to pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedMove {
    /// The source pile, or [`Self::NO_PILE`] for a deal.
    from: u8,
    /// The target pile, or [`Self::NO_PILE`] for a deal or a foundation.
    to: u8,
    /// The number of cards that go from pile to pile. It is 0 for the other moves.
    count: u16,
}

impl PackedMove {
    /// Stands for the stock or a foundation.
    const NO_PILE: u8 = u8::MAX;

    /// Dealing a row.
    pub(crate) const DEAL: Self = Self { from: Self::NO_PILE, to: Self::NO_PILE, count: 0 };

    /// Shifting `count` cards from one pile to another.
    #[inline]
    pub(crate) fn shift(from: usize, to: usize, count: u16) -> Self {
        debug_assert!(from < PILES && to < PILES && count > 0);
        Self { from: from as u8, to: to as u8, count }
    }

    /// Sending home the whole suit on a pile.
    #[inline]
    pub(crate) fn home(from: usize) -> Self {
        debug_assert!(from < PILES);
        Self { from: from as u8, ..Self::DEAL }
    }

    /// Whether cards go from pile to pile.
    #[inline]
    pub(crate) fn is_shift(self) -> bool {
        self.to != Self::NO_PILE
    }

    /// The pile that cards leave, in any move but a deal.
    #[inline]
    pub(crate) fn source(self) -> usize {
        debug_assert!(self != Self::DEAL);
        self.from.into()
    }

    /// The pile that a shift's cards go to.
    #[inline]
    pub(crate) fn target(self) -> usize {
        debug_assert!(self.is_shift());
        self.to.into()
    }

    /// How many cards a shift moves.
    #[inline]
    pub(crate) fn count(self) -> u16 {
        self.count
    }

    /// The same move as the rules take it, with its count stated.
    pub(crate) fn unpack(self) -> Move {
        match (self.from, self.to) {
            (Self::NO_PILE, _) => Move::Deal,
            (from, Self::NO_PILE) => Move::PileToFoundation(from.into()),
            (from, to) => Move::CardsToPile(from.into(), to.into(), self.count.into()),
        }
    }
}
