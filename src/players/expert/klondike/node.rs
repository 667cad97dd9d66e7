//! A position on bitboards, with its hidden cards only counted.

use crate::cards::Card;
use crate::engine::hash::strong_mix;
use crate::engine::klondike::bitboard::{self, Cards};
use crate::engine::klondike::{State, pack, reachable_leads};
use crate::engine::klondike_any::{Code, PILES, Talon};
use crate::players::expert::talon;
use crate::rules::{KlondikeRules, View};

/// A card's code in the talon, which is the number of its bit.
fn code(card: Card) -> Code {
    bitboard::index(bitboard::bit(card)) as Code
}

/// What still lies in a column where it was dealt.
#[derive(Clone, Copy, Debug)]
pub(super) struct Column {
    /// The number of the face-up card's bit, if there is one.
    top: Option<u8>,
    /// How many cards lie face down.
    face_down: u8,
}

impl Column {
    /// The face-up card, or nothing.
    #[inline]
    pub(super) fn top(self) -> Cards {
        self.top.map_or(0, |index| 1 << index)
    }

    /// How many cards lie face down.
    #[inline]
    pub(super) fn face_down(self) -> usize {
        self.face_down.into()
    }

    /// Whether a card is about to turn up.
    #[inline]
    pub(super) fn is_turning(self) -> bool {
        self.top.is_none() && self.face_down > 0
    }
}

/// A position as a fair player knows it, less what reversible moves can change.
#[derive(Clone, Debug)]
pub(in crate::players::expert) struct KlondikeNode {
    /// The free cards and the tops. Its cursor and passes are not used, as `talon` has them.
    state: State,
    /// Which top lies in which column, and on how many cards.
    columns: [Column; PILES],
    /// The waste and the stock.
    talon: Talon,
    /// The known cards among them.
    known_talon: Cards,
}

/// The known cards of a talon.
fn known_cards(talon: &Talon) -> Cards {
    talon.cards().map(|card| 1 << card.code()).sum()
}

impl KlondikeNode {
    /// The node of a view that bitboards can hold.
    pub(super) fn new(view: &View<'_>, rules: KlondikeRules) -> Self {
        let column = |pile| Column {
            top: view.face_up(pile).iter().last().map(|&card| code(card) as u8),
            face_down: view.face_down_len(pile) as u8,
        };
        // Packing needs every card. The guesses at the hidden ones go into the deal, which is dropped.
        let (_, state) = pack(&view.guessed(&view.unseen_cards()), rules);
        let talon = Talon::of_view(view, rules, code);
        Self { state, columns: std::array::from_fn(column), known_talon: known_cards(&talon), talon }
    }

    /// The free cards and the tops.
    #[inline]
    pub(super) fn state(&self) -> &State {
        &self.state
    }

    /// Which top lies in which column, and on how many cards.
    #[inline]
    pub(super) fn columns(&self) -> &[Column; PILES] {
        &self.columns
    }

    /// The waste and the stock.
    #[inline]
    pub(super) fn talon(&self) -> &Talon {
        &self.talon
    }

    /// How many cards lie face down.
    #[inline]
    pub(super) fn face_down(&self) -> usize {
        self.columns.iter().map(|column| column.face_down()).sum()
    }

    /// The tops that have no card under them.
    #[inline]
    pub(super) fn bottom_tops(&self) -> Cards {
        self.columns.iter().map(|column| column.top() * Cards::from(column.face_down == 0)).sum()
    }

    /// The cards of the talon that can be reached, each with its place there.
    #[inline]
    pub(super) fn in_reach(&self) -> impl Iterator<Item = (Cards, Option<usize>)> {
        self.talon.in_reach().map(|card| (1 << card.code(), Some(card.place())))
    }

    /// The known cards of the talon.
    #[inline]
    pub(super) fn known_talon(&self) -> Cards {
        self.known_talon
    }

    /// Those of them that can be reached.
    #[inline]
    pub(super) fn cards_in_reach(&self) -> Cards {
        if self.talon.is_unordered() && self.talon.unknown() == 0 {
            return self.known_talon;
        }
        let mut cards = 0;
        self.talon.visit_in_reach(|code| cards |= 1 << code);
        cards
    }

    /// The column in which a card is about to turn up. There is at most one.
    #[inline]
    pub(super) fn turning(&self) -> Option<usize> {
        self.columns.iter().position(|column| column.is_turning())
    }

    /// The node once `card` is free and the engine has given `state`. The card was at `place` in the talon, or
    /// else a top.
    #[inline]
    pub(super) fn freed(&self, state: State, card: Cards, place: Option<usize>) -> Self {
        debug_assert!(card & state.free != 0 && place.is_none() == (card & self.state.tops != 0));
        let mut next = Self { state, ..self.clone() };
        if let Some(place) = place {
            next.talon.take(place);
            next.known_talon ^= card;
        } else if let Some(column) = next.columns.iter_mut().find(|column| column.top() == card) {
            column.top = None;
        }
        next
    }

    /// The same node with its talon drawn further.
    #[inline]
    pub(super) fn with_talon(&self, talon: Talon) -> Self {
        Self { talon, ..*self }
    }

    /// The node once the cards that are about to show have shown, as the next of `cards`.
    pub(super) fn revealed(&self, cards: &mut impl Iterator<Item = Card>) -> Self {
        let mut next = self.clone();
        if let Some(column) = self.turning()
            && let Some(card) = cards.next()
        {
            next.columns[column] =
                Column { top: Some(code(card) as u8), face_down: self.columns[column].face_down - 1 };
            next.state.tops |= bitboard::bit(card);
            // The card is a new parent, which may let the foundations reach other heights.
            next.state.leads = reachable_leads(&next.state);
        }
        if next.talon.unknown() > 0 {
            next.talon.reveal(cards.map(code));
            next.known_talon = known_cards(&next.talon);
        }
        next
    }

    /// A hash that equivalent nodes of one search share.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        let cards = strong_mix(strong_mix(self.state.free) ^ self.state.floor);
        cards ^ strong_mix(talon::key(&self.talon) << 8 | u64::from(self.state.leads))
    }

    /// A hash that also tells apart nodes in which other cards have shown.
    pub(super) fn identity(&self) -> u64 {
        let mix_in =
            |hash, column: &Column| strong_mix(hash ^ column.top() ^ u64::from(column.face_down) << 61);
        self.columns.iter().fold(self.key() ^ talon::hash_of_cards(&self.talon), mix_in)
    }
}
