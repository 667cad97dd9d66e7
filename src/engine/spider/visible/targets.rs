//! Where cards can go in one position.

use super::stack::EMPTY;
use super::store::{StackPiles, StackStore};
use crate::engine::spider::card::rank;
use crate::engine::spider::piles::{PILES, set_bits};

/// The piles that are empty, and those that end in each rank.
pub(super) struct Targets {
    /// The rank of each pile's top card.
    ranks: [u16; PILES],
    /// The piles that have cards, a bit for each, by the last four bits of that rank.
    by_rank: [u16; 16],
    /// The empty piles, a bit for each.
    empty: u16,
}

impl Targets {
    /// The targets among `piles`.
    #[inline]
    pub(super) fn new(stacks: &StackStore, piles: &StackPiles) -> Self {
        let mut targets = Self { ranks: [0; PILES], by_rank: [0; 16], empty: 0 };
        // Each pile is filed under its top rank, or as empty.
        for (pile, &id) in piles.iter().enumerate() {
            targets.ranks[pile] = rank(stacks[id].top());
            targets.by_rank[usize::from(targets.ranks[pile] % 16)] |= u16::from(id != EMPTY) << pile;
            targets.empty |= u16::from(id == EMPTY) << pile;
        }
        targets
    }

    /// The piles whose top card has this rank, from the left.
    #[inline]
    pub(super) fn ending_in(&self, rank: u16) -> impl Iterator<Item = usize> {
        set_bits(self.by_rank[usize::from(rank % 16)].into()).filter(move |&pile| self.ranks[pile] == rank)
    }

    /// The empty piles, from the left.
    #[inline]
    pub(super) fn empty(&self) -> impl Iterator<Item = usize> + use<> {
        set_bits(self.empty.into())
    }

    /// How many runs can move as one onto a card: each empty pile doubles it.
    #[inline]
    pub(super) fn capacity(&self) -> u32 {
        1 << self.empty.count_ones()
    }
}
