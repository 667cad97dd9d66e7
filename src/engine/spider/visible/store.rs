//! Every pile that a game has met. Equal piles have one id, so what is worked out about a pile is worked
//! out once.

use std::ops::Index;

use rustc_hash::FxHashMap;

use super::stack::{Stack, StackId};
use crate::engine::spider::card::{self, PackedCard};
use crate::engine::spider::piles::PILES;

/// A position's piles, from the left.
pub(crate) type StackPiles = [StackId; PILES];

/// Holds piles, and makes new ones as cards move.
#[derive(Debug)]
pub(crate) struct StackStore {
    /// Every pile, by its id. Those of face-down cards alone come first, so the id of each is its height.
    stacks: Vec<Stack>,
    /// The id of each other pile, by the pile under its top run, that run's top card and its length.
    ids: FxHashMap<u64, StackId>,
}

impl StackStore {
    /// A store for piles of up to this many face-down cards.
    pub(super) fn new(max_face_down: u16) -> Self {
        Self { stacks: (0..=max_face_down).map(Stack::all_face_down).collect(), ids: FxHashMap::default() }
    }

    /// The id of the pile of this many face-down cards and nothing else.
    #[inline]
    pub(super) fn all_face_down(&self, height: u16) -> StackId {
        let id = StackId::from(height);
        debug_assert!(self[id].len() == 0 && self[id].face_down() == height);
        id
    }

    /// How many piles it holds. Every id is below that.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.stacks.len()
    }

    /// The face-up runs of a pile, from the top down.
    #[inline]
    pub(crate) fn runs(&self, pile: StackId) -> impl Iterator<Item = &Stack> {
        std::iter::successors(Some(&self[pile]), |run| Some(&self[run.below()]))
            .take_while(|run| run.len() > 0)
    }

    /// How many cards lie in a pile, face up or down.
    #[inline]
    pub(super) fn height(&self, pile: StackId) -> usize {
        usize::from(self.runs(pile).map(Stack::len).sum::<u16>() + self[pile].face_down())
    }

    /// The pile once a run of `len` cards that ends in `top` lies on it.
    #[inline]
    pub(super) fn lay(&mut self, pile: StackId, top: PackedCard, len: u16) -> StackId {
        let onto = &self[pile];
        let joins = onto.len() > 0 && card::joins(top, len, onto.top());
        let (below, len) = if joins { (onto.below(), onto.len() + len) } else { (pile, len) };
        let key = u64::from(below) << 32 | u64::from(top) << 16 | u64::from(len);
        *self.ids.entry(key).or_insert_with(|| {
            self.stacks.push(self.stacks[below as usize].with_run(below, top, len));
            self.stacks.len() as StackId - 1
        })
    }

    /// The piles `from` and `onto` once `count` cards of the first one's top chain have gone to the second.
    #[inline]
    pub(super) fn shift(&mut self, from: StackId, onto: StackId, count: u16) -> (StackId, StackId) {
        let run = &self[from];
        let (below, top, len) = (run.below(), run.top(), run.len());
        debug_assert!(count <= run.chain_len());
        // The runs under the top one go first, so that it lands on them.
        let (left, onto) = match count.checked_sub(len) {
            None => (self.lay(below, top + count, len - count), onto),
            Some(0) => (below, onto),
            Some(more) => self.shift(below, onto, more),
        };
        (left, self.lay(onto, top, count.min(len)))
    }
}

impl Index<StackId> for StackStore {
    type Output = Stack;

    #[inline]
    fn index(&self, id: StackId) -> &Stack {
        &self.stacks[id as usize]
    }
}
