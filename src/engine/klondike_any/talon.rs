//! The *talon*: the waste and the stock as one row of cards, with a cursor between them.
//!
//! Drawing only moves the cursor, so taking any card that drawing can reach is a single move. Cards that a
//! fair player has not seen are in the row as unknown.

use tinyvec::{Array, TinyVec};

use super::drawing::{Drawing, Draws};
use super::variant::Code;
use crate::cards::Card;
use crate::rules::{KlondikeRules, Position, View};

/// The code of an unknown card.
const UNKNOWN: Code = Code::MAX;

/// The waste and the stock. Its codes are the caller's own: any numbers will do.
#[derive(Clone, Debug)]
pub(crate) struct Talon {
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
    /// Whether the position fails to name cards that have been drawn, as a board copied in mid-game may.
    is_forgotten: bool,
}

/// A known card of a talon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TalonCard {
    /// Its place in the row, from 0.
    place: usize,
    /// Which card it is.
    code: Code,
    /// Whether drawing can bring it to the top of the waste, before any other card is taken.
    is_in_reach: bool,
}

impl TalonCard {
    /// Its place in the row, from 0.
    #[inline]
    pub(crate) fn place(self) -> usize {
        self.place
    }

    /// Which card it is.
    #[inline]
    pub(crate) fn code(self) -> Code {
        self.code
    }

    /// Whether drawing can bring it to the top of the waste, before any other card is taken.
    #[inline]
    pub(crate) fn is_in_reach(self) -> bool {
        self.is_in_reach
    }
}

/// The waste and the stock of a position without unknown cards, in the order in which a pass draws them.
pub(crate) fn talon_of(position: &Position) -> Vec<Card> {
    let mut cards = Vec::with_capacity(position.waste().len() + position.stock().len());
    cards.extend(position.waste().iter().flatten());
    cards.reverse();
    cards.extend(position.stock().iter().flatten());
    cards
}

/// Makes `row` the same as `other`, without allocating if it has the room.
#[inline]
pub(super) fn copy_row<A: Array<Item = u16> + Copy>(row: &mut TinyVec<A>, other: &TinyVec<A>) {
    // `TinyVec::clone_from` copies one element at a time.
    match (row, other) {
        (TinyVec::Inline(row), TinyVec::Inline(other)) => *row = *other,
        (row, other) => {
            row.clear();
            row.extend_from_slice(other);
        }
    }
}

impl Talon {
    /// A talon whose cards are all known, of which the first `waste_len` are in the waste.
    pub(crate) fn known(codes: &[Code], waste_len: usize, draw: usize, redeals: Option<u16>) -> Self {
        debug_assert!(waste_len <= codes.len());
        let cursor = waste_len as u16;
        Self { row: codes.into(), cursor, unknown: 0, draw: draw as u16, redeals, is_forgotten: false }
    }

    /// The talon as a fair player knows it. `code` numbers the cards.
    pub(crate) fn of_view(view: &View<'_>, rules: KlondikeRules, code: impl Fn(Card) -> Code) -> Self {
        let mut cards: Vec<Option<Card>> = view.waste().iter().copied().collect();
        cards.reverse();
        cards.extend(view.seen_stock().into_iter().flatten());
        cards.resize(view.waste().len() + view.stock_len(), None);
        Self {
            row: cards.iter().map(|card| card.map_or(UNKNOWN, &code)).collect(),
            cursor: view.waste().len() as u16,
            unknown: cards.iter().filter(|card| card.is_none()).count() as u16,
            draw: rules.draw as u16,
            redeals: rules.redeals_after(view.pass(), cards.len()),
            is_forgotten: view.has_forgotten_cards(),
        }
    }

    /// Becomes the same as `other`, reusing its own memory.
    #[inline]
    pub(super) fn copy_from(&mut self, other: &Self) {
        debug_assert!(self.draw == other.draw && self.is_forgotten == other.is_forgotten);
        copy_row(&mut self.row, &other.row);
        self.cursor = other.cursor;
        self.unknown = other.unknown;
        self.redeals = other.redeals;
    }

    /// Replaces the cards of a [`known`](Self::known) talon, its cursor and its passes.
    #[inline]
    pub(crate) fn refill(
        &mut self,
        codes: impl Iterator<Item = Code>,
        waste_len: usize,
        redeals: Option<u16>,
    ) {
        self.row.clear();
        self.row.extend(codes);
        self.cursor = waste_len as u16;
        self.redeals = redeals;
        debug_assert!(self.unknown == 0 && waste_len <= self.len());
    }

    /// How many cards the waste and the stock have together.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.row.len()
    }

    /// How many cards the waste has.
    #[inline]
    pub(crate) fn waste_len(&self) -> usize {
        self.cursor.into()
    }

    /// How many cards are unknown.
    #[inline]
    pub(crate) fn unknown(&self) -> usize {
        self.unknown.into()
    }

    /// How many cards are drawn at a time.
    #[inline]
    pub(crate) fn draw(&self) -> usize {
        self.draw.into()
    }

    /// How often the waste may still be turned over, if that is limited.
    #[inline]
    pub(crate) fn redeals(&self) -> Option<usize> {
        self.redeals.map(usize::from)
    }

    /// Whether cards that have been drawn are unknown. Then drawing teaches a player nothing that lasts.
    #[inline]
    pub(crate) fn is_forgotten(&self) -> bool {
        self.is_forgotten
    }

    /// Whether any card can be had at any time, so that taking one changes no other's reach.
    #[inline]
    pub(crate) fn is_unordered(&self) -> bool {
        self.redeals.is_none() && self.draw == 1
    }

    /// Whether drawing gives nothing up: passes are unlimited, and the next one reaches all that this one does.
    #[inline]
    pub(crate) fn is_aligned(&self) -> bool {
        self.redeals.is_none() && (self.cursor.is_multiple_of(self.draw) || self.waste_len() == self.len())
    }

    /// The length of the waste as a key should record it. An aligned talon of known cards reaches the same
    /// cards as one with an empty waste, and so counts as that.
    #[inline]
    pub(crate) fn waste_len_for_key(&self) -> usize {
        if self.is_aligned() && self.unknown == 0 { 0 } else { self.waste_len() }
    }

    /// The codes of the row, in order. That of an unknown card is no card's.
    #[inline]
    pub(crate) fn codes(&self) -> &[Code] {
        &self.row
    }

    /// The known cards, in order. While any card is unknown, only the top of the waste counts as in reach,
    /// since drawing on would show new cards.
    ///
    /// This is the rule of [`Drawing`] for all cards at once, without a division. A test compares the two.
    #[inline]
    pub(crate) fn cards(&self) -> impl Iterator<Item = TalonCard> {
        let len = self.len() as u16;
        let is_all_known = self.unknown == 0;
        let has_next_pass = self.redeals != Some(0);
        // The number, from 1, of the next card that ends a draw in each pass.
        let mut in_this_pass = if self.cursor == 0 { self.draw } else { self.cursor };
        let mut in_next_pass = self.draw;
        let cards = (1..).zip(self.row.iter()).map(move |(number, &code): (u16, &Code)| {
            let shows_now = number == in_this_pass;
            let shows_later = number == in_next_pass;
            in_this_pass += self.draw * u16::from(shows_now);
            in_next_pass += self.draw * u16::from(shows_later);
            let is_in_reach = if is_all_known {
                shows_now || number == len || shows_later && has_next_pass
            } else {
                number == self.cursor
            };
            TalonCard { place: usize::from(number) - 1, code, is_in_reach }
        });
        cards.filter(|card| card.code != UNKNOWN)
    }

    /// The known cards that drawing can reach.
    #[inline]
    pub(crate) fn in_reach(&self) -> impl Iterator<Item = TalonCard> {
        self.cards().filter(|card| card.is_in_reach)
    }

    /// Tells `found` the codes of the same cards, in any order and some more than once, without a look at the others.
    #[inline(always)]
    pub(crate) fn visit_in_reach(&self, mut found: impl FnMut(Code)) {
        let row = self.codes();
        let top = self.waste_len().checked_sub(1);
        if self.unknown > 0 {
            if let Some(code) = top.map(|top| row[top]).filter(|&code| code != UNKNOWN) {
                found(code);
            }
            return;
        }
        let next_pass = if self.redeals == Some(0) { row.len() } else { self.draw() - 1 };
        // Each pass reaches its first card, and then one for every draw.
        for mut place in [top.unwrap_or(self.draw() - 1), next_pass] {
            while let Some(&code) = row.get(place) {
                found(code);
                place += self.draw();
            }
        }
        if let Some(&last) = row.last() {
            found(last);
        }
    }

    /// The lengths that decide which cards drawing reaches.
    #[inline]
    fn drawing(&self) -> Drawing {
        Drawing::new(self.len(), self.waste_len(), self.draw())
    }

    /// The draws that bring the card at `place` to the top of the waste, if the passes left allow any.
    #[inline]
    pub(crate) fn draws_to(&self, place: usize) -> Option<Draws> {
        self.drawing().draws_to(place).filter(|draws| !draws.turns_over() || self.redeals != Some(0))
    }

    /// Draws up to the card at `place`, which is in reach, and takes it.
    #[inline]
    pub(crate) fn take(&mut self, place: usize) {
        debug_assert!(self.draws_to(place).is_some() && self.row[place] != UNKNOWN);
        if let Some(left) = self.redeals
            && self.drawing().draws_within_pass(place).is_none()
        {
            self.redeals = Some(left - 1);
        }
        self.row.copy_within(place + 1.., place);
        self.row.pop();
        self.cursor = place as u16;
    }

    /// The talon after one `d`, which draws cards or turns the waste over, if the passes left allow it.
    #[inline]
    pub(crate) fn after_draw(&self) -> Option<Self> {
        if self.waste_len() < self.len() {
            return Some(Self { cursor: (self.cursor + self.draw).min(self.len() as u16), ..self.clone() });
        }
        match self.redeals {
            Some(0) => None,
            redeals => Some(Self { cursor: 0, redeals: redeals.map(|left| left - 1), ..self.clone() }),
        }
    }

    /// Whether the top of the waste is unknown, and so is about to show.
    #[inline]
    pub(crate) fn is_showing(&self) -> bool {
        self.cursor > 0 && self.row[self.waste_len() - 1] == UNKNOWN
    }

    /// How many cards of the row count as seen once the waste has been looked at. With unlimited passes that
    /// is all of them, as the rest can be looked at for nothing.
    #[inline]
    fn len_in_sight(&self) -> usize {
        if self.redeals.is_none() { self.len() } else { self.waste_len() }
    }

    /// How many cards [`reveal`](Self::reveal) would name.
    #[inline]
    pub(crate) fn showing(&self) -> usize {
        self.row[..self.len_in_sight()].iter().filter(|&&code| code == UNKNOWN).count()
    }

    /// Names the unknown cards that are in sight, as the next of `codes`.
    pub(crate) fn reveal(&mut self, codes: impl Iterator<Item = Code>) {
        let in_sight = self.len_in_sight();
        let unknown = self.row[..in_sight].iter_mut().filter(|code| **code == UNKNOWN);
        // The row comes first in the zip, so that no code is taken and left unused.
        for (card, code) in unknown.zip(codes) {
            *card = code;
            self.unknown -= 1;
        }
    }
}
