//! The settings of one stage of training.

use serde::Deserialize;

use super::example::MAX_GROUP;
use crate::players::expert::budget::SearchSize;

/// How games are played and learned from. `tools/recipes.toml` has these keys.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct TrainingConfig {
    /// The nodes of each search.
    nodes: u64,
    /// How many plans of each search the judge values.
    finalists: usize,
    /// How many other plans each chosen one is compared with.
    alternatives: usize,
    /// On how many more shuffles the plans that draw or deal are compared, where the chosen one does so.
    pub(super) extra_shuffles: usize,
    /// How much of a position's target comes from later positions than the next: the λ of TD(λ).
    pub(super) lambda: f32,
    /// The worth of a game that is lost at its very end. It shows the way while wins are rare.
    pub(super) consolation: f32,
    /// The value below which most games are resigned.
    pub(super) resign_below: f32,
    /// The size of a step of the quick part.
    pub(super) quick_rate: f32,
    /// The size of a step of the judge. A net gets a judge in the first stage in which this is not 0.
    pub(super) judge_rate: f32,
    /// How often each example is learned from, on average.
    pub(super) replays: usize,
    /// How many times as much the differences within a group count as the error that its examples share.
    pub(super) contrast: f32,
    /// Over about how many rounds the weights are averaged, for the net that plays and is kept.
    pub(super) averaged_rounds: f32,
}

impl Default for TrainingConfig {
    fn default() -> Self {
        Self {
            nodes: 60,
            finalists: 6,
            alternatives: 3,
            extra_shuffles: 0,
            lambda: 0.7,
            consolation: 0.0,
            resign_below: 0.0,
            quick_rate: 0.001,
            judge_rate: 0.0,
            replays: 3,
            contrast: 4.0,
            averaged_rounds: 1.0,
        }
    }
}

impl TrainingConfig {
    /// The size of each search.
    pub(super) fn search(&self) -> SearchSize {
        SearchSize::new(self.nodes, self.finalists)
    }

    /// How many other plans each chosen one is compared with, as far as a group has room.
    pub(super) fn alternatives(&self) -> usize {
        self.alternatives.min(MAX_GROUP - 1)
    }
}
