//! Where the cards were dealt, which stays the same through a search, and what freeing one of them changes.

use super::bitboard::{self, Cards, KINGS};
use super::state::State;
use super::stock::Stock;
use super::tableau::Tableau;
use crate::rules::KlondikeRules;

/// The order of the cards in the columns and in the stock, and the one rule that the moves depend on.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    /// The card that each card was dealt on, by its bit. There is none for the bottom of a column.
    under: [Cards; 64],
    /// How many cards each card was dealt on, by its bit.
    depths: [u8; 64],
    /// The cards at the bottom of the columns.
    bottoms: Cards,
    /// The waste and the stock.
    stock: Stock,
    /// Whether cards may come back from the foundations.
    takes_back: bool,
}

impl Deal {
    /// A deal with this stock, and no columns yet.
    pub(super) fn new(stock: Stock, takes_back: bool) -> Self {
        Self { under: [0; 64], depths: [0; 64], bottoms: 0, stock, takes_back }
    }

    /// A deal for a player who does not know the hidden cards. No card lies under another and the stock is
    /// empty, so the caller keeps track of both.
    pub(crate) fn unseen(rules: KlondikeRules) -> Self {
        Self::new(Stock::new(std::iter::empty(), rules.draw, true), rules.take_back)
    }

    /// Records the cards of a column that lie where they were dealt, bottom card first.
    pub(super) fn add_column(&mut self, cards: &[Cards]) {
        // Link each card to the one under it.
        for (depth, pair) in (1..).zip(cards.windows(2)) {
            self.under[bitboard::index(pair[1])] = pair[0];
            self.depths[bitboard::index(pair[1])] = depth;
        }
        self.bottoms |= cards.first().unwrap_or(&0);
    }

    /// Tells an [`unseen`](Self::unseen) deal which cards are known to be at the bottom of the columns.
    #[inline]
    pub(crate) fn set_bottoms(&mut self, bottoms: Cards) {
        self.bottoms = bottoms;
    }

    /// The waste and the stock of the first position.
    #[inline]
    pub(crate) fn stock(&self) -> &Stock {
        &self.stock
    }

    /// Whether cards may come back from the foundations.
    #[inline]
    pub(crate) fn takes_back(&self) -> bool {
        self.takes_back
    }

    /// The same deal, played without taking cards back.
    pub(crate) fn without_take_back(&self) -> Self {
        Self { takes_back: false, ..self.clone() }
    }

    /// The card that `card` was dealt on, or nothing.
    #[inline]
    pub(crate) fn under(&self, card: Cards) -> Cards {
        self.under[bitboard::index(card)]
    }

    /// How many cards `card` was dealt on.
    #[inline]
    pub(crate) fn depth(&self, card: Cards) -> u8 {
        self.depths[bitboard::index(card)]
    }

    /// The cards at the bottom of the columns.
    #[inline]
    pub(crate) fn bottoms(&self) -> Cards {
        self.bottoms
    }

    /// `state` once `card`, a top or a stock card, is free. Its `floor` and `leads` are left as they were.
    #[inline]
    pub(crate) fn freed(&self, state: &State, card: Cards) -> State {
        debug_assert!(card.is_power_of_two() && card & state.free == 0, "one card is freed, once");
        debug_assert_eq!(state.free & state.tops, 0, "a top is not free");
        State {
            free: state.free | card,
            tops: state.tops & !card | self.under(card),
            gaps: state.gaps + u8::from(card & self.bottoms != 0),
            cursor: if card & state.tops == 0 { self.stock.place(card) } else { state.cursor },
            ..*state
        }
    }

    /// `state` once all these tops and stock `cards` are free. Its cursor, too, is left as it was.
    #[inline]
    pub(crate) fn all_freed(&self, state: &State, cards: Cards) -> State {
        let mut freed = State { free: state.free | cards, ..*state };
        // Each top turns up the card under it, or leaves a gap.
        for top in bitboard::each(cards & state.tops) {
            freed.tops ^= top | self.under(top);
            freed.gaps += u8::from(top & self.bottoms != 0);
        }
        freed
    }

    /// The tableau while `card` is being freed. The card needs a place, but the one under it is no parent
    /// yet and its column is no gap yet. A stock card cannot carry the cards that make room for it.
    #[inline]
    pub(crate) fn tableau_freeing(&self, state: &State, card: Cards) -> Tableau {
        // A king at the bottom of a column has its place where it lies.
        let needs_place = card & !(self.bottoms & KINGS);
        Tableau::new(state.free | needs_place, state.free | state.tops, state.gaps)
    }

    /// The tops that are kings at the bottom of their columns. Freeing them moves nothing.
    #[inline]
    pub(super) fn bottom_kings(&self, state: &State) -> Cards {
        state.tops & self.bottoms & KINGS
    }

    /// A card whose freeing cannot lose a win, or nothing.
    #[inline]
    pub(crate) fn forced(&self, state: &State) -> Cards {
        bitboard::first(self.all_forced(state))
    }

    /// Every card whose freeing cannot lose a win.
    #[inline]
    pub(crate) fn all_forced(&self, state: &State) -> Cards {
        // Taking a stock card is harmless only where that changes no other's reach.
        let harmless = state.tops | if self.stock.is_unordered() { self.stock.cards() } else { 0 };
        let safe = bitboard::next_safe(state.most_home()) & harmless;
        safe | self.bottom_kings(state)
    }
}
