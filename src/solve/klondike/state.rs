//! A position with everything left out that reversible moves can change.

use super::cards::{self, Cards, KINGS};
use super::stock::Stock;
use super::tableau::{Tableau, led_by};
use crate::cards::{Card, Pile};
use crate::list::List;
use crate::rules::{KlondikeRules, Position, View, builds_on};

/// What stays the same through a search.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    /// The card that each card was dealt on, by its bit; nothing for the bottom of a column.
    under: [Cards; 64],
    /// How many cards each card was dealt on, by its bit.
    depths: [u8; 64],
    /// The cards at the bottom of the columns.
    bottoms: Cards,
    /// The stock.
    stock: Stock,
    /// Whether cards may come back from the foundations.
    take_back: bool,
}

/// How far a game has come. A card is *free* once it has left the column or stock where it lay in
/// the first position; whether it is then home or on a pile, and on which, is not recorded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    /// The free cards.
    pub(crate) free: Cards,
    /// The face-up card of each column that still lies where it was dealt.
    pub(crate) tops: Cards,
    /// The cards that are home for good. Nothing is, where cards may come back.
    pub(crate) floor: Cards,
    /// How many columns have no card left where it was dealt.
    pub(crate) gaps: u8,
    /// The choices of leading suits that reversible moves can reach, a bit for each of the `LEADS`.
    pub(crate) leads: u8,
    /// The place in the stock's row before which the cards are in the waste.
    pub(super) cursor: u8,
    /// How often the waste may still be turned over, where that is limited.
    pub(super) redeals: u8,
}

/// Every choice of leading suits.
pub(super) const ANY_LEAD: u8 = 0b1111;

/// Whether this solver takes a position: the standard cards, the usual moves, and piles that are runs.
pub(crate) fn covers(view: &View<'_>, rules: KlondikeRules) -> bool {
    let deck = view.game().deck();
    let is_run = |cards: &List<Card>| {
        cards.iter().zip(cards.iter().skip(1)).all(|(&card, &on)| builds_on(deck, card, on))
    };
    deck.is_standard()
        && !rules.whole_runs_only
        && !rules.any_fills_empty
        && (0..view.pile_count()).all(|pile| is_run(view.face_up(pile)))
}

/// The cards on a position's foundations.
pub(super) fn home_of(position: &Position) -> Cards {
    position.foundations().iter().flat_map(|home| home.cards()).map(|&card| cards::bit(card)).sum()
}

/// A pile's cards, bottom card first.
pub(super) fn column_of(pile: &Pile) -> Vec<Cards> {
    let mut column: Vec<Cards> = pile
        .face_up()
        .iter()
        .chain(pile.face_down().iter().flatten())
        .map(|&card| cards::bit(card))
        .collect();
    column.reverse();
    column
}

impl Deal {
    /// Packs a position that [`covers`] accepts. The state's `leads` are left for the caller to narrow.
    pub(super) fn new(position: &Position, rules: KlondikeRules) -> (Self, State) {
        let mut row: Vec<_> = position.waste().iter().flatten().collect();
        row.reverse();
        row.extend(position.stock().iter().flatten());
        let redeals = rules.redeals_after(position.pass(), row.len());
        let stock = Stock::new(row.into_iter().map(|&card| cards::bit(card)), rules.draw, redeals.is_none());
        let mut deal = Self { stock, ..Self::unseen(rules) };
        let (home, cursor, redeals) =
            (home_of(position), position.waste().len() as u8, redeals.unwrap_or(0) as u8);
        let floor = if rules.take_back { 0 } else { home };
        let mut state = State { free: home, tops: 0, floor, gaps: 0, leads: ANY_LEAD, cursor, redeals };
        position.piles().iter().for_each(|pile| deal.add_column(pile, &mut state));
        (deal, state)
    }

    /// A deal of which nothing is known: no card lies under another, and the stock is the caller's affair.
    pub(crate) fn unseen(rules: KlondikeRules) -> Self {
        let stock = Stock::new(std::iter::empty(), rules.draw, true);
        Self { under: [0; 64], depths: [0; 64], bottoms: 0, stock, take_back: rules.take_back }
    }

    /// Says which cards are at the bottom of the columns.
    #[inline]
    pub(crate) fn set_bottoms(&mut self, bottoms: Cards) {
        self.bottoms = bottoms;
    }

    /// Records a pile: its lowest face-up card is the column's top, and the cards on that are free.
    fn add_column(&mut self, pile: &Pile, state: &mut State) {
        let column = column_of(pile);
        let (dealt, run) = column.split_at(column.len().min(pile.face_down().len() + 1));
        // Link each card to the one under it.
        for (depth, pair) in (1..).zip(dealt.windows(2)) {
            self.under[cards::index(pair[1])] = pair[0];
            self.depths[cards::index(pair[1])] = depth;
        }
        self.bottoms |= dealt.first().unwrap_or(&0);
        state.tops |= dealt.last().unwrap_or(&0);
        state.free |= run.iter().sum::<Cards>();
        state.gaps += u8::from(dealt.is_empty());
    }

    /// The stock.
    #[inline]
    pub(super) fn stock(&self) -> &Stock {
        &self.stock
    }

    /// Whether cards may come back from the foundations.
    #[inline]
    pub(super) fn takes_back(&self) -> bool {
        self.take_back
    }

    /// The same deal, played without taking cards back.
    pub(super) fn without_take_back(&self) -> Self {
        Self { take_back: false, ..self.clone() }
    }

    /// How many cards `card` was dealt on.
    #[inline]
    pub(super) fn depth(&self, card: Cards) -> u8 {
        self.depths[cards::index(card)]
    }

    /// The cards at the bottom of the columns.
    #[inline]
    pub(crate) fn bottoms(&self) -> Cards {
        self.bottoms
    }

    /// `state` once `card`, a top or a stock card, is free. Its `floor` and `leads` are left as they were.
    #[inline]
    pub(super) fn freed(&self, state: &State, card: Cards) -> State {
        State {
            free: state.free | card,
            tops: state.tops & !card | self.under[cards::index(card)],
            gaps: state.gaps + u8::from(card & self.bottoms != 0),
            cursor: if card & state.tops == 0 { self.stock.place(card) } else { state.cursor },
            ..*state
        }
    }

    /// The tableau while `card` is being freed: it needs a place, but the card under it is no parent
    /// yet and its column no gap, and a stock card cannot hold up the cards that make room for it.
    #[inline]
    pub(super) fn freeing(&self, state: &State, card: Cards) -> Tableau {
        // A king at the bottom of a column has its place where it lies.
        Tableau::new(state.free | card & !(self.bottoms & KINGS), state.free | state.tops, state.gaps)
    }

    /// A card whose freeing cannot lose a win, if there is one. `reserve` cards count as able to go home.
    #[inline]
    pub(crate) fn forced(&self, state: &State, reserve: Cards) -> Cards {
        let home = cards::from_aces(state.free | reserve);
        // A safe card is never needed as a parent. From the stock it is harmless only where no order is disturbed.
        let in_reach = state.tops | if self.stock.is_unordered() { self.stock.cards() } else { 0 };
        let safe = cards::next_home(home) & cards::safe(home) & in_reach;
        // Freeing a king at the bottom of a column moves nothing.
        cards::first(safe | state.tops & self.bottoms & KINGS)
    }
}

impl State {
    /// The tableau between moves.
    #[inline]
    pub(super) fn tableau(&self) -> Tableau {
        Tableau::new(self.free, self.free | self.tops, self.gaps)
    }

    /// The state once the waste has been turned over, if limited passes allow that.
    #[inline]
    pub(super) fn redealt(&self) -> Option<Self> {
        Some(Self { redeals: self.redeals.checked_sub(1)?, cursor: 0, ..*self })
    }
}

/// The most that can be home while `card` is freed, out of `most` before it, under `lead`. The card
/// itself may go home, but nothing can follow it there within the move.
#[inline]
pub(super) fn ceiling(most: Cards, card: Cards, lead: Cards) -> Cards {
    let home = led_by(most, lead);
    led_by(home | card & cards::next_home(home), lead)
}
