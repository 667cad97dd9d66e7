//! Piles as chains of runs. Equal piles have one id, so what is worked out about a pile is worked out once.

use std::ops::Index;

use rustc_hash::FxHashMap;

use crate::engine::hash::strong_mix;
use crate::solve::spider::{Face, rank, suit};

/// A pile's place among the [`Stacks`].
pub(super) type Id = u32;

/// The id of an empty pile.
pub(super) const EMPTY: Id = 0;

/// What a run lies on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Base {
    /// The table.
    #[default]
    Ground,
    /// A face-down card.
    FaceDown,
    /// A card that it does not fit.
    Break,
    /// A card one rank higher, of another suit.
    Link,
}

/// The top run of a pile, and a summary of the pile. A *chain* is runs that are linked to each other.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stack {
    /// The pile under the run.
    below: Id,
    /// The top card, which is the run's lowest.
    top: Face,
    /// The cards of the run. There are none if the pile is empty or a card is about to turn up.
    len: u16,
    /// How many cards lie face down.
    face_down: u16,
    /// What the run lies on.
    base: Base,
    /// What the top chain lies on.
    chain_base: Base,
    /// The cards of the top chain.
    chain_len: u16,
    /// Its runs.
    chain_runs: u16,
    /// The cards of the top chain and of the one under it, as [`bits`].
    near: [u64; 2],
    /// The pile's hash.
    hash: u64,
    /// A hash of all but the top chain, and of that chain's first card. Reversible moves leave it alone.
    shape: u64,
    /// How many runs the pile has.
    runs: u16,
}

/// A run's cards, with 16 bits for each suit. Larger decks wrap round, which only blurs a feature.
#[inline]
pub(super) fn bits(top: Face, len: u16) -> u64 {
    u64::from(((1_u32 << len.min(16)) - 1) as u16 & (u16::MAX >> (rank(top) % 16)))
        << (suit(top) % 4 * 16 + usize::from(rank(top) % 16))
}

impl Stack {
    /// The pile under the run.
    #[inline]
    pub(super) fn below(&self) -> Id {
        self.below
    }

    /// The top card.
    #[inline]
    pub(super) fn top(&self) -> Face {
        self.top
    }

    /// The cards of the run.
    #[inline]
    pub(super) fn len(&self) -> u16 {
        self.len
    }

    /// How many cards lie face down.
    #[inline]
    pub(super) fn face_down(&self) -> u16 {
        self.face_down
    }

    /// What the run lies on.
    #[inline]
    pub(super) fn base(&self) -> Base {
        self.base
    }

    /// What the top chain lies on, its cards and its runs.
    #[inline]
    pub(super) fn chain(&self) -> (Base, u16, u16) {
        (self.chain_base, self.chain_len, self.chain_runs)
    }

    /// The cards of the top chain and of the one under it.
    #[inline]
    pub(super) fn near(&self) -> [u64; 2] {
        self.near
    }

    /// The pile's hash.
    #[inline]
    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    /// A hash that reversible moves leave alone.
    #[inline]
    pub(super) fn shape(&self) -> u64 {
        self.shape
    }

    /// How many runs the pile has.
    #[inline]
    pub(super) fn runs(&self) -> u16 {
        self.runs
    }

    /// Whether a card is about to turn up.
    #[inline]
    pub(super) fn is_turning(&self) -> bool {
        self.len == 0 && self.face_down > 0
    }

    /// The pile once a run lies on this one, whose id is `below`, without joining it.
    fn under(&self, below: Id, top: Face, len: u16, hash: u64) -> Self {
        let base = match self.len {
            0 if self.face_down == 0 => Base::Ground,
            0 => Base::FaceDown,
            _ if rank(top) + len == rank(self.top) => Base::Link,
            _ => Base::Break,
        };
        let (cards, run) =
            (bits(top, len), Self { below, top, len, base, hash, runs: self.runs + 1, ..*self });
        if base == Base::Link {
            let near = [self.near[0] | cards, self.near[1]];
            Self { chain_len: self.chain_len + len, chain_runs: self.chain_runs + 1, near, ..run }
        } else {
            let shape = strong_mix(self.hash ^ u64::from(top + len));
            Self {
                shape,
                chain_base: base,
                chain_len: len,
                chain_runs: 1,
                near: [cards, self.near[0]],
                ..run
            }
        }
    }
}

/// Every pile that has been met.
#[derive(Debug)]
pub(super) struct Stacks {
    /// The piles. Those of face-down cards alone come first, so that the id of each is its height.
    stacks: Vec<Stack>,
    /// The id of each, by the pile under its top run, that run's top card and its length.
    ids: FxHashMap<u64, Id>,
}

impl Stacks {
    /// The piles of up to this many face-down cards and nothing else.
    pub(super) fn new(face_down: u16) -> Self {
        let bare =
            |face_down: u16| Stack { face_down, hash: strong_mix(face_down.into()), ..Stack::default() };
        Self { stacks: (0..=face_down).map(bare).collect(), ids: FxHashMap::default() }
    }

    /// How many piles there are.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.stacks.len()
    }

    /// The runs of a pile, from the top down.
    #[inline]
    pub(super) fn runs(&self, id: Id) -> impl Iterator<Item = &Stack> {
        std::iter::successors(Some(&self[id]), |run| Some(&self[run.below])).take_while(|run| run.len > 0)
    }

    /// The pile once `len` cards of one suit that end in `top` lie on it.
    #[inline]
    pub(super) fn laid(&mut self, id: Id, top: Face, len: u16) -> Id {
        let onto = &self[id];
        let (below, len) =
            if onto.len > 0 && top + len == onto.top { (onto.below, onto.len + len) } else { (id, len) };
        let (stacks, run) = (&mut self.stacks, u64::from(top) << 16 | u64::from(len));
        *self.ids.entry(u64::from(below) << 32 | run).or_insert_with(|| {
            let under = &stacks[below as usize];
            stacks.push(under.under(below, top, len, strong_mix(under.hash ^ run)));
            stacks.len() as Id - 1
        })
    }

    /// The two piles once `count` cards of the top chain of `from` have gone to `onto`.
    #[inline]
    pub(super) fn shifted(&mut self, from: Id, onto: Id, count: u16) -> (Id, Id) {
        let Stack { below, top, len, .. } = self[from];
        let (left, onto) = match count.checked_sub(len) {
            None => (self.laid(below, top + count, len - count), onto),
            Some(0) => (below, onto),
            Some(more) => self.shifted(below, onto, more),
        };
        (left, self.laid(onto, top, count.min(len)))
    }
}

impl Index<Id> for Stacks {
    type Output = Stack;

    #[inline]
    fn index(&self, id: Id) -> &Stack {
        &self.stacks[id as usize]
    }
}
