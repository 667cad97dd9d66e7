//! Plans that end in a deal, with the moves that fill the empty piles first.

use super::stacks::{Base, EMPTY, Id};
use super::steps::Step;
use super::{DEALS, Node, PILES, Phase, Spider};
use crate::players::expert::game_model::GameModel;
use crate::players::expert::net::Accumulator;
use crate::players::expert::node_kind::NodeKind;
use crate::players::expert::search_tree::SearchTree;

/// How far below the best plan, in log-odds, a deal may seem for its empty piles to be worth filling.
const FILLING_MARGIN: f32 = 0.1;

/// A node on the way to a deal.
#[derive(Clone, Copy)]
struct Filled {
    /// The step that led to it.
    step: Step,
    /// The node.
    node: Node,
    /// Its sum.
    sum: Accumulator,
    /// Its log-odds.
    odds: f32,
}

impl Spider<'_> {
    /// Offers the deal, after filling each empty pile that holds it up in the way that looks best.
    pub(super) fn offer_deal(&mut self, node: &Node, sum: Accumulator, tree: &mut SearchTree<Node, Step>) {
        let node = Node { phase: Phase::Dealing, ..*node };
        let mut now =
            Filled { step: Step::Deal, node, sum, odds: self.judge.odds(&self.stacks, &node, &sum) };
        // Each round fills one pile, unless the deal already looks worse than another plan.
        while let Some(to) = self.pile_to_fill(&now.node) {
            if now.odds + FILLING_MARGIN < tree.best_odds() {
                return tree.count_nodes(1);
            }
            let fillings =
                (0..PILES).filter_map(|from| self.filled(&now, from, to)).inspect(|_| tree.count_nodes(1));
            let Some(best) = fillings.max_by(|one, other| one.odds.total_cmp(&other.odds)) else { return };
            tree.pass_through(best.step, 1, best.node);
            now = best;
        }
        if tree.is_new(!self.key(&now.node)) {
            tree.offer_ending(Step::Deal, 1, now.node, NodeKind::PlanEnd(DEALS), now.odds);
        }
    }

    /// An empty pile that holds up the deal. None does if there are too few cards to fill them all.
    #[inline]
    fn pile_to_fill(&self, node: &Node) -> Option<usize> {
        let empty = node.piles.iter().position(|&id| id == EMPTY).filter(|_| !self.rules.deals_on_empty)?;
        let height =
            |&id: &Id| self.stacks.runs(id).map(|run| run.len()).sum::<u16>() + self.stacks[id].face_down();
        (usize::from(node.piles.iter().map(height).sum::<u16>()) >= PILES).then_some(empty)
    }

    /// The node once pile `from` has filled pile `to`: with its run if that lies on a card, else with one
    /// card of it.
    fn filled(&mut self, now: &Filled, from: usize, to: usize) -> Option<Filled> {
        let run = &self.stacks[now.node.piles[from]];
        let count = match run.base() {
            Base::Link | Base::Break => run.len(),
            Base::Ground | Base::FaceDown => (run.len() > 1).then_some(1)?,
        };
        let (node, NodeKind::Inner) = self.after(&now.node, from, to, count) else { return None };
        let sum = self.judge.changed(&self.stacks, &now.sum, [&now.node, &node], [from, to]);
        Some(Filled {
            step: Step::shift(from, to, count),
            node,
            sum,
            odds: self.judge.odds(&self.stacks, &node, &sum),
        })
    }
}
