//! A pile as a linked list of runs. Each run holds the cost and the hash of everything under it, so a move
//! is scored and hashed without looking down the pile.

use super::cost::Costs;
use crate::engine::hash::fast_mix;
use crate::engine::spider::card::{self, PackedCard};

/// A run's index in its [`RunStore`](super::store::RunStore). A pile's id is that of its top run.
pub(crate) type RunId = u32;

/// The id of what lies under a pile, and so of an empty pile.
pub(crate) const GROUND: RunId = 0;

/// The cards at the top of a pile that move together, and a summary of the pile.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    /// The hash of the cards under the run.
    hash_below: u64,
    /// The hash of the cards under the pile's last break, which no reversible move changes.
    shape: u32,
    /// The run under this one.
    below: RunId,
    /// The cost of the pile, without what depends on this run's length or top card.
    base_cost: i32,
    /// The cost of the whole pile.
    cost: i32,
    /// The top card, which is the run's lowest.
    top: PackedCard,
    /// The number of cards; none for an empty pile.
    len: u16,
    /// How many cards of the pile lie face down.
    face_down: u16,
    /// How many breaks and face-down cards the pile has.
    breaks: u16,
}

impl Run {
    /// The run under this one.
    #[inline]
    pub(crate) fn below(&self) -> RunId {
        self.below
    }

    /// The cost of the whole pile.
    #[inline]
    pub(crate) fn cost(&self) -> i32 {
        self.cost
    }

    /// The top card, which is the run's lowest.
    #[inline]
    pub(crate) fn top(&self) -> PackedCard {
        self.top
    }

    /// The number of cards; none for an empty pile.
    #[inline]
    pub(crate) fn len(&self) -> u16 {
        self.len
    }

    /// The hash of the whole pile.
    #[inline]
    pub(crate) fn hash(&self) -> u64 {
        fast_mix(self.hash_below ^ (u64::from(self.top) << 16 | u64::from(self.len)))
    }

    /// A hash of the pile that reversible moves leave alone.
    #[inline]
    pub(crate) fn shape(&self) -> u32 {
        self.shape
    }

    /// How many cards of the pile lie face down.
    #[inline]
    pub(crate) fn face_down(&self) -> u16 {
        self.face_down
    }

    /// What tells this pile from every other in its store.
    #[inline]
    pub(super) fn identity(&self) -> (RunId, PackedCard, u16, u16) {
        (self.below, self.top, self.len, self.face_down)
    }

    /// Whether the card under this run lies face down. `below` is the run that holds that card.
    #[inline]
    pub(crate) fn hides(&self, below: &Self) -> bool {
        self.face_down > below.face_down
    }

    /// The pile once `count` cards have left this run, which must keep at least one.
    #[inline]
    pub(crate) fn without_cards(&self, costs: &Costs, count: u16) -> Self {
        self.resized(costs, self.top + count, self.len - count)
    }

    /// This pile, whose id is `id`, once a run of `len` cards that ends in `top` lies on it.
    #[inline(always)]
    pub(crate) fn with_cards(&self, costs: &Costs, id: RunId, top: PackedCard, len: u16) -> Self {
        let bottom = top + len - 1;
        let run = if self.len == 0 {
            Self { base_cost: costs.bottom_card(bottom), ..Self::default() }
        } else if card::joins(top, len, self.top) {
            return self.resized(costs, top, self.len + len);
        } else if card::fits(top, len, self.top) {
            self.start_run_above(costs, id, costs.other_suit(self.breaks))
        } else {
            self.start_run_above(costs, id, costs.rank_break(bottom, self.top, self.breaks)).marked_as_break()
        };
        run.resized(costs, top, len)
    }

    /// The same, where this pile's top card lies face down under the new run.
    pub(super) fn with_cards_hiding_top(&self, costs: &Costs, id: RunId, top: PackedCard, len: u16) -> Self {
        debug_assert_eq!(self.len, 1, "each face-down card is a run of its own");
        let cost = costs.face_down(self.face_down == 0, card::fits(top, len, self.top));
        let mut run = self.start_run_above(costs, id, cost);
        run.hash_below = fast_mix(!run.hash_below);
        run.face_down += 1;
        run.marked_as_break().resized(costs, top, len)
    }

    /// This run, grown or cut back to `len` cards that end in `top`.
    #[inline]
    fn resized(&self, costs: &Costs, top: PackedCard, len: u16) -> Self {
        debug_assert!(len > 0);
        let cost = self.base_cost - costs.run_gain(len) + costs.top_card(top);
        Self { top, len, cost, ..*self }
    }

    /// A new run on this pile, whose id is `id`, at this extra `cost`. It must be [resized](Self::resized)
    /// to get its cards.
    #[inline]
    fn start_run_above(&self, costs: &Costs, id: RunId, cost: i32) -> Self {
        let base_cost = self.base_cost - costs.run_gain(self.len) + cost;
        Self { hash_below: fast_mix(self.hash()), below: id, base_cost, ..*self }
    }

    /// This run, marked as one that cannot be put back once it has moved.
    #[inline]
    fn marked_as_break(self) -> Self {
        Self { shape: (self.hash_below >> 32) as u32, breaks: self.breaks + 1, ..self }
    }
}
