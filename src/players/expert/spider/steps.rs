//! Spider's steps: part of a chain goes to another pile, its runs waiting on the way wherever they can.

use super::stacks::{Base, EMPTY, Stacks};
use super::{PILES, Piles};
use crate::solve::spider::rank;

/// One step of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::players::expert) enum Step {
    /// From the first pile to the second, this many cards.
    Shift(u8, u8, u16),
    /// Deal a row.
    Deal,
}

impl Step {
    /// The step of `count` cards from one pile to another.
    #[inline]
    pub(super) fn shift(from: usize, to: usize, count: u16) -> Self {
        Self::Shift(from as u8, to as u8, count)
    }
}

/// The piles that are empty, and those that end in each rank.
pub(super) struct Targets {
    /// The rank of each pile's top card.
    ranks: [u16; PILES],
    /// The piles, a bit for each, by the last four bits of that rank.
    by_rank: [u16; 16],
    /// The empty piles, a bit for each.
    empty: u16,
}

impl Targets {
    /// The targets among `piles`.
    #[inline]
    pub(super) fn new(stacks: &Stacks, piles: &Piles) -> Self {
        let mut targets = Self { ranks: [0; PILES], by_rank: [0; 16], empty: 0 };
        // An empty pile has no rank to be found by.
        for (pile, &id) in piles.iter().enumerate() {
            targets.ranks[pile] = rank(stacks[id].top());
            targets.by_rank[usize::from(targets.ranks[pile] % 16)] |= u16::from(id != EMPTY) << pile;
            targets.empty |= u16::from(id == EMPTY) << pile;
        }
        targets
    }

    /// The piles whose top card has this rank.
    #[inline]
    pub(super) fn ending_in(&self, rank: u16) -> impl Iterator<Item = usize> {
        each_pile(self.by_rank[usize::from(rank % 16)]).filter(move |&pile| self.ranks[pile] == rank)
    }

    /// The empty piles.
    #[inline]
    pub(super) fn empty(&self) -> impl Iterator<Item = usize> + use<> {
        each_pile(self.empty)
    }

    /// How many runs can move as one to a card: each empty pile doubles it.
    #[inline]
    pub(super) fn capacity(&self) -> u32 {
        1 << self.empty.count_ones()
    }
}

/// The piles whose bits are set.
#[inline]
fn each_pile(mut piles: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let pile = (piles != 0).then(|| piles.trailing_zeros() as usize)?;
        piles &= piles - 1;
        Some(pile)
    })
}

/// Calls `found` with the target, the count and about the number of moves of each step from pile `from`.
///
/// A run is split only to join its own suit: splitting it to let it wait is part of a larger step.
#[inline]
pub(super) fn for_each_shift(
    stacks: &Stacks,
    piles: &Piles,
    targets: &Targets,
    from: usize,
    mut found: impl FnMut(usize, u16, u32),
) {
    let (mut above, mut runs, mut unparked, mut widest) = (0, 0, 0, 0);
    // Down the top chain. `unparked` runs lie between here and the last cut that has a card to wait on.
    for run in stacks.runs(piles[from]) {
        (runs, unparked) = (runs + 1, unparked + 1);
        widest = unparked.max(widest);
        if widest > targets.capacity() {
            return;
        }
        let (moves, mut can_wait) = (2 * runs - 1, false);
        for part in 1..=run.len() {
            let is_whole = part == run.len();
            if is_whole && 2 * widest <= targets.capacity() && run.base() != Base::Ground {
                targets.empty().take(1).for_each(|to| found(to, above + part, moves));
            }
            can_wait = false;
            for to in targets.ending_in(rank(run.top()) + part) {
                can_wait = true;
                if is_whole || stacks[piles[to]].top() == run.top() + part {
                    found(to, above + part, moves);
                }
            }
            unparked = if can_wait { 1 } else { unparked };
        }
        if run.base() != Base::Link {
            return;
        }
        (above, unparked) = (above + run.len(), unparked - u32::from(can_wait));
    }
}
