//! The joins that a position offers: now, once a run has moved, and once the next row is dealt.

use super::terms::{CardSet, PAIRING_COUNT, Term, only, pairing_term};
use crate::engine::spider::card::PackedCard;

/// The bits of one suit in a [`CardSet`].
const SUIT: CardSet = 0xFFFF;

/// The cards that some runs end in, and those that they would join.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ends {
    /// The runs' top cards.
    offered: CardSet,
    /// The cards that come next above their highest.
    wanted: CardSet,
}

impl Ends {
    /// The ends of a run of `len` cards that ends in `top`.
    #[inline(always)]
    pub(super) fn of_run(top: PackedCard, len: u16) -> Self {
        Self { offered: only(top), wanted: only(top + len) }
    }

    /// The ends of these runs and of the `other`s.
    #[inline(always)]
    pub(super) fn with(self, other: Self) -> Self {
        Self { offered: self.offered | other.offered, wanted: self.wanted | other.wanted }
    }
}

/// The ranks of a set of cards.
#[inline(always)]
fn ranks(cards: CardSet) -> CardSet {
    let halves = cards | cards >> 32;
    (halves | halves >> 16) & SUIT
}

/// Tells `found` the terms for how the `top` runs of the piles, those `under` them and the `next` row pair up.
#[inline(always)]
pub(super) fn pairing_terms(top: Ends, under: Ends, next: Ends, found: &mut impl FnMut(Term)) {
    let pairings: [CardSet; PAIRING_COUNT] = [
        top.wanted & top.offered,
        ranks(top.wanted) & ranks(top.offered),
        top.wanted & under.offered,
        under.wanted & top.offered,
        under.wanted & under.offered,
        top.wanted & next.offered,
        next.wanted & top.offered,
        ranks(top.wanted & !(top.offered | under.offered)),
    ];
    // Each pairing has a term for each count.
    for (pairing, cards) in pairings.into_iter().enumerate() {
        found(pairing_term(pairing, cards.count_ones()));
    }
}
