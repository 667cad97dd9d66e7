//! What a search counts as a win.

use crate::engine::klondike::State;
use crate::engine::klondike::bitboard::{self, Cards, DECK};

/// What a search counts as a win.
#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    /// Every card is home.
    AllCards,
    /// At least so many cards are home.
    CardsHome(u32),
    /// One of these cards is free.
    AnyOf(Cards),
}

impl Target {
    /// Whether it could be met if these cards were `free`, and nothing were in their way.
    #[inline]
    pub(super) fn could_be_met(self, free: Cards) -> bool {
        match self {
            Self::AllCards => free == DECK,
            Self::CardsHome(count) => bitboard::from_aces(free).count_ones() >= count,
            Self::AnyOf(wanted) => free & wanted != 0,
        }
    }

    /// Whether a state of the real game meets it.
    #[inline]
    pub(super) fn is_met(self, state: &State) -> bool {
        self.could_be_met(state.free)
            && !matches!(self, Self::CardsHome(count) if state.reachable_home().count_ones() < count)
    }
}
