//! The moves of single cards, which are finer than freeings but do not yet name a pile.

use crate::engine::klondike::bitboard::{self, Cards};
use crate::engine::klondike::deal::Deal;
use crate::engine::klondike::state::State;

/// Where one card goes. The pile, the draws and any run that must move aside are worked out later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// To its foundation.
    Home(Cards),
    /// To a pile, with any cards that lie on it.
    Pile(Cards),
}

impl Placement {
    /// The card that moves.
    #[inline]
    pub(crate) fn card(self) -> Cards {
        let (Self::Home(card) | Self::Pile(card)) = self;
        card
    }

    /// The cards on the foundations after it, if `home` were there before.
    pub(crate) fn home_after(self, home: Cards) -> Cards {
        match self {
            Self::Home(card) => home | card,
            Self::Pile(card) => home & !card,
        }
    }
}

/// A point along a line of placements: a state, and which of its free cards are home.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineState {
    /// The free cards, the tops and the stock's cursor.
    state: State,
    /// The free cards that are on the foundations. The others are on the piles.
    home: Cards,
    /// How many `d` moves the line has taken so far.
    draws: usize,
}

impl LineState {
    /// The start of a line from `state`, with `home` on the foundations.
    pub(crate) fn new(state: State, home: Cards) -> Self {
        debug_assert!(bitboard::within(home, state.free), "only free cards are home");
        Self { state, home, draws: 0 }
    }

    /// The free cards, the tops and the stock's cursor.
    #[inline]
    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// The cards on the foundations.
    #[inline]
    pub(super) fn home(&self) -> Cards {
        self.home
    }

    /// How many `d` moves the line has taken so far.
    #[inline]
    pub(crate) fn draws(&self) -> usize {
        self.draws
    }

    /// The point after `placement`, if it can be made.
    #[inline]
    pub(crate) fn after(mut self, deal: &Deal, placement: Placement) -> Option<Self> {
        let card = placement.card();
        self.home = match placement {
            Placement::Home(_) if card & bitboard::next_home(self.home) == 0 => return None,
            Placement::Home(_) => self.home | card,
            // Only the top card of a foundation can come back.
            Placement::Pile(_) if card << 1 & self.home != 0 => return None,
            Placement::Pile(_) => self.home & !card,
        };
        let face_up_or_in_stock = self.state.free | self.state.tops | deal.stock().cards();
        let newly_freed = card & !self.state.free;
        if card & face_up_or_in_stock == 0 || !deal.tableau_freeing(&self.state, newly_freed).fits(self.home)
        {
            return None;
        }
        if self.is_in_stock(deal, card) {
            let draws = deal.stock().draws_to(card, self.state.free, self.state.cursor)?;
            self.draws += draws.count();
            if draws.turns_over() && !deal.stock().is_endless() {
                self.state.redeals = self.state.redeals.checked_sub(1)?;
            }
        }
        if newly_freed != 0 {
            self.state = deal.freed(&self.state, card);
        }
        Some(self)
    }

    /// The point after `placements`, if they can all be made.
    #[inline]
    pub(crate) fn after_all(self, deal: &Deal, placements: &[Placement]) -> Option<Self> {
        placements.iter().try_fold(self, |now, &placement| now.after(deal, placement))
    }

    /// Whether `card` is still in the stock or the waste.
    #[inline]
    pub(crate) fn is_in_stock(&self, deal: &Deal, card: Cards) -> bool {
        card & deal.stock().cards() & !self.state.free != 0
    }
}
