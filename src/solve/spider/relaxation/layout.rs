//! What no move changes: each card's slot and suit, and where it was dealt.

use super::slots::{self, CARDS, COPIES, RANKS, Slot, Slots, has, only};
use super::suits::Suits;
use crate::cards::Card;
use crate::engine::spider::PILES;
use crate::rules::{Position, SpiderRules};

/// The cards of one position, numbered.
#[derive(Debug)]
pub(in crate::solve::spider) struct Layout {
    /// Which Spider game is played.
    rules: SpiderRules,
    /// The suit of each card.
    suits: Suits,
    /// The cards that are the highest of their suits.
    suit_heads: Slots,
    /// The cards of each pile, from the bottom up, and then those that the stock has for it.
    columns: [Vec<Slot>; PILES],
    /// The column of each card.
    column_of: [u8; CARDS],
    /// The cards of each row of the stock, the next first.
    rows: Vec<Slots>,
    /// The cards of all the rows.
    stock: Slots,
}

impl Layout {
    /// Numbers the cards of a position, if the slots are enough for them.
    pub(in crate::solve::spider) fn new(position: &Position, rules: SpiderRules) -> Option<Self> {
        let mut cards = [None; CARDS];
        let mut columns: [Vec<Slot>; PILES] = Default::default();
        // The piles list their cards from the top down.
        for (column, pile) in columns.iter_mut().zip(position.piles()) {
            let top_first = pile.face_up().iter().chain(pile.face_down().iter().flatten());
            *column = top_first.map(|&card| take_slot(&mut cards, card)).collect::<Option<_>>()?;
            column.reverse();
        }
        let stock = position.stock().iter().flatten();
        let stock: Vec<Slot> = stock.map(|&card| take_slot(&mut cards, card)).collect::<Option<_>>()?;
        stock.iter().enumerate().for_each(|(place, &slot)| columns[place % PILES].push(slot));
        let rows: Vec<Slots> = stock.chunks(PILES).map(|row| row.iter().copied().map(only).sum()).collect();
        let those =
            |test: &dyn Fn(Card) -> bool| slots::those(only(CARDS) - 1, |slot| cards[slot].is_some_and(test));
        let deck = position.game().deck();
        let mut layout = Self {
            rules,
            suits: Suits::new(deck.suits().map(|suit| those(&|card| card.suit() == suit))),
            suit_heads: those(&|card| card.rank().index() + 1 == deck.suit_len(card.suit())),
            columns,
            column_of: [0; CARDS],
            stock: rows.iter().sum(),
            rows,
        };
        // Each card notes its column.
        for (pile, column) in (0..).zip(&layout.columns) {
            column.iter().for_each(|&card| layout.column_of[card] = pile);
        }
        Some(layout)
    }

    /// Which Spider game is played.
    #[inline]
    pub(super) fn rules(&self) -> SpiderRules {
        self.rules
    }

    /// All the cards of a card's suit. A ground has none.
    #[inline]
    pub(super) fn suit_of(&self, slot: Slot) -> Slots {
        self.suits.like(slot)
    }

    /// The suit of each card.
    pub(super) fn suits(&self) -> &Suits {
        &self.suits
    }

    /// The slots of a card's rank that head a suit if it does, and else those that do not.
    #[inline]
    pub(super) fn kind_of(&self, card: Slot) -> Slots {
        let heads = if has(self.suit_heads, card) { self.suit_heads } else { !self.suit_heads };
        heads & slots::of_rank(slots::rank(card))
    }

    /// The cards that are the highest of their suits.
    #[inline]
    pub(super) fn suit_heads(&self) -> Slots {
        self.suit_heads
    }

    /// The cards of each row of the stock, the next first.
    #[inline]
    pub(super) fn rows(&self) -> &[Slots] {
        &self.rows
    }

    /// The cards of all the rows.
    #[inline]
    pub(super) fn stock(&self) -> Slots {
        self.stock
    }

    /// The cards of a pile, from the bottom up, and then those that the stock has for it.
    pub(super) fn column(&self, pile: usize) -> &[Slot] {
        &self.columns[pile]
    }

    /// The other `anchors` in the pile of an open `anchor`, from the top down.
    #[inline]
    pub(super) fn anchors_under(&self, anchor: Slot, anchors: Slots) -> impl Iterator<Item = Slot> {
        let column = self.column(self.column_of[anchor].into());
        column.iter().rev().copied().filter(move |&card| card != anchor && has(anchors, card))
    }

    /// What carries the loose cards under an open `anchor`: the next of the `anchors`, or else the ground.
    #[inline]
    pub(super) fn base_under(&self, anchor: Slot, anchors: Slots) -> Slot {
        self.anchors_under(anchor, anchors).next().unwrap_or(slots::ground(self.column_of[anchor].into()))
    }
}

/// Gives a card the first slot of its rank that is still empty among `cards`, if there is one.
fn take_slot(cards: &mut [Option<Card>; CARDS], card: Card) -> Option<Slot> {
    let rank = Some(card.rank().index()).filter(|&rank| rank < RANKS)?;
    let slot = (rank * COPIES..(rank + 1) * COPIES).find(|&slot| cards[slot].is_none())?;
    cards[slot] = Some(card);
    Some(slot)
}
