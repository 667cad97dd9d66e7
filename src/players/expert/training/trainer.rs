//! Teaching a net by its own games, round by round, from a replay buffer.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::config::TrainingConfig;
use super::example::Group;
use super::learning::Evaluation;
use super::self_play::TrainingGame;
use crate::engine::hash::strong_mix;
use crate::engine::random::Random;
use crate::players::expert::game_class::GameClass;
use crate::players::expert::net::{Adam, Gradient, Net, NetError};
use crate::rules::View;

/// How many groups of examples the replay buffer holds.
const BUFFER_GROUPS: usize = 1 << 19;
/// How many groups make one step.
const BATCH_GROUPS: usize = 256;

/// Reads the file of a net for games like that of `view`.
///
/// # Errors
/// If it is not such a net.
pub fn read_net(view: &View<'_>, bytes: &[u8]) -> Result<Net, NetError> {
    Net::from_bytes(GameClass::of(view).layout(), bytes)
}

/// A net that is learning, with the examples that it remembers. It can be stored, and then goes on exactly as it
/// would have.
#[derive(Debug, Serialize, Deserialize)]
pub struct Trainer {
    /// The net that takes the steps.
    learner: Net,
    /// The running mean of its weights, which has less noise.
    average: Net,
    /// Scales the steps.
    adam: Adam,
    /// The latest groups of examples, oldest first.
    buffer: VecDeque<Group>,
    /// How many groups have come since it last learned.
    new_groups: usize,
    /// The seed of the next choice of groups to replay.
    seed: u64,
}

impl Trainer {
    /// Starts from `net`, or from nothing, to learn games like that of `view`.
    pub fn new(view: &View<'_>, net: Option<Net>, seed: u64) -> Self {
        let net = net.unwrap_or_else(|| Net::untrained(GameClass::of(view).layout(), &mut Random::new(seed)));
        Self {
            adam: Adam::new(&net),
            average: net.clone(),
            learner: net,
            buffer: VecDeque::new(),
            new_groups: 0,
            seed,
        }
    }

    /// Gives the net a judge for games like that of `view`, if it has none and `config` trains one.
    pub fn prepare(&mut self, view: &View<'_>, config: &TrainingConfig) {
        if config.judge_rate > 0.0 && !self.learner.has_judge() {
            let mut net = self.average.clone();
            net.add_judge(GameClass::of(view).layout(), &mut Random::new(self.seed));
            *self = Self::new(view, Some(net), self.seed);
        }
    }

    /// The best net so far, which is to play the next games.
    pub fn net(&self) -> &Net {
        &self.average
    }

    /// Keeps a game's examples, in place of the oldest once the buffer is full.
    pub fn remember(&mut self, game: TrainingGame) {
        let groups = game.into_groups();
        self.new_groups += groups.len();
        self.buffer.extend(groups);
        self.buffer.drain(..self.buffer.len().saturating_sub(BUFFER_GROUPS));
    }

    /// Learns from groups chosen at random, in proportion to how many have come since the last time.
    pub fn learn(&mut self, config: &TrainingConfig) {
        self.seed = strong_mix(self.seed);
        let mut random = Random::new(self.seed);
        let mut gradient = Gradient::zero(&self.learner);
        let batches = std::mem::take(&mut self.new_groups) * config.replays / BATCH_GROUPS;
        // Each batch makes one step.
        for _ in 0..batches {
            for _ in 0..BATCH_GROUPS {
                let group = &self.buffer[random.below(self.buffer.len())];
                Evaluation::new(&self.learner, group).add_to(&mut gradient, config.contrast);
            }
            self.adam.step(&mut self.learner, &mut gradient, config.quick_rate, config.judge_rate);
        }
        self.average.move_towards(&self.learner, 1.0 / config.averaged_rounds.max(1.0));
    }
}
