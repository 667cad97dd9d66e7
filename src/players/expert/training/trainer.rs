//! Teaching a net by its own games, with temporal differences and a replay buffer.

use arrayvec::ArrayVec;

use super::config::TrainingConfig;
use super::example::{Group, MAX_GROUP};
use super::self_play::play;
use crate::players::expert::dispatch::with_model;
use crate::players::expert::game_model::GameModel;
use crate::players::expert::net::{Accumulator, Net};
use crate::players::expert::random::Random;
use crate::rules::View;

/// How many groups of examples the replay buffer holds.
const BUFFER_GROUPS: usize = 1 << 17;
/// How many groups are gathered before any is learned from, and between two settings of the rows' rates.
const PERIOD: usize = BUFFER_GROUPS / 16;
/// How often each group is learned from, on average.
const REPLAYS: usize = 3;
/// How many times as much the differences within a group count as the error that its examples share.
const CONTRAST: f32 = 4.0;
/// How fast a head learns, as a share of a feature's rate.
const HEAD_RATE: f32 = 0.05;

/// A net that is learning, with the examples that it remembers.
#[derive(Debug)]
pub struct Trainer {
    /// The net as it stands.
    net: Net,
    /// The first of its rows that is a head.
    first_head: usize,
    /// The latest groups of examples, as a ring.
    buffer: Vec<Group>,
    /// In how many groups each row has been met.
    row_counts: Vec<f32>,
    /// How fast each row learns. Rare ones learn faster.
    row_rates: Vec<f32>,
    /// How many groups there have been.
    groups_seen: usize,
    /// The source of shuffles, of exploration, and of the groups to replay.
    random: Random,
}

impl Trainer {
    /// Starts from `net`, or from nothing, to learn games like that of `view`. There is no trainer if
    /// the net is of another size than such games need.
    pub fn new(view: &View<'_>, net: Option<Net>, seed: u64) -> Option<Self> {
        let (first_head, rows) = with_model!(view, net_layout());
        let mut random = Random::new(seed);
        let net = net.unwrap_or_else(|| Net::untrained(first_head, rows, &mut random));
        if net.row_count() != rows {
            return None;
        }
        let row_counts = vec![0.0; rows];
        let row_rates = vec![0.1; rows];
        Some(Self { net, first_head, buffer: Vec::new(), row_counts, row_rates, groups_seen: 0, random })
    }

    /// The net as it stands.
    pub fn net(&self) -> &Net {
        &self.net
    }

    /// Plays on from `view` with the unseen cards shuffled, learns from that, and says whether it won.
    pub fn play_and_learn(&mut self, view: &View<'_>, config: TrainingConfig) -> bool {
        let (groups, is_won) = with_model!(view, play(view, &self.net, config, &mut self.random));
        // Learning from old examples at random keeps one game from swaying the net.
        for group in groups {
            self.remember(group);
            if self.groups_seen > PERIOD {
                for _ in 0..REPLAYS {
                    self.replay(config.rate());
                }
            }
        }
        is_won
    }

    /// Learns from one remembered group. A choice rests on how its examples differ, so that counts the most.
    fn replay(&mut self, rate: f32) {
        let group = &self.buffer[self.random.below(self.buffer.len())];
        let sums: ArrayVec<Accumulator, MAX_GROUP> =
            group.iter().map(|example| self.net.sum(example.features())).collect();
        let errors: ArrayVec<f32, MAX_GROUP> = group
            .iter()
            .zip(&sums)
            .map(|(example, sum)| example.target() - example.estimate(&self.net, sum))
            .collect();
        let mean = errors.iter().sum::<f32>() / group.len() as f32;
        // The error that they share counts once in all.
        for ((example, sum), error) in group.iter().zip(&sums).zip(errors) {
            let step = rate * (mean / group.len() as f32 + CONTRAST * (error - mean));
            self.net.learn(example.features(), example.head(), sum, |row| {
                step * self.row_rates[usize::from(row)]
            });
        }
    }

    /// Keeps a group, in place of the oldest once the buffer is full.
    fn remember(&mut self, group: Group) {
        // The first example stands for its group, whose others have nearly the same rows.
        for &row in group[0].features().iter().chain([&group[0].head()]) {
            self.row_counts[usize::from(row)] += 1.0;
        }
        match self.buffer.get_mut(self.groups_seen % BUFFER_GROUPS) {
            Some(oldest) => *oldest = group,
            None => self.buffer.push(group),
        }
        self.groups_seen += 1;
        if self.groups_seen.is_multiple_of(PERIOD) {
            self.update_row_rates();
        }
    }

    /// Sets each row's rate by how often the row has been met.
    fn update_row_rates(&mut self) {
        // The rate falls with the root of the frequency. The constant caps it for rows that are never met.
        for (row, rate) in self.row_rates.iter_mut().enumerate() {
            let frequency = self.row_counts[row] / self.groups_seen as f32;
            *rate = (0.1 / (frequency + 0.004)).sqrt() * if row < self.first_head { 1.0 } else { HEAD_RATE };
        }
    }
}

/// The first head and the number of rows of a model's net.
fn net_layout<'a, M: GameModel<'a>>(_: M::Rules) -> (usize, usize) {
    M::ROWS
}
