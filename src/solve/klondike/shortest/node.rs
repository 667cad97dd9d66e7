//! A position of the search for the shortest win, and what it has cost.

use super::column_bound::{ColumnBound, Depths};
use super::draws::TripTable;
use super::known_order::KnownOrder;
use super::stock_bound::StockBound;
use crate::engine::klondike::bitboard::{self, Cards};
use crate::engine::klondike::line::Placement;
use crate::engine::klondike::{Arrangement, Deal, State};
use crate::rules::Position;

/// A number of moves beyond the one that each card needs to go home.
pub(super) type Cost = u16;

/// The cost of a take-back: the move itself, and the second move home.
const TAKE_BACK: Cost = 2;

/// What stays the same through the search.
pub(super) struct Tables<'a> {
    /// Where the cards were dealt.
    deal: &'a Deal,
    /// What drawing costs.
    trips: TripTable,
    /// What the columns must still cost.
    columns: ColumnBound,
    /// What the stock must still cost.
    stock: StockBound,
}

impl<'a> Tables<'a> {
    /// The tables for a search of `deal` from `start`.
    pub(super) fn new(deal: &'a Deal, start: &State) -> Self {
        let columns = ColumnBound::new(deal, start.free, start.tops);
        Self { deal, trips: TripTable::new(deal.stock()), columns, stock: StockBound::new(deal.stock()) }
    }

    /// Where the cards were dealt.
    #[inline]
    pub(super) fn deal(&self) -> &'a Deal {
        self.deal
    }

    /// About how many bytes they take.
    pub(super) fn bytes(&self) -> usize {
        self.columns.bytes()
    }
}

/// A position, with the cost of the line that led to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// Where the face-up cards lie.
    cards: Arrangement,
    /// How many cards each column has left.
    depths: Depths,
    /// What the line has cost so far.
    cost: Cost,
    /// The least that the stock must still cost.
    stock_bound: u8,
    /// How many cards the waste and the stock have together.
    talon: u8,
    /// How many of those are in the waste.
    waste: u8,
    /// How often the waste may still be turned over. It is 0 where passes are unlimited.
    redeals: u8,
    /// How many columns have no card left where it was dealt.
    gaps: u8,
    /// How many cards from the start of the [`KnownOrder`] are free.
    followed: u8,
}

impl Node {
    /// The node of `position`, which was packed as `state`.
    pub(super) fn first(tables: &Tables<'_>, position: &Position, state: &State) -> Self {
        let stock = tables.deal.stock();
        let talon = stock.cards().count_ones() as u8;
        Self {
            cards: Arrangement::new(position, state),
            depths: tables.columns.first_depths(),
            cost: 0,
            stock_bound: tables.stock.get(stock.waste(state.cursor), talon - state.cursor, state.redeals),
            talon,
            waste: state.cursor,
            redeals: state.redeals,
            gaps: state.gaps,
            followed: 0,
        }
    }

    /// Where the face-up cards lie.
    #[inline]
    pub(super) fn cards(&self) -> &Arrangement {
        &self.cards
    }

    /// What the line has cost so far.
    #[inline]
    pub(super) fn cost(&self) -> Cost {
        self.cost
    }

    /// How many cards the waste has.
    #[inline]
    pub(super) fn waste(&self) -> u8 {
        self.waste
    }

    /// How many cards the waste and the stock have together.
    #[inline]
    pub(super) fn talon(&self) -> u8 {
        self.talon
    }

    /// How many cards from the start of the known order were free when it was last [asked](Self::following).
    #[inline]
    pub(super) fn followed(&self) -> u8 {
        self.followed
    }

    /// The same node, having noted how far it has followed `order`.
    #[inline]
    pub(super) fn following(self, order: &KnownOrder) -> Self {
        Self { followed: order.followed(self.followed, self.cards.free()), ..self }
    }

    /// The least that a win through this node costs in all, or `Cost::MAX` if there is none.
    #[inline]
    pub(super) fn bound(&self, tables: &Tables<'_>) -> Cost {
        let known = self.cost + Cost::from(self.stock_bound);
        tables.columns.get(self.depths).map_or(Cost::MAX, |columns| known + columns)
    }

    /// The cards, of those that are not loose, for which a pile has room.
    #[inline]
    pub(super) fn with_room(&self) -> Cards {
        self.cards.with_room(self.gaps)
    }

    /// The node once a stock card has been drawn and lifted from the waste, if drawing reaches it.
    #[inline]
    pub(super) fn after_drawing(mut self, tables: &Tables<'_>, card: Cards) -> Option<Self> {
        let stock = tables.deal.stock();
        let under = stock.waste(stock.place(card)) & !self.cards.free();
        let waste = under.count_ones() as u8;
        let trip = tables.trips.starting_at(self.talon, self.waste)[usize::from(waste) + 1];
        self.redeals = trip.redeals_left(self.redeals)?;
        self.cost += trip.draws();
        self.talon -= 1;
        self.waste = waste;
        self.stock_bound = tables.stock.get(under, self.talon - waste, self.redeals);
        Some(self)
    }

    /// The node after a legal placement of a top, or of a stock card that has been lifted, and after the safe
    /// cards have followed.
    #[inline]
    pub(super) fn after_freeing(mut self, tables: &Tables<'_>, placement: Placement) -> Self {
        match placement {
            Placement::Home(card) => self.cost += self.cards.put_home(card),
            Placement::Pile(card) => {
                self.cards.put_on_pile(card);
                self.cost += 1;
            }
        }
        self.with_free(tables, placement.card())
    }

    /// The node once `card` counts as free where it now lies, and the safe cards have gone home.
    #[inline]
    pub(super) fn with_free(mut self, tables: &Tables<'_>, card: Cards) -> Self {
        self.cards.set_free(tables.deal, card);
        self.cards.send_safe_cards_home();
        self.depths = tables.columns.after(self.depths, card);
        self.gaps += u8::from(card & tables.deal.bottoms() != 0);
        self
    }

    /// The node after a legal placement of a free card: home from a pile, or back from its foundation.
    #[inline]
    pub(super) fn after_moving(mut self, placement: Placement) -> Self {
        debug_assert!(bitboard::within(placement.card(), self.cards.free()));
        match placement {
            Placement::Home(card) => self.cost += self.cards.put_home(card),
            Placement::Pile(card) => {
                self.cards.put_on_pile(card);
                self.cost += TAKE_BACK;
            }
        }
        self
    }

    /// The node once the safe cards have gone home.
    pub(super) fn with_safe_cards_home(mut self) -> Self {
        self.cards.send_safe_cards_home();
        self
    }

    /// Whether the same cards are free as in `other`, and the same are home.
    #[inline]
    pub(super) fn is_comparable(&self, other: &Self) -> bool {
        self.cards.free() == other.cards.free() && self.cards.home() == other.cards.home()
    }

    /// Whether draws and shifts make this node as good as a [comparable](Self::is_comparable) one, at no more
    /// than its cost.
    #[inline]
    pub(super) fn dominates(&self, tables: &Tables<'_>, other: &Self) -> bool {
        let trip = tables.trips.starting_at(self.talon, self.waste)[usize::from(other.waste)];
        let has_the_passes = trip.redeals_left(self.redeals).is_some_and(|left| left >= other.redeals);
        has_the_passes && self.cost + trip.draws() + self.cards.seats_behind(&other.cards) <= other.cost
    }
}
