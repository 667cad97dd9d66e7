//! A Spider card in sixteen bits, and which cards may lie on which.
//!
//! A run is given as its `top` card, which is its lowest, and its `len`.

use crate::cards::{Card, Deck};

/// A card as its suit above ten bits of rank, so that the next card up in a suit is the next number.
pub(crate) type PackedCard = u16;

/// How many bits of a packed card hold its rank.
const RANK_BITS: u32 = 10;
const _: () = assert!(Deck::MAX_CARDS < 1 << RANK_BITS);

/// Packs a card of any deck.
#[inline]
pub(crate) fn pack(card: Card) -> PackedCard {
    debug_assert!(card.suit().index() < 1 << (PackedCard::BITS - RANK_BITS));
    (card.suit().index() << RANK_BITS | card.rank().index()) as PackedCard
}

/// The index of a card's rank, from 0 for the lowest.
#[inline]
pub(crate) fn rank(card: PackedCard) -> u16 {
    card % (1 << RANK_BITS)
}

/// The index of a card's suit in its deck.
#[inline]
pub(crate) fn suit(card: PackedCard) -> usize {
    usize::from(card >> RANK_BITS)
}

/// The rank that a run may lie on: one above that of its highest card.
#[inline]
pub(crate) fn parent_rank(top: PackedCard, len: u16) -> u16 {
    rank(top) + len
}

/// Whether a run may lie on the card `onto`, of any suit.
#[inline]
pub(crate) fn fits(top: PackedCard, len: u16, onto: PackedCard) -> bool {
    parent_rank(top, len) == rank(onto)
}

/// Whether a run fits the card `onto` and is of its suit, so that the two become one run.
#[inline]
pub(crate) fn joins(top: PackedCard, len: u16, onto: PackedCard) -> bool {
    top + len == onto
}

/// The one number of cards from the top of a run that [`fits`] the card `onto`, if the run has so many.
#[inline]
pub(crate) fn fitting_count(top: PackedCard, len: u16, onto: PackedCard) -> Option<u16> {
    let count = rank(onto).wrapping_sub(rank(top));
    // One comparison tests that the count is from 1 to `len`.
    (count.wrapping_sub(1) < len).then_some(count)
}
