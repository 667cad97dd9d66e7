//! From a view to a plan: the moves up to the next card that shows.

use super::budget::{Budget, SearchSize};
use super::dispatch::with_model;
use super::fallback;
use super::forecast::Forecast;
use super::game_class::GameClass;
use super::game_model::GameModel;
use super::lookahead::{self, RolloutMemory, RolloutShape};
use super::net::Net;
use super::plan::{Plan, Prospect};
use super::plan_moves::playable_part;
use super::rating::Rater;
use super::search::best_plan;
use super::search_tree::SearchTree;
use crate::engine::hash::strong_mix;
use crate::engine::random::Random;
use crate::rules::{Family, Move, Position, View};
use crate::solve::{Limits, Verdict, solve};

/// How many orders of an unseen stock a rough value rests on.
const GLANCES: u64 = 12;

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
        Self {
            seed,
            budget: Budget::usual(view, effort),
            net: class.net(),
            node_weight: class.node_weight(view),
        }
    }

    /// A planner that takes the best plan of one search of this many nodes, without looking ahead.
    pub(crate) fn hasty(view: &View<'_>, nodes: u64) -> Self {
        Self::with_budget(Budget::single_search(view.game().family(), nodes), GameClass::of(view).net())
    }

    /// A planner with seed 0 and exactly this budget and net.
    pub(super) fn with_budget(budget: Budget, net: &'a Net) -> Self {
        Self { seed: 0, budget, net, node_weight: 1 }
    }

    /// The plan for a view.
    pub(crate) fn plan(&self, view: &View<'_>) -> Plan {
        self.plan_with(view, &mut RolloutMemory::default())
    }

    /// The same plan, which comes sooner if `memory` has some of its rollouts.
    pub(crate) fn plan_with(&self, view: &View<'_>, memory: &mut RolloutMemory) -> Plan {
        memory.prepare(GameClass::of(view), view.unseen_cards());
        let found = if let Some(mv) = view.whole_suit_move() {
            Plan::new(vec![mv], Prospect::Hopeful, 0)
        } else if let Some(plan) = self.plan_by_solver(view) {
            plan
        } else {
            self.or_fallback(view, with_model!(view, plan_by_search(self, view, memory)))
        };
        let plan = found.with_moves(playable_part(view.masked(), found.moves()));
        if plan.moves().is_empty() { fallback::cash_out(view, plan.nodes()).unwrap_or(plan) } else { plan }
    }

    /// The best `count` plans of one search, best first, without a look at what follows them.
    pub(crate) fn rivals(&self, view: &View<'_>, count: usize) -> Vec<Plan> {
        let lines = with_model!(view, best_lines(self, view, count));
        let plan = |moves: Vec<Move>| Plan::new(playable_part(view.masked(), &moves), Prospect::Hopeful, 0);
        lines.into_iter().map(plan).collect()
    }

    /// What it expects of each of these plans from `view`.
    pub(crate) fn forecasts(&self, view: &View<'_>, plans: &[Plan]) -> Vec<Forecast> {
        let rater = self.rater(view);
        let rated = |plan: &Plan| Forecast::of_value(view, rater.rate(view, plan.moves()));
        let forecast = |plan: &Plan| match plan.prospect() {
            _ if plan.moves().is_empty() => Forecast::at_the_end(view),
            Prospect::Winning => Forecast::WON,
            Prospect::Hopeful => rated(plan),
            Prospect::CashingOut | Prospect::Hopeless | Prospect::Stumped => rated(plan).without_chance(),
        };
        plans.iter().map(forecast).collect()
    }

    /// Rates lines from `view` on other guesses than a plan is chosen on, which would flatter that plan.
    pub(super) fn rater(&self, view: &View<'_>) -> Rater<'a> {
        self.rater_by(view, self.budget.rollout_shape(), self.budget.rating_rollouts())
    }

    /// The same by `count` rollouts of this `shape`.
    pub(super) fn rater_by(&self, view: &View<'_>, shape: RolloutShape, count: usize) -> Rater<'a> {
        Rater::new(view, self.net, shape, count, self.rating_guesses(view, 0))
    }

    /// A rater for comparing lines from `view`. Each `number` gives other guesses, and none those of a plan.
    pub(crate) fn batch(&self, view: &View<'_>, number: u64) -> Rater<'a> {
        let count =
            if view.knows_every_card() { 1 } else { self.budget.batch_rollouts(view.game().family()) };
        Rater::new(view, self.net, self.budget.rollout_shape(), count, self.rating_guesses(view, number))
    }

    /// A rough value of a position, by a few small searches.
    pub(crate) fn glance(position: &Position) -> f32 {
        let view = position.view();
        let search = SearchSize::small(view.game().family());
        let rater = Self::hasty(&view, search.nodes()).rater_by(&view, RolloutShape::new(search, 1), 0);
        // Until a Klondike stock has been seen, each search has it in another order.
        let seeds = if view.game().has_waste() && view.seen_stock().is_none() { GLANCES } else { 1 };
        (0..seeds).map(|seed| rater.value(position, seed)).sum::<f32>() / seeds as f32
    }

    /// The solver's answer, if the unseen cards can lie in only one way and the solver has one.
    fn plan_by_solver(&self, view: &View<'_>) -> Option<Plan> {
        let nodes = self.solver_nodes()?;
        if !view.knows_every_card() {
            return None;
        }
        let solution = solve(&view.guessed(&view.unseen_cards()), &Limits::new().nodes(nodes)).ok()?;
        let prospect = match solution.verdict() {
            Verdict::Winnable => Prospect::Winning,
            // The search knows how to save the most money.
            Verdict::Lost if GameClass::of(view).is_for_money() => return None,
            Verdict::Lost => Prospect::Hopeless,
            Verdict::Unknown => return None,
        };
        Some(Plan::new(solution.moves().to_vec(), prospect, solution.nodes()))
    }

    /// The plan of a search, or another if that search was stumped.
    fn or_fallback(&self, view: &View<'_>, searched: Plan) -> Plan {
        let other = match (searched.prospect(), view.game().family()) {
            (Prospect::Stumped, Family::Klondike) if !GameClass::of(view).is_for_money() => {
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

    /// The source of the guesses that lines are rated on, in the batch with this `number`.
    fn rating_guesses(&self, view: &View<'_>, number: u64) -> Random {
        Random::new(!strong_mix(self.seed) ^ number << 32 ^ view.unseen_len() as u64)
    }
}

/// The plan that search and lookahead choose.
fn plan_by_search<'a, M: GameModel<'a>>(
    rules: M::Rules,
    planner: &Planner<'a>,
    view: &View<'_>,
    memory: &mut RolloutMemory,
) -> Plan {
    let (mut model, root) = M::new(view, rules, planner.net);
    let unseen = view.unseen_cards();
    let (line, prospect, nodes) =
        lookahead::best_line(&mut model, &root, (&unseen, planner.guesses(view)), planner.budget, memory);
    let moves = if line.is_empty() { Vec::new() } else { model.moves(&view.guessed(&unseen), &line) };
    Plan::new(moves, prospect, nodes * planner.node_weight)
}

/// The moves of the best `count` plans of one search.
fn best_lines<'a, M: GameModel<'a>>(
    rules: M::Rules,
    planner: &Planner<'a>,
    view: &View<'_>,
    count: usize,
) -> Vec<Vec<Move>> {
    let (mut model, root) = M::new(view, rules, planner.net);
    let mut tree = SearchTree::new();
    let usual = planner.budget.first_search();
    best_plan(&mut model, &mut tree, &root, SearchSize::new(usual.nodes(), usual.finalists().max(count)));
    let guessed = view.guessed(&view.unseen_cards());
    tree.ends().best_varied(count).iter().map(|end| model.moves(&guessed, &tree.line(end))).collect()
}
