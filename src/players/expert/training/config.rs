//! The settings for one game of training.

use super::example::MAX_GROUP;

/// How one game is played and learned from.
#[derive(Clone, Copy, Debug)]
pub struct TrainingConfig {
    /// The nodes of each search.
    nodes: u64,
    /// The size of a step of learning.
    rate: f32,
    /// How much of a position's target comes from later positions than the next: the λ of TD(λ).
    lambda: f32,
    /// The worth of a game that is lost at its very end. It shows the way while wins are rare.
    consolation: f32,
    /// How many other plans each chosen one is compared with.
    alternatives: usize,
}

impl TrainingConfig {
    /// Searches of this many `nodes`, learning at this `rate` by TD(`lambda`). A game that is lost at its very
    /// end is worth `consolation`, and each chosen plan is compared with up to seven `alternatives`.
    pub fn new(nodes: u64, rate: f32, lambda: f32, consolation: f32, alternatives: usize) -> Self {
        Self { nodes, rate, lambda, consolation, alternatives: alternatives.min(MAX_GROUP - 1) }
    }

    /// The nodes of each search.
    pub(super) fn nodes(self) -> u64 {
        self.nodes
    }

    /// The size of a step of learning.
    pub(super) fn rate(self) -> f32 {
        self.rate
    }

    /// The λ of TD(λ).
    pub(super) fn lambda(self) -> f32 {
        self.lambda
    }

    /// The worth of a game that is lost at its very end.
    pub(super) fn consolation(self) -> f32 {
        self.consolation
    }

    /// How many other plans each chosen one is compared with.
    pub(super) fn alternatives(self) -> usize {
        self.alternatives
    }
}
