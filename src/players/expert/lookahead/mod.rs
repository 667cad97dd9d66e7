//! Choosing among the best plans by what could follow each.

mod candidate;
pub(super) mod expectimax;
mod guesses;
mod memory;
mod race;
mod rollout;

use super::budget::Budget;
use super::game_model::GameModel;
use super::node_kind::NodeKind;
use super::plan::Prospect;
use super::search::best_plan;
use super::search_tree::SearchTree;
use crate::cards::Card;
use crate::engine::random::Random;
use candidate::Candidate;
pub(super) use guesses::Guesses;
pub(crate) use memory::{RolloutCost, RolloutMemory};
pub(super) use race::Trust;
pub(super) use rollout::{Roller, RolloutShape};

/// The actions of a plan, each with the node that it starts from.
type Line<'a, M> = Vec<(<M as GameModel<'a>>::Node, <M as GameModel<'a>>::Action)>;

/// The actions of the best plan from `root`, what they are for or why there are none, and the nodes spent.
/// `guessing` has the unseen cards, and the source of guesses at their order.
pub(super) fn best_line<'a, M: GameModel<'a>>(
    model: &mut M,
    root: &M::Node,
    guessing: (&[Card], Random),
    budget: Budget,
    memory: &mut RolloutMemory,
) -> (Line<'a, M>, Prospect, u64) {
    let mut first = SearchTree::new();
    let best = best_plan(model, &mut first, root, budget.first_search());
    let Some(best) = best.filter(|best| best.kind() != NodeKind::Stop) else {
        let line = best.map_or_else(Vec::new, |stop| first.line(&stop));
        let is_proved = M::IS_COMPLETE && first.ends().best().is_none() && first.is_exhausted();
        let prospect = match (line.is_empty(), is_proved) {
            (false, _) => Prospect::CashingOut,
            (true, true) => Prospect::Hopeless,
            (true, false) => Prospect::Stumped,
        };
        return (line, prospect, first.nodes());
    };
    if best.is_win() {
        return (first.line(&best), Prospect::Winning, first.nodes());
    }
    let candidates = Candidate::best_of(&first, budget.candidates());
    if candidates.len() < 2 || budget.lookahead() == 0 {
        return (first.line(&best), Prospect::Hopeful, first.nodes());
    }
    let (chosen, nodes) = choose(model, candidates, guessing, budget, memory);
    (first.line(chosen.end()), Prospect::Hopeful, first.nodes() + nodes)
}

/// The best of several `candidates` by what could follow them, and the nodes spent.
fn choose<'a, M: GameModel<'a>>(
    model: &mut M,
    mut candidates: Vec<Candidate<M::Node>>,
    (unseen, random): (&[Card], Random),
    budget: Budget,
    memory: &mut RolloutMemory,
) -> (Candidate<M::Node>, u64) {
    let can_be_exact = unseen.len() <= budget.exact_cards();
    if !can_be_exact || !candidates.iter().all(|candidate| model.shows_one_card(candidate.node())) {
        return race::winner(model, candidates, (unseen, random), budget, memory);
    }
    let nodes = expectimax::rank(model, &mut candidates, unseen, budget, memory);
    (candidates.swap_remove(0), nodes)
}
