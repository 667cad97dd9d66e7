//! One pile as a fair player sees it: its top run, a link to the rest, and a summary of the whole.

use crate::engine::hash::strong_mix;
use crate::engine::spider::card::{self, PackedCard, rank, suit};

/// A pile's index in its [`StackStore`](super::store::StackStore).
pub(crate) type StackId = u32;

/// The id of an empty pile.
pub(crate) const EMPTY: StackId = 0;

/// What a run or a chain lies on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Base {
    /// Nothing: it is the bottom of its pile.
    #[default]
    Ground,
    /// A face-down card.
    FaceDown,
    /// A card that it does not fit.
    Break,
    /// A card one rank higher, of another suit. A chain goes on through it, so only a run lies on one.
    Link,
}

/// The top run of a pile, and a summary of the pile.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stack {
    /// The pile under the run.
    below: StackId,
    /// The top card, which is the run's lowest.
    top: PackedCard,
    /// The number of cards in the run. It is 0 if the pile is empty or a card is about to turn up.
    len: u16,
    /// How many cards lie face down.
    face_down: u16,
    /// What the run lies on.
    base: Base,
    /// What the top chain lies on.
    chain_base: Base,
    /// The number of cards in the top chain.
    chain_len: u16,
    /// The number of runs in the top chain.
    chain_runs: u16,
    /// The cards of the top chain and those of the chain under it, as [`card_bits`].
    chain_cards: [u64; 2],
    /// The hash of the whole pile.
    hash: u64,
    /// A hash of all but the top chain, and of that chain's first card. Reversible moves leave it alone.
    shape: u64,
    /// How many runs lie face up in the pile.
    run_count: u16,
}

/// A run's cards as a set, with 16 bits for each of four suits. Larger decks wrap round, so the set serves
/// only for estimates.
#[inline]
pub(crate) fn card_bits(top: PackedCard, len: u16) -> u64 {
    let lowest = rank(top) % 16;
    let cards = ((1_u32 << len.min(16)) - 1) as u16 & (u16::MAX >> lowest);
    u64::from(cards) << (suit(top) % 4 * 16 + usize::from(lowest))
}

impl Stack {
    /// A pile of this many face-down cards and nothing else.
    pub(super) fn all_face_down(face_down: u16) -> Self {
        Self { face_down, hash: strong_mix(face_down.into()), ..Self::default() }
    }

    /// The pile under the run.
    #[inline]
    pub(crate) fn below(&self) -> StackId {
        self.below
    }

    /// The top card, which is the run's lowest.
    #[inline]
    pub(crate) fn top(&self) -> PackedCard {
        self.top
    }

    /// The number of cards in the run. It is 0 if the pile is empty or a card is about to turn up.
    #[inline]
    pub(crate) fn len(&self) -> u16 {
        self.len
    }

    /// How many cards lie face down.
    #[inline]
    pub(crate) fn face_down(&self) -> u16 {
        self.face_down
    }

    /// What the run lies on.
    #[inline]
    pub(crate) fn base(&self) -> Base {
        self.base
    }

    /// What the top chain lies on.
    #[inline]
    pub(crate) fn chain_base(&self) -> Base {
        self.chain_base
    }

    /// The number of cards in the top chain.
    #[inline]
    pub(crate) fn chain_len(&self) -> u16 {
        self.chain_len
    }

    /// The number of runs in the top chain.
    #[inline]
    pub(crate) fn chain_runs(&self) -> u16 {
        self.chain_runs
    }

    /// The cards of the top chain and those of the chain under it, as [`card_bits`].
    #[inline]
    pub(crate) fn chain_cards(&self) -> [u64; 2] {
        self.chain_cards
    }

    /// The hash of the whole pile.
    #[inline]
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// A hash that reversible moves leave alone.
    #[inline]
    pub(crate) fn shape(&self) -> u64 {
        self.shape
    }

    /// How many runs lie face up in the pile.
    #[inline]
    pub(crate) fn run_count(&self) -> u16 {
        self.run_count
    }

    /// Whether a card is about to turn up.
    #[inline]
    pub(crate) fn is_turning(&self) -> bool {
        self.len == 0 && self.face_down > 0
    }

    /// This pile, whose id is `id`, once a run that does not join its top run lies on it.
    pub(super) fn with_run(&self, id: StackId, top: PackedCard, len: u16) -> Self {
        debug_assert!(len > 0 && (self.len == 0 || !card::joins(top, len, self.top)));
        let base = match self.len {
            0 if self.face_down == 0 => Base::Ground,
            0 => Base::FaceDown,
            _ if card::fits(top, len, self.top) => Base::Link,
            _ => Base::Break,
        };
        let hash = strong_mix(self.hash ^ (u64::from(top) << 16 | u64::from(len)));
        let mut stack = Self { below: id, top, len, base, hash, run_count: self.run_count + 1, ..*self };
        if base == Base::Link {
            // The top chain grows.
            stack.chain_len += len;
            stack.chain_runs += 1;
            stack.chain_cards[0] |= card_bits(top, len);
        } else {
            // The run starts a new chain.
            stack.shape = strong_mix(self.hash ^ u64::from(top + len));
            stack.chain_base = base;
            stack.chain_len = len;
            stack.chain_runs = 1;
            stack.chain_cards = [card_bits(top, len), self.chain_cards[0]];
        }
        stack
    }
}
