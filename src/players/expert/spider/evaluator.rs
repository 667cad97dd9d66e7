//! Valuing Spider positions with the net.
//!
//! A node's *sum* holds the features of its piles and those that the whole search shares. Each pile's part is
//! worked out once in a search, so a move costs only taking out two piles and putting in two.

use super::features::FeatureContext;
use crate::engine::spider::PackedMove;
use crate::engine::spider::visible::{StackId, StackStore, VisibleState};
use crate::players::expert::net::{Feature, Net, Sum};
use crate::rules::{SpiderRules, View};

/// Where a pile's sum is kept.
#[derive(Clone, Copy, Default)]
struct SumSlot {
    /// The number of the last search that met the pile. The sum is stale in any other.
    search: u32,
    /// The sum's index among those of that search.
    index: u32,
}

/// The net, and the sums that it has made in the present search.
pub(super) struct Evaluator<'a> {
    /// Gives each feature its row.
    net: &'a Net,
    /// What the features depend on besides a node's piles.
    context: FeatureContext,
    /// The sum of the features that all the nodes of this search share.
    shared: Sum,
    /// The sums of the piles that this search has met.
    pile_sums: Vec<Sum>,
    /// For each pile of the store, by its id, where its sum is.
    slots: Vec<SumSlot>,
    /// The number of the present search, from 1.
    search: u32,
}

impl<'a> Evaluator<'a> {
    /// An evaluator for the game of `view`.
    pub(super) fn new(view: &View<'_>, rules: SpiderRules, net: &'a Net) -> Self {
        let context = FeatureContext::new(view, rules);
        Self { net, context, shared: Sum::ZERO, pile_sums: Vec::new(), slots: Vec::new(), search: 0 }
    }

    /// The net.
    pub(super) fn net(&self) -> &'a Net {
        self.net
    }

    /// Starts a search from `root`. Other cards are in sight than in the last, so every sum is stale.
    pub(super) fn begin(&mut self, stacks: &StackStore, root: &VisibleState) {
        self.context.count_cards_in_sight(stacks, root);
        self.search += 1;
        self.pile_sums.clear();
        self.shared = Sum::ZERO;
        self.context.shared_features(|feature| self.net.add(&mut self.shared, feature));
    }

    /// Tells `found` every feature of a node, and gives its head.
    pub(super) fn features(
        &self,
        stacks: &StackStore,
        node: &VisibleState,
        mut found: impl FnMut(Feature),
    ) -> Feature {
        self.context.shared_features(&mut found);
        // The same features as in a node's sum, in the same order.
        for &pile in node.piles() {
            self.context.pile_features(stacks, pile, &mut found);
        }
        self.context.table_features(stacks, node, found)
    }

    /// The sum of a node.
    #[inline]
    pub(super) fn sum(&mut self, stacks: &StackStore, node: &VisibleState) -> Sum {
        let mut sum = self.shared;
        // Each pile adds its part.
        for &pile in node.piles() {
            sum.add(self.pile_sum(stacks, pile));
        }
        sum
    }

    /// The sum of `next`, which the shift `mv` reached from `node`, given the `sum` of `node`.
    #[inline(always)]
    pub(super) fn sum_after(
        &mut self,
        stacks: &StackStore,
        sum: &Sum,
        node: &VisibleState,
        next: &VisibleState,
        mv: PackedMove,
    ) -> Sum {
        let mut sum = *sum;
        // The old pile goes out, and the new one comes in.
        for pile in [mv.source(), mv.target()] {
            sum.subtract(self.pile_sum(stacks, node.piles()[pile]));
            sum.add(self.pile_sum(stacks, next.piles()[pile]));
        }
        sum
    }

    /// The log-odds of winning from a node that has this sum.
    #[inline]
    pub(super) fn log_odds(&self, stacks: &StackStore, node: &VisibleState, sum: &Sum) -> f32 {
        let mut sum = *sum;
        let head = self.context.table_features(stacks, node, |feature| self.net.add(&mut sum, feature));
        self.net.log_odds(&sum, head)
    }

    /// The sum of one pile's features.
    #[inline(always)]
    fn pile_sum(&mut self, stacks: &StackStore, pile: StackId) -> &Sum {
        debug_assert!(self.search > 0, "a search has begun");
        let index = match self.slots.get(pile as usize) {
            Some(slot) if slot.search == self.search => slot.index,
            _ => self.add_pile_sum(stacks, pile),
        };
        &self.pile_sums[index as usize]
    }

    /// Sums a pile that this search has not met, and gives the sum's index.
    fn add_pile_sum(&mut self, stacks: &StackStore, pile: StackId) -> u32 {
        let mut sum = Sum::ZERO;
        self.context.pile_features(stacks, pile, |feature| self.net.add(&mut sum, feature));
        let index = self.pile_sums.len() as u32;
        self.pile_sums.push(sum);
        self.slots.resize(stacks.len(), SumSlot::default());
        self.slots[pile as usize] = SumSlot { search: self.search, index };
        index
    }
}
