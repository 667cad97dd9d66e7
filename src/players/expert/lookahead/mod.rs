//! Choosing among the best plans by what could follow each.

mod candidate;
pub(super) mod expectimax;
mod sampled;

use super::budget::Budget;
use super::game_model::GameModel;
use super::node_kind::NodeKind;
use super::plan::Prospect;
use super::random::Random;
use super::search::best_plan;
use super::search_tree::SearchTree;
use crate::cards::Card;
use candidate::Candidate;

/// The actions of a plan, each with the node that it starts from.
type Line<'a, M> = Vec<(<M as GameModel<'a>>::Node, <M as GameModel<'a>>::Action)>;

/// The actions of the best plan from `root`, what they are for or why there are none, and the nodes spent.
pub(super) fn best_line<'a, M: GameModel<'a>>(
    model: &mut M,
    root: &M::Node,
    unseen: &[Card],
    budget: Budget,
    random: Random,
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
    let mut candidates = Candidate::best_of(&first, budget.candidates());
    let mut later = SearchTree::new();
    if candidates.len() > 1 && budget.lookahead() > 0 {
        if candidates.iter().all(|candidate| model.shows_one_card(candidate.node())) {
            expectimax::rank(model, &mut later, &mut candidates, unseen, budget);
        } else {
            sampled::rank(model, &mut later, &mut candidates, unseen, budget, random);
        }
    }
    let chosen = candidates.first().map_or(&best, Candidate::end);
    (first.line(chosen), Prospect::Hopeful, first.nodes() + later.nodes())
}
