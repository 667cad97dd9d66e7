//! A player who takes every hint.

use super::plan_cache::PlanCache;
use crate::players::Player;
use crate::rules::{Move, View};

/// A [`Player`] who makes the first move of one hint after another, to measure what hints are worth.
/// It keeps plans only to save time: its moves are those of hints that are each asked afresh.
#[derive(Debug)]
pub struct HintFollower(PlanCache);

impl HintFollower {
    /// A follower of the hints with this seed and effort.
    pub fn new(seed: u64, effort: u64) -> Self {
        Self(PlanCache::new(seed, effort))
    }
}

impl Player for HintFollower {
    fn choose(&mut self, view: &View<'_>) -> Option<Move> {
        let plan = self.0.plan_with_progress(&view.masked());
        plan.moves().first().copied()
    }
}
