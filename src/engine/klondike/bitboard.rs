//! Sets of standard cards, one bit each.
//!
//! Each suit has a *lane* of 16 bits, with its ace lowest. The lanes alternate in colour. So rotating by one
//! lane gives the other colour, and rotating by two gives each card's *twin*: the other card of its rank and
//! colour. A card's *parents* are the two cards that it can lie on, and it is their *child*.

use crate::cards::{Card, Suit};

/// A set of cards. A single card is a set of one.
pub(crate) type Cards = u64;

/// The four aces: the lowest bit of each lane.
pub(crate) const ACES: Cards = 0x0001_0001_0001_0001;
/// The four kings.
pub(crate) const KINGS: Cards = ACES << 12;
/// All 52 cards.
pub(crate) const DECK: Cards = ACES * 0x1FFF;
/// The bits of the first lane.
const LANE: Cards = 0xFFFF;
/// The top bit of each lane, which stops a borrow from leaving the lane.
const GUARDS: Cards = ACES << 15;
/// The lane of each of the standard deck's suits. It is its own inverse.
const LANES: [usize; 4] = [0, 1, 3, 2];

/// The set of one standard card.
#[inline]
pub(crate) fn bit(card: Card) -> Cards {
    1 << (16 * LANES[card.suit().index()] + card.rank().index())
}

/// The number of the lowest card's bit.
#[inline]
pub(crate) fn index(cards: Cards) -> usize {
    cards.trailing_zeros() as usize % 64
}

/// The suit of one card.
#[inline]
pub(crate) fn suit(card: Cards) -> Suit {
    Suit::new(LANES[index(card) / 16])
}

/// The rank of one card, from 0.
#[inline]
pub(crate) fn rank(card: Cards) -> usize {
    index(card) % 16
}

/// The card with the lowest bit, or nothing.
#[inline]
pub(crate) fn first(cards: Cards) -> Cards {
    cards & cards.wrapping_neg()
}

/// Each card of a set by itself, lowest bit first.
#[inline]
pub(crate) fn each(mut cards: Cards) -> impl Iterator<Item = Cards> {
    std::iter::from_fn(move || {
        let card = first(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

/// The cards of each lane, as the bits of their ranks.
#[inline]
pub(crate) fn lanes(cards: Cards) -> [u16; 4] {
    std::array::from_fn(|lane| (cards >> (16 * lane)) as u16)
}

/// Whether every card of `part` is in `whole`.
#[inline]
pub(crate) fn within(part: Cards, whole: Cards) -> bool {
    part & !whole == 0
}

/// The twin of each card.
#[inline]
pub(crate) fn twins(cards: Cards) -> Cards {
    cards.rotate_left(32)
}

/// The cards and their twins.
#[inline]
pub(crate) fn either_twin(cards: Cards) -> Cards {
    cards | twins(cards)
}

/// The cards whose twin is in the set too.
#[inline]
pub(crate) fn both_twins(cards: Cards) -> Cards {
    cards & twins(cards)
}

/// The cards that these pairs of twins can lie on.
#[inline]
pub(crate) fn parents_of(pairs: Cards) -> Cards {
    (pairs & !KINGS).rotate_left(17)
}

/// One of the two cards that a card can lie on. Its twin's is the other.
#[inline]
pub(super) fn first_parent(card: Cards) -> Cards {
    card.rotate_left(17)
}

/// The cards that can lie on these pairs of twins.
#[inline]
pub(crate) fn children_of(pairs: Cards) -> Cards {
    (pairs & !ACES).rotate_right(17)
}

/// Each suit from its ace up, as far as it has no gap: the most that these cards could put home.
#[inline]
pub(crate) fn from_aces(cards: Cards) -> Cards {
    cards & !(cards + ACES)
}

/// The card that each foundation takes next.
#[inline]
pub(crate) fn next_home(home: Cards) -> Cards {
    (home + ACES) & DECK
}

/// The top card of each foundation.
#[inline]
pub(crate) fn home_tops(home: Cards) -> Cards {
    home & !(home >> 1)
}

/// In each suit, the cards below the lowest of `cards`, or all if there is none.
#[inline]
pub(crate) fn below(cards: Cards) -> Cards {
    let guarded = cards | GUARDS;
    (guarded - ACES) & !guarded
}

/// One card and the lower cards of its suit.
#[inline]
pub(crate) fn down_to_ace(card: Cards) -> Cards {
    debug_assert!(card.is_power_of_two());
    (2 * card - 1) & LANE << (index(card) / 16 * 16)
}

/// How many kings a set has.
#[inline]
pub(crate) fn count_kings(cards: Cards) -> u8 {
    (((cards & KINGS) >> 12).wrapping_mul(ACES) >> 48) as u8
}

/// The cards that no win needs on a pile, if `home` can be put home: the other colour reaches two ranks
/// below them, and their twin's suit three. Their own suit is not looked at.
///
/// This is [`is_safe`](crate::engine::klondike_any::safe::is_safe) with the wide margin, for all cards at
/// once. A test compares the two at all heights of the foundations.
#[inline]
pub(crate) fn safe(home: Cards) -> Cards {
    let other_colour_is_ready = both_twins(home).rotate_left(18) | (ACES * 0b11);
    let twin_suit_is_ready = twins(home) << 3 | (ACES * 0b111);
    other_colour_is_ready & twin_suit_is_ready
}

/// The safe cards that the foundations take next, if `home` can be put home.
#[inline]
pub(crate) fn next_safe(home: Cards) -> Cards {
    next_home(home) & safe(home)
}
