//! The plans that one search has found, each given by the node in which it ends.

use super::net::probability;
use super::node_kind::NodeKind;
use super::queue::NodeId;

/// What a plan loses among the best few, in log-odds, for each better one that ends alike.
const SAME_GROUP_PENALTY: f32 = 0.05;

/// The end of a plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PlanEnd {
    /// The node in which the plan ends.
    node: NodeId,
    /// Whether it wins, or else which plans end like it.
    kind: NodeKind,
    /// The log-odds of winning from there, less the cost of getting there.
    log_odds: f32,
}

impl PlanEnd {
    /// The end of a plan in a node with these `log_odds`. Its moves `cost` this share of the chance to win.
    #[inline]
    pub(super) fn new(node: NodeId, kind: NodeKind, log_odds: f32, cost: f32) -> Self {
        debug_assert!(kind != NodeKind::Inner);
        // The chance is 1 / (1 + against), and is to be divided by 1 + cost. Odds against keep their precision
        // where the chance would round to 1.
        let against = if kind == NodeKind::Won { 0.0 } else { libm::expf(-log_odds) };
        Self { node, kind, log_odds: -libm::logf(against + cost * (1.0 + against)) }
    }

    /// The node in which the plan ends.
    #[inline]
    pub(super) fn node(&self) -> NodeId {
        self.node
    }

    /// Whether the plan wins the game.
    #[inline]
    pub(super) fn is_win(&self) -> bool {
        self.kind == NodeKind::Won
    }

    /// The log-odds of winning by this plan, less the cost of its moves.
    #[inline]
    pub(super) fn log_odds(&self) -> f32 {
        self.log_odds
    }

    /// The same as a chance.
    #[inline]
    pub(super) fn value(&self) -> f32 {
        probability(self.log_odds)
    }
}

/// The plans of one search.
#[derive(Debug, Default)]
pub(super) struct PlanEnds {
    /// Every plan found.
    all: Vec<PlanEnd>,
    /// The last win among them, or else the first with the highest value.
    best: Option<PlanEnd>,
}

impl PlanEnds {
    /// Forgets them all.
    pub(super) fn clear(&mut self) {
        self.all.clear();
        self.best = None;
    }

    /// Takes in one more.
    #[inline]
    pub(super) fn push(&mut self, end: PlanEnd) {
        self.all.push(end);
        if end.is_win() || self.best.is_none_or(|best| end.log_odds > best.log_odds) {
            self.best = Some(end);
        }
    }

    /// The best plan so far.
    #[inline]
    pub(super) fn best(&self) -> Option<PlanEnd> {
        self.best
    }

    /// The best `count` plans that do not win, best first, with room kept for those that end in other ways.
    pub(super) fn best_varied(&self, count: usize) -> Vec<PlanEnd> {
        let mut ranked: Vec<_> =
            self.all.iter().filter(|end| !end.is_win()).map(|&end| (end.log_odds, end)).collect();
        sort_best_first(&mut ranked);
        let mut penalties = [0.0; NodeKind::GROUPS];
        // Each plan is marked down for the better ones that end alike.
        for (rank, end) in &mut ranked {
            if let NodeKind::PlanEnd(group) = end.kind {
                *rank -= penalties[usize::from(group)];
                penalties[usize::from(group)] += SAME_GROUP_PENALTY;
            }
        }
        sort_best_first(&mut ranked);
        ranked.into_iter().take(count).map(|(_, end)| end).collect()
    }
}

/// Sorts plans by the number beside each, highest first. Equal ones keep their order.
fn sort_best_first(ranked: &mut [(f32, PlanEnd)]) {
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
}
