//! A plan that the lookahead is still considering.

use crate::players::expert::plan_ends::PlanEnd;
use crate::players::expert::search_tree::SearchTree;

/// A plan, with what is needed of it once its search tree has been reused.
pub(super) struct Candidate<N> {
    /// The plan as its search found it, with the net's first estimate.
    end: PlanEnd,
    /// The node in which it ends, with cards about to show.
    node: N,
    /// Its chance of winning, as far as that has been worked out.
    value: f32,
}

impl<N: Clone> Candidate<N> {
    /// The best `count` plans of the last search of `tree`, best first.
    pub(super) fn best_of<A: Copy>(tree: &SearchTree<N, A>, count: usize) -> Vec<Self> {
        let candidate = |end: PlanEnd| Self { end, node: tree.node_of(&end).clone(), value: end.value() };
        tree.ends().best_varied(count).into_iter().map(candidate).collect()
    }

    /// Puts the best plan first. Equal ones keep their order.
    pub(super) fn sort(candidates: &mut [Self]) {
        candidates.sort_by(|one, other| other.value.total_cmp(&one.value));
    }

    /// The plan as its search found it, with the net's first estimate.
    pub(super) fn end(&self) -> &PlanEnd {
        &self.end
    }

    /// The node in which it ends, with cards about to show.
    pub(super) fn node(&self) -> &N {
        &self.node
    }

    /// Its chance of winning, as far as that has been worked out.
    pub(super) fn value(&self) -> f32 {
        self.value
    }

    /// By how much its value would rise if `chance` were the true chance of winning from its end.
    pub(super) fn error(&self, chance: f32) -> f32 {
        self.end.discount() * chance - self.value
    }

    /// Changes its value by this much.
    pub(super) fn adjust(&mut self, change: f32) {
        self.value += change;
    }
}
