//! Judging Spider positions. A pile's features are summed once in a search, so a step costs two piles' sums.

use super::Node;
use super::features::Context;
use super::stacks::{Id, Stacks};
use crate::players::expert::net::{Accumulator, Feature, Net};

/// The net, and the sums that it has made in the present search.
pub(super) struct Judge<'a> {
    /// The evaluation.
    net: &'a Net,
    /// What stays the same through a search.
    context: Context,
    /// The sum of the features that all its nodes share.
    shared: Accumulator,
    /// The sums of the piles that it has met.
    sums: Vec<Accumulator>,
    /// For each pile, the last search that met it and the place of its sum there.
    summed: Vec<(u32, u32)>,
    /// The number of this search.
    search: u32,
}

impl<'a> Judge<'a> {
    /// A judge for games in this context.
    pub(super) fn new(net: &'a Net, context: Context) -> Self {
        Self { net, context, shared: Accumulator::ZERO, sums: Vec::new(), summed: Vec::new(), search: 0 }
    }

    /// What stays the same through a search.
    #[inline]
    pub(super) fn context(&self) -> &Context {
        &self.context
    }

    /// Starts a search from `root`.
    pub(super) fn begin(&mut self, stacks: &Stacks, root: &Node) {
        self.context.look_at(stacks, root);
        (self.shared, self.search) = (Accumulator::ZERO, self.search + 1);
        self.sums.clear();
        self.context.shared_features(|feature| self.net.add(&mut self.shared, feature));
    }

    /// Tells `found` every feature of a node, and gives its head.
    pub(super) fn features(&self, stacks: &Stacks, node: &Node, mut found: impl FnMut(Feature)) -> Feature {
        self.context.shared_features(&mut found);
        node.piles.iter().for_each(|&id| self.context.pile_features(stacks, id, &mut found));
        self.context.table_features(stacks, node, found)
    }

    /// The sum of a node's piles and of the shared features.
    #[inline]
    pub(super) fn sum(&mut self, stacks: &Stacks, node: &Node) -> Accumulator {
        let mut sum = self.shared;
        node.piles.iter().for_each(|&id| sum.add(self.pile_sum(stacks, id), 1.0));
        sum
    }

    /// The sum of `node` made into that of `next`, which differs in two piles.
    #[inline(always)]
    pub(super) fn changed(
        &mut self,
        stacks: &Stacks,
        sum: &Accumulator,
        [node, next]: [&Node; 2],
        piles: [usize; 2],
    ) -> Accumulator {
        let mut sum = *sum;
        // The old pile goes out, and the new one comes in.
        for pile in piles {
            sum.add(self.pile_sum(stacks, node.piles[pile]), -1.0);
            sum.add(self.pile_sum(stacks, next.piles[pile]), 1.0);
        }
        sum
    }

    /// The log-odds of winning from a node that has this sum.
    #[inline]
    pub(super) fn odds(&self, stacks: &Stacks, node: &Node, sum: &Accumulator) -> f32 {
        let mut sum = *sum;
        let head = self.context.table_features(stacks, node, |feature| self.net.add(&mut sum, feature));
        self.net.log_odds(&sum, head)
    }

    /// The sum of one pile's features.
    #[inline(always)]
    fn pile_sum(&mut self, stacks: &Stacks, id: Id) -> &Accumulator {
        let place = match self.summed.get(id as usize) {
            Some(&(search, place)) if search == self.search => place,
            _ => self.sum_anew(stacks, id),
        };
        &self.sums[place as usize]
    }

    /// Sums a pile that this search has not met, and gives the sum's place.
    fn sum_anew(&mut self, stacks: &Stacks, id: Id) -> u32 {
        let (mut sum, place) = (Accumulator::ZERO, self.sums.len() as u32);
        self.context.pile_features(stacks, id, |feature| self.net.add(&mut sum, feature));
        self.sums.push(sum);
        self.summed.resize(stacks.len(), (0, 0));
        self.summed[id as usize] = (self.search, place);
        place
    }
}
