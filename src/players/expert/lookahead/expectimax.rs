//! Expectimax: the average, over every card that could show, of the best plan after it, as many cards deep as
//! the nodes allow.

use rustc_hash::FxHashMap;

use super::candidate::Candidate;
use super::memory::RolloutMemory;
use super::rollout::{Outcome, RolloutShape};
use crate::cards::Card;
use crate::players::expert::budget::{Budget, SearchSize};
use crate::players::expert::game_model::{GameModel, TreeOf};
use crate::players::expert::search::best_plan;
use crate::players::expert::search_tree::SearchTree;

/// How much of a plan's value is what the deepest look says. The rest is what was thought before.
const DEEPER_WEIGHT: f32 = 0.85;
/// How far below the best a plan's chance may be, and the plan still be looked into.
const MARGIN: f32 = 0.05;
/// The most plans from the real position that are looked into beyond the next card.
const DEEP_CANDIDATES: usize = 4;
/// The most plans that are looked into after a card that is only supposed.
const INNER_CANDIDATES: usize = 3;
/// How many times as many nodes a search gets if its plans are to be looked into.
const INNER_SEARCH_FACTOR: u64 = 3;

/// One lookahead, with what it has worked out. Its methods give `None` once the nodes have run out.
struct Expectimax<'m, 'a, M: GameModel<'a>> {
    /// Makes the nodes, and shows the supposed cards.
    model: &'m mut M,
    /// The tree of every search after a card.
    tree: TreeOf<'a, M>,
    /// Keeps the averages over the last card, which are nearly all of the work, for the plans that follow.
    memory: &'m mut RolloutMemory,
    /// The nodes of its searches, whether they were made for it or remembered.
    nodes: u64,
    /// The nodes that it may spend.
    budget: Budget,
    /// The value of each node at each depth. Plans often lead to the same nodes in another order.
    values: FxHashMap<(u64, usize), f32>,
}

/// Puts first the best of `candidates`, each of which shows one of the `unseen` cards. Gives the nodes spent.
pub(super) fn rank<'a, M: GameModel<'a>>(
    model: &mut M,
    candidates: &mut Vec<Candidate<M::Node>>,
    unseen: &[Card],
    budget: Budget,
    memory: &mut RolloutMemory,
) -> u64 {
    let mut search =
        Expectimax { model, tree: SearchTree::new(), memory, nodes: 0, budget, values: FxHashMap::default() };
    // Each round looks one card further, at fewer plans.
    for depth in 1..=unseen.len() {
        let nodes_before = search.nodes;
        let count = candidates.len() as u64;
        // Plans that the nodes did not reach cannot be compared with those that they did.
        let unreached = candidates.iter_mut().position(|plan| search.deepen(plan, unseen, depth).is_none());
        if let Some(reached) = unreached {
            candidates.truncate(reached.max(1));
        }
        Candidate::sort(candidates);
        let best = candidates[0].value();
        candidates.retain(|plan| plan.value() > best - MARGIN);
        candidates.truncate(DEEP_CANDIDATES);
        // Another round is of no use unless it gets through two plans.
        let two_plans = 2 * (search.nodes - nodes_before) / count * (unseen.len() - depth) as u64;
        if candidates.len() < 2 || search.nodes + two_plans > budget.lookahead() {
            break;
        }
    }
    search.nodes
}

/// For each different card among the sorted `cards`: the index of its last copy, and its chance to be drawn.
pub(in crate::players::expert) fn distinct_cards(cards: &[Card]) -> impl Iterator<Item = (usize, f32)> {
    cards.chunk_by(PartialEq::eq).scan(0, |end, copies| {
        *end += copies.len();
        Some((*end - 1, copies.len() as f32 / cards.len() as f32))
    })
}

impl<'a, M: GameModel<'a>> Expectimax<'_, 'a, M> {
    /// Values a plan anew by looking `depth` cards ahead. One that shows no single card keeps its value.
    fn deepen(&mut self, plan: &mut Candidate<M::Node>, unseen: &[Card], depth: usize) -> Option<()> {
        if self.model.shows_one_card(plan.node()) {
            let chance = self.average_over_cards(plan.node(), unseen, depth)?;
            plan.adjust(DEEPER_WEIGHT * plan.error(chance));
        }
        Some(())
    }

    /// The chance of winning from a node that is about to show one of the `unseen` cards.
    fn average_over_cards(&mut self, end: &M::Node, unseen: &[Card], depth: usize) -> Option<f32> {
        let key = (self.model.identity(end), depth);
        if let Some(&value) = self.values.get(&key) {
            return Some(value);
        }
        let average = if depth == 1 {
            self.average_over_last_card(end, unseen)?
        } else {
            self.average_looking_on(end, unseen, depth - 1)?
        };
        self.values.insert(key, average);
        Some(average)
    }

    /// The same by one search after each card.
    fn average_over_last_card(&mut self, end: &M::Node, unseen: &[Card]) -> Option<f32> {
        if self.is_out_of_nodes() {
            return None;
        }
        let size = self.budget.later_search();
        // No rollout has this shape, so none is taken for an average.
        let start = (self.model.identity(end), RolloutShape::new(size, 0));
        let outcome = self.memory.outcome(start, 0, || {
            let nodes_before = self.tree.nodes();
            let mut average = 0.0;
            // Copies of a card are tried once.
            for (index, share) in distinct_cards(unseen) {
                let node = self.model.reveal(end, &mut std::iter::once(unseen[index]));
                let best = best_plan(self.model, &mut self.tree, &node, size);
                average += share * best.map_or(0.0, |best| best.value());
            }
            Outcome::new(average, self.tree.nodes() - nodes_before)
        });
        self.nodes += outcome.nodes();
        Some(outcome.value())
    }

    /// The same by looking `depth` more cards ahead after each card.
    fn average_looking_on(&mut self, end: &M::Node, unseen: &[Card], depth: usize) -> Option<f32> {
        let mut average = 0.0;
        // Copies of a card are tried once.
        for (index, share) in distinct_cards(unseen) {
            let node = self.model.reveal(end, &mut std::iter::once(unseen[index]));
            let rest = [&unseen[..index], &unseen[index + 1..]].concat();
            average += share * self.best_over_plans(&node, &rest, depth)?;
        }
        Some(average)
    }

    /// Whether it has spent all that it may.
    fn is_out_of_nodes(&self) -> bool {
        self.nodes > self.budget.lookahead()
    }

    /// The value of the best plan from a node, looking `depth` more cards ahead.
    fn best_over_plans(&mut self, node: &M::Node, unseen: &[Card], depth: usize) -> Option<f32> {
        if self.is_out_of_nodes() {
            return None;
        }
        let later = self.budget.later_search();
        let size = SearchSize::new(INNER_SEARCH_FACTOR * later.nodes(), 2 * later.finalists());
        let nodes_before = self.tree.nodes();
        let best = best_plan(self.model, &mut self.tree, node, size);
        self.nodes += self.tree.nodes() - nodes_before;
        let Some(best) = best else { return Some(0.0) };
        if best.is_last() {
            return Some(best.value());
        }
        let mut candidates = Candidate::best_of(&self.tree, INNER_CANDIDATES);
        candidates.retain(|plan| plan.value() > best.value() - MARGIN);
        // The next card decides among them, and only the winner is followed further.
        for depth in 1..=depth {
            for plan in &mut candidates {
                self.deepen(plan, unseen, depth)?;
            }
            Candidate::sort(&mut candidates);
            candidates.truncate(1);
        }
        candidates.first().map(Candidate::value)
    }
}
