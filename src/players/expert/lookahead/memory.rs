//! Keeping rollouts from one plan to the next, for as long as no card shows.
//!
//! A rollout depends only on the node that it starts from, its shape and its guess. So a plan is the same with a
//! memory as without, and only comes sooner. Expectimax keeps its averages here too, each as one rollout.

use rustc_hash::FxHashMap;

use super::rollout::{Outcome, RolloutShape};
use crate::cards::Card;
use crate::players::expert::game_class::GameClass;

/// The identity of the node from which some rollouts start, and their shape.
pub(super) type Start = (u64, RolloutShape);

/// The rollouts that a planner has made. It must serve planners of one seed only.
#[derive(Debug, Default)]
pub(crate) struct RolloutMemory {
    /// The class of the game and the unseen cards, for which the rollouts hold.
    context: Option<(GameClass, Vec<Card>)>,
    /// The outcomes from each start, in the order of the guesses.
    outcomes: FxHashMap<Start, Vec<Outcome>>,
    /// What the last plan used of them.
    used: RolloutCost,
}

impl RolloutMemory {
    /// Gets ready for a plan in a game of this `class`, and forgets the rollouts if they no longer hold.
    pub(in crate::players::expert) fn prepare(&mut self, class: GameClass, unseen: Vec<Card>) {
        let context = Some((class, unseen));
        if context != self.context {
            self.context = context;
            self.outcomes.clear();
        }
        self.used = RolloutCost::default();
    }

    /// The outcome from `start` on the guess with this `number`, which `roll` makes if it is not known. The guesses
    /// must be asked for in their order.
    pub(super) fn outcome(&mut self, start: Start, number: usize, roll: impl FnOnce() -> Outcome) -> Outcome {
        let outcomes = self.outcomes.entry(start).or_default();
        if number == outcomes.len() {
            outcomes.push(roll());
        }
        *self.used.0.entry(start).or_default() += outcomes[number].nodes();
        outcomes[number]
    }

    /// What the rollouts of the last plan cost, or would have cost if none had been known.
    pub(crate) fn used(&self) -> &RolloutCost {
        &self.used
    }
}

/// The nodes of the rollouts that some plans use, from each start.
#[derive(Clone, Debug, Default)]
pub(crate) struct RolloutCost(FxHashMap<Start, u64>);

impl RolloutCost {
    /// Adds the rollouts of another plan, and says how many of their nodes were counted already.
    pub(crate) fn merge(&mut self, other: &Self) -> u64 {
        let mut shared = 0;
        // Every plan uses the first guesses, so from one start the fewer rollouts are among the more.
        for (&start, &nodes) in &other.0 {
            let known = self.0.entry(start).or_default();
            shared += nodes.min(*known);
            *known = nodes.max(*known);
        }
        shared
    }
}
