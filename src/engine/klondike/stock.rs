//! The stock and the waste as one row of cards. A state's cursor divides the row between them.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::bitboard::{self, Cards};
use crate::engine::klondike_any::{Drawing, Draws};

/// The waste and the stock of the first position, in the order in which a pass draws them. Cards that are
/// taken later keep their places in the row, and are skipped.
#[derive(Clone, Debug)]
pub(crate) struct Stock {
    /// The cards, first drawn first.
    row: ArrayVec<Cards, 52>,
    /// Each card's place in the row, by its bit.
    places: [u8; 64],
    /// The cards before each place, the one past the last included.
    before: [Cards; 53],
    /// All the cards of the row, as a set.
    cards: Cards,
    /// How many cards are drawn at a time.
    draw: usize,
    /// Whether the waste may be turned over as often as a win could need.
    is_endless: bool,
}

impl Stock {
    /// The stock of these cards, first drawn first.
    pub(super) fn new(row: impl Iterator<Item = Cards>, draw: usize, is_endless: bool) -> Self {
        let row: ArrayVec<Cards, 52> = row.collect();
        let mut places = [0; 64];
        let mut before = [0; 53];
        // Index the row both ways.
        for (place, &card) in row.iter().enumerate() {
            places[bitboard::index(card)] = place as u8;
            before[place + 1] = before[place] | card;
        }
        Self { cards: before[row.len()], row, places, before, draw, is_endless }
    }

    /// All the cards of the row, taken or not.
    #[inline]
    pub(crate) fn cards(&self) -> Cards {
        self.cards
    }

    /// A card's place in the row, which is where the cursor stands once the card is taken.
    #[inline]
    pub(crate) fn place(&self, card: Cards) -> u8 {
        self.places[bitboard::index(card)]
    }

    /// The cards that are in the waste, or were taken from it, when the cursor stands here.
    #[inline]
    pub(crate) fn waste(&self, cursor: u8) -> Cards {
        self.before[usize::from(cursor)]
    }

    /// How many cards are drawn at a time.
    #[inline]
    pub(crate) fn draw(&self) -> usize {
        self.draw
    }

    /// Whether the waste may be turned over as often as a win could need.
    #[inline]
    pub(crate) fn is_endless(&self) -> bool {
        self.is_endless
    }

    /// Whether every card can be reached at any time, whatever has been taken.
    #[inline]
    pub(crate) fn is_unordered(&self) -> bool {
        self.is_endless && self.draw == 1
    }

    /// The cards that drawing can bring to the top of the waste, now that those in `taken` are gone.
    /// With limited passes, that is without turning the waste over.
    ///
    /// This is the rule of [`Drawing`] for all cards at once, without a division or a branch. A test compares
    /// the two.
    #[inline]
    pub(crate) fn reach(&self, taken: Cards, cursor: u8) -> Cards {
        if self.is_unordered() {
            return self.cards & !taken;
        }
        // Counts a card that is still there into the present draw, and gives the card if it ends that draw.
        let count = |card: Cards, drawn: &mut usize| {
            *drawn += usize::from(card != 0);
            let ends_draw = *drawn == self.draw;
            *drawn *= usize::from(!ends_draw);
            card * Cards::from(ends_draw)
        };
        let (waste, stock) = self.row.split_at(self.row.len().min(cursor.into()));
        let has_next_pass = Cards::from(self.is_endless);
        let mut reach = 0;
        let mut last = 0;
        let mut in_next_pass = 0;
        // The waste comes round again in the next pass, and its top card can be played now.
        for card in waste.iter().map(|card| card & !taken) {
            reach |= count(card, &mut in_next_pass) * has_next_pass;
            last = if card == 0 { last } else { card };
        }
        reach |= last;
        let mut in_this_pass = 0;
        // The stock is drawn in both passes, and a short last draw ends on its last card.
        for card in stock.iter().map(|card| card & !taken) {
            reach |= (count(card, &mut in_next_pass) * has_next_pass) | count(card, &mut in_this_pass);
            last = if card == 0 { last } else { card };
        }
        reach | last
    }

    /// The cards outside `taken` that drawing might reach, if each `optional` one of those taken may still be in the
    /// row, and may leave it at any time. A test holds it to [`reach`](Self::reach).
    #[inline]
    pub(crate) fn reach_with_optional(&self, taken: Cards, optional: Cards, cursor: u8) -> Cards {
        if self.is_unordered() {
            return self.cards & !taken;
        }
        let any_number = (1 << self.draw) - 1;
        // How many cards the present draw may have so far, with a bit for each number.
        let mut drawn = u32::from(self.is_endless);
        let mut last = 0;
        let mut reach = 0;
        // A draw may begin at the cursor, and wherever an optional card was taken. The card before it then shows.
        for (place, &card) in self.row.iter().enumerate() {
            if place == usize::from(cursor) {
                reach |= last;
                drawn |= 1;
            }
            let one_more = (drawn << 1 | drawn >> (self.draw - 1)) & any_number;
            let is_optional = card & optional != 0 && drawn != 0;
            let certain = card & !taken;
            reach |= (certain * Cards::from(one_more & 1)) | (last * Cards::from(is_optional));
            drawn = select_unpredictable(
                certain != 0,
                one_more,
                drawn | ((one_more | 1) * u32::from(is_optional)),
            );
            last = select_unpredictable(certain != 0, certain, last);
            if drawn == any_number {
                return reach | (self.cards & !self.before[place + 1] & !taken);
            }
        }
        reach | last
    }

    /// The draws that bring `card` to the top of the waste, in this pass or the next, if any do.
    #[inline]
    pub(super) fn draws_to(&self, card: Cards, taken: Cards, cursor: u8) -> Option<Draws> {
        debug_assert!(card & self.cards & !taken != 0, "the card is still in the row");
        let left = |cards: Cards| (cards & !taken).count_ones() as usize;
        let drawing = Drawing::new(left(self.cards), left(self.waste(cursor)), self.draw);
        drawing.draws_to(left(self.waste(self.place(card))))
    }
}
