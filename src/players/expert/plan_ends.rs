//! The plans that one search has found, each given by the node in which it ends.

use super::net::probability;
use super::node_kind::NodeKind;
use super::queue::NodeId;
use super::worth::Worth;

/// What a plan loses among the best few, in log-odds, for each better one that ends alike.
const SAME_GROUP_PENALTY: f32 = 0.05;
/// How many of the best few plans may end alike before each further one loses no more than the last.
const MOST_PENALTIES: u8 = 8;

/// What moves cost in a game that is as good as won, as a share of their cost in an even game.
const COST_WHEN_SAFE: f32 = 0.1;

/// The end of a plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PlanEnd {
    /// The node in which the plan ends.
    node: NodeId,
    /// Whether it ends the game, or else which plans end like it.
    kind: NodeKind,
    /// What that node is worth.
    worth: Worth,
    /// The share of that worth which its moves would cost in an even game.
    usual_cost: f32,
    /// The share that they do cost.
    cost: f32,
    /// The log-odds of its worth less its cost.
    log_odds: f32,
}

impl PlanEnd {
    /// The end of a plan in a node of this `worth`. In an even game its moves would cost this share of that.
    #[inline]
    pub(super) fn new(node: NodeId, kind: NodeKind, worth: Worth, usual_cost: f32) -> Self {
        debug_assert!(kind != NodeKind::Inner);
        let against = if kind == NodeKind::Won { 0.0 } else { worth.odds_against() };
        // The cost falls with the risk. Plans differ little in a safe game, and the full cost would outweigh that.
        let risk = against / (1.0 + against);
        let cost = usual_cost * (COST_WHEN_SAFE + 2.0 * (1.0 - COST_WHEN_SAFE) * risk);
        // The value is 1 / (1 + against), and is to be divided by 1 + cost.
        Self { node, kind, worth, usual_cost, cost, log_odds: -libm::logf(against + cost * (1.0 + against)) }
    }

    /// The same plan, once a judge has added this much to its net's log-odds.
    pub(super) fn corrected(&self, correction: f32) -> Self {
        let worth = Worth::new(self.worth.floor(), self.worth.log_odds() + correction);
        Self::new(self.node, self.kind, worth, self.usual_cost)
    }

    /// The node in which the plan ends.
    #[inline]
    pub(super) fn node(&self) -> NodeId {
        self.node
    }

    /// Whether it ends the game, or else which plans end like it.
    #[inline]
    pub(super) fn kind(&self) -> NodeKind {
        self.kind
    }

    /// Whether the plan wins the game.
    #[inline]
    pub(super) fn is_win(&self) -> bool {
        self.kind == NodeKind::Won
    }

    /// Whether no plan follows it: it wins, or stops to cash in.
    #[inline]
    pub(super) fn is_last(&self) -> bool {
        matches!(self.kind, NodeKind::Won | NodeKind::Stop)
    }

    /// What the node in which it ends is worth.
    #[inline]
    pub(super) fn worth(&self) -> Worth {
        self.worth
    }

    /// The value of that node, whatever the moves to it cost.
    #[cfg(feature = "tools")]
    pub(super) fn end_value(&self) -> f32 {
        match self.kind {
            NodeKind::Won => 1.0,
            NodeKind::Stop => self.worth.floor(),
            NodeKind::Inner | NodeKind::PlanEnd(_) => self.worth.value(),
        }
    }

    /// The share of that value which is left after its moves.
    #[inline]
    pub(super) fn discount(&self) -> f32 {
        1.0 / (1.0 + self.cost)
    }

    /// The log-odds of the plan's value.
    #[inline]
    pub(super) fn log_odds(&self) -> f32 {
        self.log_odds
    }

    /// The worth of its end, less the cost of its moves.
    #[inline]
    pub(super) fn value(&self) -> f32 {
        probability(self.log_odds)
    }
}

/// The plans of one search.
#[derive(Debug, Default)]
pub(super) struct PlanEnds {
    /// Every plan found that neither wins nor stops.
    open: Vec<PlanEnd>,
    /// The last win found, or else the first open plan with the highest value.
    best: Option<PlanEnd>,
    /// In a game for money, the first plan with the highest value of those that stop.
    stop: Option<PlanEnd>,
}

impl PlanEnds {
    /// Forgets them all.
    pub(super) fn clear(&mut self) {
        self.open.clear();
        self.best = None;
        self.stop = None;
    }

    /// Takes in one more.
    #[inline]
    pub(super) fn push(&mut self, end: PlanEnd) {
        let best = if end.kind == NodeKind::Stop { &mut self.stop } else { &mut self.best };
        if end.is_win() || best.is_none_or(|best| end.log_odds > best.log_odds) {
            *best = Some(end);
        }
        if !end.is_last() {
            self.open.push(end);
        }
    }

    /// The best plan so far that does not stop.
    #[inline]
    pub(super) fn best(&self) -> Option<PlanEnd> {
        self.best
    }

    /// The best plan of all. Stopping is that only where going on would give up money that is certain.
    pub(super) fn best_or_stop(&self) -> Option<PlanEnd> {
        match (self.best, self.stop) {
            (Some(best), Some(stop)) if stop.worth.floor() > best.worth.value() && !best.is_win() => {
                Some(stop)
            }
            (best, stop) => best.or(stop),
        }
    }

    /// The best `count` open plans, best first, with room kept for those that end in other ways.
    pub(super) fn best_varied(&self, count: usize) -> Vec<PlanEnd> {
        let mut ranked: Vec<_> = self.open.iter().map(|end| (end.log_odds, end)).collect();
        // A plan that lies further down than the greatest penalty cannot rise among the best.
        if count < ranked.len() {
            let (_, &mut (last, _), _) = ranked.select_nth_unstable_by(count, best_first);
            ranked.retain(|&(rank, _)| rank >= last - SAME_GROUP_PENALTY * f32::from(MOST_PENALTIES));
        }
        ranked.sort_unstable_by(best_first);
        let mut penalties = [0; NodeKind::GROUPS];
        // Each plan is marked down for the better ones that end alike.
        for (rank, end) in &mut ranked {
            if let NodeKind::PlanEnd(group) = end.kind {
                let penalty = &mut penalties[usize::from(group)];
                *rank -= SAME_GROUP_PENALTY * f32::from(*penalty);
                *penalty = MOST_PENALTIES.min(*penalty + 1);
            }
        }
        ranked.sort_unstable_by(best_first);
        ranked.into_iter().take(count).map(|(_, &end)| end).collect()
    }

    /// Replaces the open plans with these `finalists`. No win has been found.
    pub(super) fn keep_only(&mut self, finalists: impl IntoIterator<Item = PlanEnd>) {
        self.open.clear();
        self.best = None;
        // The best is found anew, as their values have changed.
        for end in finalists {
            self.push(end);
        }
    }
}

/// Orders plans by the number beside each, highest first, and equal ones as they were found.
fn best_first(one: &(f32, &PlanEnd), other: &(f32, &PlanEnd)) -> std::cmp::Ordering {
    other.0.total_cmp(&one.0).then(one.1.node.cmp(&other.1.node))
}
