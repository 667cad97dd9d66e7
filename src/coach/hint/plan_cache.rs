//! Making sure that hints get somewhere, though each is asked afresh.
//!
//! A search from the next position may miss the rest of a plan, and lead back. So the hints that would
//! follow are tried out, up to the next [`Milestone`], and where they circle a [way out](Trail::way_out) is taken.
//! If they do not reach one within their nodes, a lesser effort is tried in the same way. From the next position
//! the same effort reaches the milestone one move sooner, by no more plans. So either that holds or a greater
//! effort takes over, and no position can come round again.

use rustc_hash::{FxHashMap, FxHashSet};

use super::milestone::Milestone;
use super::trail::{Trail, step};
use crate::players::breadth_first::fewest_moves;
use crate::players::expert::{ExpertPlayer, Plan, Planner, RolloutCost, RolloutMemory};
use crate::rules::{Move, Position};

/// Each effort that is tried, and the nodes for trying out its hints, in thousandths of the whole effort. The steps
/// are small, since a long plan in Spider is only afforded at a low effort, and the lowest efforts play badly.
const LEVELS: [(u64, u64); 7] =
    [(1000, 2200), (100, 1000), (30, 1000), (15, 700), (8, 500), (4, 300), (2, 200)];
/// The nodes charged for each plan, on top of those that it searched.
const NODES_PER_PLAN: u64 = 200;

/// The trying out of the hints of one effort, and what it has cost.
#[derive(Default)]
struct Trial {
    /// The nodes for each plan.
    effort: u64,
    /// The nodes for all of them.
    budget: u64,
    /// The nodes that have been charged.
    nodes_spent: u64,
    /// The positions whose plans have been charged.
    charged: FxHashSet<Position>,
    /// The rollouts of those plans.
    rollouts: RolloutCost,
}

impl Trial {
    /// Charges the `plan` for a `position` as if nothing were known but the plans before, and says whether that is
    /// within the budget. The sum does not depend on their order.
    fn can_afford(&mut self, position: &Position, plan: &Plan, cost: &RolloutCost) -> bool {
        if self.charged.insert(position.clone()) {
            self.nodes_spent += plan.nodes() + NODES_PER_PLAN - self.rollouts.merge(cost);
        }
        self.nodes_spent <= self.budget
    }
}

/// Finds the plans for hints, and keeps those that it has made since the last milestone.
#[derive(Debug)]
pub(super) struct PlanCache {
    /// The seed of the expert's guesses at the hidden cards.
    seed: u64,
    /// The nodes for a plan of the first level.
    effort: u64,
    /// The plan for each position and effort, and the cost of the rollouts that it was chosen by.
    plans: FxHashMap<(Position, u64), (Plan, RolloutCost)>,
    /// The rollouts themselves, most of which the plans of neighbouring positions share.
    memory: RolloutMemory,
    /// The milestone that those positions share.
    milestone: Milestone,
}

impl PlanCache {
    /// An empty cache for the expert with this seed and effort.
    pub(super) fn new(seed: u64, effort: u64) -> Self {
        let effort = effort.min(ExpertPlayer::MAX_EFFORT);
        Self {
            seed,
            effort,
            plans: FxHashMap::default(),
            memory: RolloutMemory::default(),
            milestone: Milestone::default(),
        }
    }

    /// The moves that hints will give from a masked position up to the next milestone, and the rest of the
    /// last plan.
    pub(super) fn plan_with_progress(&mut self, start: &Position) -> Plan {
        let milestone = Milestone::of(start);
        if milestone != self.milestone {
            self.milestone = milestone;
            self.plans.clear();
        }
        let (first, _) = self.plan(start, self.effort);
        if first.moves().is_empty() {
            return first;
        }
        let by_hints = LEVELS.into_iter().find_map(|(effort, nodes)| {
            self.follow_hints(start, self.effort * effort / 1000, self.effort * nodes / 1000)
        });
        // After the first of the fewest moves, the next position is one move nearer to a milestone.
        match by_hints.or_else(|| fewest_moves(start, |next| Milestone::of(next) != milestone)) {
            Some(moves) => first.with_moves(moves),
            None => first,
        }
    }

    /// The moves that hints of one effort lead to, if they reach a milestone within `budget` nodes.
    fn follow_hints(&mut self, start: &Position, effort: u64, budget: u64) -> Option<Vec<Move>> {
        let mut trial = Trial { effort, budget, ..Trial::default() };
        let mut position = start.clone();
        let mut moves = Vec::new();
        let mut visited = FxHashSet::default();
        // Each round makes the move of one hint.
        while visited.insert(position.clone()) {
            let plan = self.way_on(&position, &mut trial)?;
            let Some(made) = step(&mut position, &plan) else { return Some([moves, plan].concat()) };
            moves.extend(made);
        }
        None
    }

    /// The plan to follow from `start`: its own if the plans after it reach a milestone, and else a way out of their
    /// circle.
    fn way_on(&mut self, start: &Position, trial: &mut Trial) -> Option<Vec<Move>> {
        let mut position = start.clone();
        let mut trail = Trail::default();
        // Each round makes the first move of a new plan. The one that gets there is not charged.
        while !trail.has_visited(&position) {
            let (plan, cost) = self.plan(&position, trial.effort);
            let before = position.clone();
            if step(&mut position, plan.moves()).is_none() {
                return Some(self.plan(start, trial.effort).0.moves().to_vec());
            }
            if plan.moves().is_empty() || !trial.can_afford(&before, &plan, &cost) {
                return None;
            }
            trail.push(before, plan.moves().to_vec());
        }
        trail.way_out(start)
    }

    /// The expert's plan for a position at an effort, searched for at most once.
    fn plan(&mut self, position: &Position, effort: u64) -> (Plan, RolloutCost) {
        let view = position.view();
        let search = || {
            let plan = Planner::new(&view, self.seed, effort).plan_with(&view, &mut self.memory);
            (plan, self.memory.used().clone())
        };
        self.plans.entry((position.clone(), effort)).or_insert_with(search).clone()
    }
}
