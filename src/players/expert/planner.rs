//! From a view to a plan: the moves up to the next card that shows.

use super::budget::Budget;
use super::dispatch::with_model;
use super::fallback;
use super::game_class::GameClass;
use super::game_model::GameModel;
use super::lookahead;
use super::net::Net;
use super::plan::{Plan, Prospect};
use super::plan_moves::{playable_part, whole_suit_move};
use super::random::Random;
use crate::engine::hash::strong_mix;
use crate::rules::{Family, View};
use crate::solve::{Limits, Verdict, solve};

/// Makes plans. They depend on the view, the seed and the budget, and on nothing else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Planner<'a> {
    /// The seed of its guesses at the unseen cards.
    seed: u64,
    /// How it spends its nodes.
    budget: Budget,
    /// Values the positions that it finds.
    net: &'a Net,
    /// How many nodes each of its own is reported as.
    node_weight: u64,
}

impl<'a> Planner<'a> {
    /// A planner for the game of `view`, that spends about `effort` nodes on a plan.
    pub(crate) fn new(view: &View<'_>, seed: u64, effort: u64) -> Self {
        let class = GameClass::of(view);
        let node_weight = class.node_weight(view);
        let budget = Budget::for_effort(view.game().family(), effort / node_weight);
        Self { seed, budget, net: class.net(), node_weight }
    }

    /// A planner that takes the best plan of one search of this many nodes, without looking ahead.
    pub(crate) fn hasty(view: &View<'_>, nodes: u64) -> Self {
        Self::with_budget(Budget::single_search(nodes), GameClass::of(view).net())
    }

    /// A planner with seed 0 and exactly this budget and net.
    pub(super) fn with_budget(budget: Budget, net: &'a Net) -> Self {
        Self { seed: 0, budget, net, node_weight: 1 }
    }

    /// The plan for a view.
    pub(crate) fn plan(&self, view: &View<'_>) -> Plan {
        let found = if let Some(mv) = whole_suit_move(view) {
            Plan::new(vec![mv], Prospect::Hopeful, 0)
        } else if let Some(plan) = self.plan_by_solver(view) {
            plan
        } else {
            self.or_fallback(view, with_model!(view, plan_by_search(self, view)))
        };
        let plan = found.with_moves(playable_part(view.masked(), found.moves()));
        if plan.moves().is_empty() { fallback::cash_out(view, plan.nodes()).unwrap_or(plan) } else { plan }
    }

    /// The solver's answer, if the unseen cards can lie in only one way and the solver has one.
    fn plan_by_solver(&self, view: &View<'_>) -> Option<Plan> {
        let nodes = self.solver_nodes()?;
        if !view.knows_every_card() {
            return None;
        }
        let solution = solve(&view.guessed(&view.unseen_cards()), &Limits::new().nodes(nodes)).ok()?;
        let prospect = match solution.verdict() {
            Verdict::Winnable => Prospect::Hopeful,
            Verdict::Lost => Prospect::Hopeless,
            Verdict::Unknown => return None,
        };
        Some(Plan::new(solution.moves().to_vec(), prospect, solution.nodes()))
    }

    /// The plan of a search, or another if that search was stumped.
    fn or_fallback(&self, view: &View<'_>, searched: Plan) -> Plan {
        let other = match (searched.prospect(), view.game().family()) {
            (Prospect::Stumped, Family::Klondike) => {
                fallback::klondike_plan(view, self.solver_nodes(), self.guesses(view))
            }
            _ => None,
        };
        match other {
            Some(plan) => Plan::new(plan.moves().to_vec(), plan.prospect(), searched.nodes() + plan.nodes()),
            None => searched,
        }
    }

    /// The nodes for the solver. Its nodes are quick with any deck, so they are not weighted.
    fn solver_nodes(&self) -> Option<u64> {
        self.budget.solver().map(|nodes| nodes * self.node_weight)
    }

    /// The source of guesses at the unseen cards. Until a card shows, every plan is made on the same ones.
    fn guesses(&self, view: &View<'_>) -> Random {
        Random::new(strong_mix(self.seed) ^ view.unseen_cards().len() as u64)
    }
}

/// The plan that search and lookahead choose.
fn plan_by_search<'a, M: GameModel<'a>>(rules: M::Rules, planner: &Planner<'a>, view: &View<'_>) -> Plan {
    let (mut model, root) = M::new(view, rules, planner.net);
    let unseen = view.unseen_cards();
    let (line, nodes) = lookahead::best_line(&mut model, &root, &unseen, planner.budget, planner.guesses(view));
    let nodes = nodes * planner.node_weight;
    match line {
        Ok(line) => Plan::new(model.moves(&view.guessed(&unseen), &line), Prospect::Hopeful, nodes),
        Err(prospect) => Plan::new(Vec::new(), prospect, nodes),
    }
}
