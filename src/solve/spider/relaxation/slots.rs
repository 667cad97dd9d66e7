//! Sets of cards and grounds, with a bit for each. A rank has eight bits in a row, and the grounds come last.

use crate::engine::spider::PILES;

/// The number of a card, or of a pile's ground.
pub(super) type Slot = usize;
/// A set of [`Slot`]s.
pub(super) type Slots = u128;

/// The most ranks that a deck may have.
pub(super) const RANKS: usize = 13;
/// The most cards of one rank that it may have.
pub(super) const COPIES: usize = 8;
/// How many slots are for cards.
pub(super) const CARDS: usize = RANKS * COPIES;
/// How many slots there are.
pub(super) const SLOTS: usize = Slots::BITS as usize;
/// The first pile's ground. The slots before it are an empty rank, so that the highest cards have no parents.
const FIRST_GROUND: Slot = CARDS + COPIES;
/// The grounds of all the piles.
pub(super) const GROUNDS: Slots = ((1 << PILES) - 1) << FIRST_GROUND;

/// The set of each slot alone. Looking it up is quicker than shifting so wide a number.
static ALONE: [Slots; SLOTS] = {
    let mut sets = [0; SLOTS];
    let mut slot = 0;
    // A constant cannot be built by an iterator.
    while slot < SLOTS {
        sets[slot] = 1 << slot;
        slot += 1;
    }
    sets
};

/// The set of this slot alone.
#[inline]
pub(super) fn only(slot: Slot) -> Slots {
    ALONE[slot % SLOTS]
}

/// Whether `slots` has `slot`.
#[inline]
pub(super) fn has(slots: Slots, slot: Slot) -> bool {
    slots & only(slot) != 0
}

/// The lowest of these slots.
#[inline]
pub(super) fn lowest(slots: Slots) -> Option<Slot> {
    (slots != 0).then(|| slots.trailing_zeros() as Slot)
}

/// Each of these slots, the lowest first.
#[inline]
pub(super) fn each(mut slots: Slots) -> impl Iterator<Item = Slot> {
    std::iter::from_fn(move || lowest(slots).inspect(|_| slots &= slots - 1))
}

/// Those of these slots that pass a `test`.
#[inline]
pub(super) fn those(slots: Slots, test: impl Fn(Slot) -> bool) -> Slots {
    each(slots).filter(|&slot| test(slot)).map(only).sum()
}

/// The ground of a pile.
#[inline]
pub(super) fn ground(pile: usize) -> Slot {
    FIRST_GROUND + pile
}

/// The index of a card's rank. A ground counts as higher than any card.
#[inline]
pub(super) fn rank(slot: Slot) -> usize {
    slot / COPIES
}

/// The slots for the cards of one rank.
#[inline]
pub(super) fn of_rank(rank: usize) -> Slots {
    ((1 << COPIES) - 1) << (rank * COPIES)
}

/// The supports that a card fits.
#[inline]
pub(super) fn fitted_by(card: Slot) -> Slots {
    of_rank(rank(card) + 1) | GROUNDS
}

/// The cards that fit a support.
#[inline]
pub(super) fn fitting(support: Slot) -> Slots {
    if support >= FIRST_GROUND { !GROUNDS } else { of_rank(rank(support)) >> COPIES }
}

/// Some of the `supports` that a `card` fits, in few bits.
#[inline]
pub(super) fn packed(card: Slot, supports: Slots) -> u32 {
    let parents = (supports >> ((rank(card) + 1) * COPIES)) as u8;
    u32::from(parents) | ((supports >> FIRST_GROUND) as u32) << COPIES
}
