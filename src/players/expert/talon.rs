//! Klondike's stock and waste as a fair player knows them: one row of cards, some unknown, and a cursor.

use tinyvec::TinyVec;

use crate::cards::Card;
use crate::engine::hash::strong_mix;
use crate::rules::{KlondikeRules, View};

/// A card, as its model writes it.
pub(super) type Code = u16;

/// The code of an unknown card.
const UNKNOWN: Code = Code::MAX;

/// How a card can be brought to the top of the waste.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// At no cost.
    Free,
    /// By using up one of a limited number of passes.
    NextPass,
    /// Not before another card is taken.
    Blocked,
}

/// The waste and the stock.
#[derive(Clone, Debug)]
pub(super) struct Talon {
    /// The cards, in the order in which a pass draws them.
    row: TinyVec<[Code; 24]>,
    /// How many of them are in the waste.
    cursor: u16,
    /// How many of them are unknown.
    unknown: u16,
    /// How many are drawn at a time.
    draw: u16,
    /// How often the waste may still be turned over, if that is limited.
    redeals: Option<u16>,
    /// Whether the position fails to name cards that have been drawn. Then drawing teaches nothing that lasts.
    is_forgotten: bool,
}

impl Talon {
    /// The talon of a view.
    pub(super) fn new(view: &View<'_>, rules: KlondikeRules, code: impl Fn(Card) -> Code) -> Self {
        let mut cards: Vec<Option<Card>> = view.waste().iter().copied().collect();
        cards.reverse();
        cards.extend(view.seen_stock().into_iter().flatten());
        let is_forgotten = view.has_forgotten_cards();
        cards.resize(view.waste().len() + view.stock_len(), None);
        let row = cards.iter().map(|card| card.map_or(UNKNOWN, &code)).collect();
        let unknown = cards.iter().filter(|card| card.is_none()).count() as u16;
        let redeals = rules.redeals_after(view.pass(), cards.len());
        Self {
            row,
            cursor: view.waste().len() as u16,
            unknown,
            draw: rules.draw as u16,
            redeals,
            is_forgotten,
        }
    }

    /// How many cards there are.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.row.len()
    }

    /// How many of them are in the waste.
    #[inline]
    pub(super) fn waste_len(&self) -> usize {
        self.cursor.into()
    }

    /// How many of them are unknown.
    #[inline]
    pub(super) fn unknown(&self) -> usize {
        self.unknown.into()
    }

    /// How many are drawn at a time.
    #[inline]
    pub(super) fn draw(&self) -> usize {
        self.draw.into()
    }

    /// How often the waste may still be turned over, if that is limited.
    #[inline]
    pub(super) fn redeals(&self) -> Option<usize> {
        self.redeals.map(usize::from)
    }

    /// Whether taking a card changes no other's reach.
    #[inline]
    pub(super) fn is_unordered(&self) -> bool {
        self.redeals.is_none() && self.draw == 1
    }

    /// Whether drawing gives nothing up, as the same cards will come round again.
    #[inline]
    pub(super) fn is_aligned(&self) -> bool {
        self.redeals.is_none() && (self.cursor.is_multiple_of(self.draw) || self.waste_len() == self.len())
    }

    /// Whether there are cards to be learned at no cost, which is best done before any choice is made.
    #[inline]
    pub(super) fn is_worth_a_look(&self) -> bool {
        self.unknown > 0 && !self.is_forgotten && self.is_aligned()
    }

    /// Whether the top of the waste is unknown, and so about to show.
    #[inline]
    pub(super) fn is_showing(&self) -> bool {
        self.cursor > 0 && self.row[self.waste_len() - 1] == UNKNOWN
    }

    /// Each known card with its place and its reach. While any is unknown, only the waste's top is in reach.
    #[inline]
    pub(super) fn cards(&self) -> impl Iterator<Item = (usize, Code, Reach)> {
        let (len, draws_on) = (self.len() as u16, self.unknown == 0);
        let later = match self.redeals {
            None if draws_on => Reach::Free,
            Some(1..) if draws_on => Reach::NextPass,
            _ => Reach::Blocked,
        };
        let (mut in_this_pass, mut in_next_pass) =
            (self.cursor + self.draw * u16::from(self.cursor == 0), self.draw);
        let reach = move |(number, &code): (u16, &Code)| {
            let (now, next) = (number == in_this_pass, number == in_next_pass);
            (in_this_pass, in_next_pass) =
                (in_this_pass + self.draw * u16::from(now), in_next_pass + self.draw * u16::from(next));
            let is_free = if draws_on { now || number == len } else { number == self.cursor };
            (
                usize::from(number) - 1,
                code,
                if is_free {
                    Reach::Free
                } else if next {
                    later
                } else {
                    Reach::Blocked
                },
            )
        };
        (1..).zip(self.row.iter()).map(reach).filter(|&(_, code, _)| code != UNKNOWN)
    }

    /// Those of the known cards that can be reached.
    #[inline]
    pub(super) fn in_reach(&self) -> impl Iterator<Item = (usize, Code, Reach)> {
        self.cards().filter(|&(.., reach)| reach != Reach::Blocked)
    }

    /// The cards in order, if all are known.
    #[inline]
    pub(super) fn codes(&self) -> impl Iterator<Item = Code> {
        self.row.iter().copied()
    }

    /// Takes the card at a place.
    #[inline]
    pub(super) fn take(&mut self, place: usize, reach: Reach) {
        self.row.remove(place);
        self.cursor = place as u16;
        self.redeals = self.redeals.map(|left| left - u16::from(reach == Reach::NextPass));
    }

    /// How many `d` moves bring the card at a place to the top.
    pub(super) fn draws_to(&self, place: usize) -> usize {
        let (number, waste) = (place + 1, self.waste_len());
        match number
            .checked_sub(waste)
            .filter(|ahead| ahead.is_multiple_of(self.draw()) || number == self.len())
        {
            Some(ahead) => ahead.div_ceil(self.draw()),
            None => (self.len() - waste).div_ceil(self.draw()) + 1 + number / self.draw(),
        }
    }

    /// The talon after one `d`, if that is allowed and leads toward an unknown card. A player who forgets
    /// the cards must not pass over a useful move, or it might go round for ever.
    #[inline]
    pub(super) fn drawn(&self, has_useful_move: bool) -> Option<Self> {
        match self.redeals {
            _ if self.unknown == 0 => None,
            None if self.is_forgotten && has_useful_move => None,
            _ if self.waste_len() < self.len() => {
                Some(Self { cursor: (self.cursor + self.draw).min(self.len() as u16), ..self.clone() })
            }
            Some(0) => None,
            redeals => Some(Self { cursor: 0, redeals: redeals.map(|left| left - 1), ..self.clone() }),
        }
    }

    /// The cards that will be known once the waste has been looked at. With endless passes the rest soon are
    /// too.
    #[inline]
    fn in_sight(&self) -> usize {
        if self.redeals.is_none() { self.len() } else { self.waste_len() }
    }

    /// How many cards [`reveal`](Self::reveal) would name.
    pub(super) fn showing(&self) -> usize {
        self.row[..self.in_sight()].iter().filter(|&&code| code == UNKNOWN).count()
    }

    /// Names the unknown cards that are in sight, as the next of `codes`.
    pub(super) fn reveal(&mut self, codes: impl Iterator<Item = Code>) {
        let in_sight = self.in_sight();
        // No code is taken that is not used.
        for (unknown, code) in self.row[..in_sight].iter_mut().filter(|code| **code == UNKNOWN).zip(codes) {
            (*unknown, self.unknown) = (code, self.unknown - 1);
        }
    }

    /// A hash of its cards, in their order.
    pub(super) fn identity(&self) -> u64 {
        self.codes().fold(0, |hash, code| strong_mix(hash ^ u64::from(code)))
    }

    /// What tells it from another talon of the same cards.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        let cursor = if self.is_aligned() && self.unknown == 0 { 0 } else { self.cursor };
        u64::from(cursor) << 16 | u64::from(self.redeals.unwrap_or(0))
    }
}
