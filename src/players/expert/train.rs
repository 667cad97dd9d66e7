//! Teaching a net by its own games, with temporal differences.

use arrayvec::ArrayVec;

use super::dispatch::with_model;
use super::game_model::GameModel;
use super::net::{Accumulator, Net, chance};
use super::practice::{Example, MOST_IN_GROUP, TrainingConfig, play};
use super::random::Random;
use crate::rules::View;

/// How many groups of examples are remembered.
const MEMORY: usize = 1 << 17;
/// How often each group is learned from, on average.
const REVIEWS: usize = 3;
/// How many times as much the differences within a group count as the error that its examples share.
const CONTRAST: f32 = 4.0;
/// How much more slowly than a feature a head learns.
const HEAD_RATE: f32 = 0.05;

/// A net that is learning, with the examples that it remembers.
#[derive(Debug)]
pub struct Trainer {
    /// The net.
    net: Net,
    /// The first of its rows that is a head.
    first_head: usize,
    /// The examples, in groups of those that one choice was among.
    memory: Vec<Vec<Example>>,
    /// How often each row has been met.
    met: Vec<f32>,
    /// How fast each row learns. Rare ones learn faster.
    rates: Vec<f32>,
    /// How many groups there have been.
    groups: usize,
    /// The source of guesses and of curiosity.
    random: Random,
}

impl Trainer {
    /// Starts from `net`, or from nothing, to learn games like that of `view`. There is no trainer if
    /// the net is of another size than such games need.
    pub fn new(view: &View<'_>, net: Option<Net>, seed: u64) -> Option<Self> {
        let ((first_head, end), mut random) = (with_model!(view, rows()), Random::new(seed));
        let net = net.unwrap_or_else(|| Net::untrained(first_head, end, &mut random));
        let (met, rates) = (vec![0.0; end], vec![0.1; end]);
        (net.len() == end).then(|| Self {
            net,
            first_head,
            memory: Vec::new(),
            met,
            rates,
            groups: 0,
            random,
        })
    }

    /// The net as it stands.
    pub fn net(&self) -> &Net {
        &self.net
    }

    /// Plays on from `view` with the unseen cards shuffled, learns from that, and says whether it won.
    pub fn practise(&mut self, view: &View<'_>, lesson: TrainingConfig) -> bool {
        let (groups, won) = with_model!(view, play(view, &self.net, lesson, &mut self.random));
        // Learning from old examples at random keeps one game from swaying the net.
        for group in groups {
            self.remember(group);
            (0..if self.groups > MEMORY / 16 { REVIEWS } else { 0 }).for_each(|_| self.review(lesson.rate()));
        }
        won
    }

    /// Learns from one remembered group. A choice rests on how its examples differ, so that counts the most.
    fn review(&mut self, rate: f32) {
        let group = &self.memory[self.random.below(self.memory.len())];
        let sums: ArrayVec<Accumulator, MOST_IN_GROUP> =
            group.iter().map(|example| self.net.sum(example.rows().0)).collect();
        let error = |(example, sum): (&Example, &Accumulator)| {
            example.target() - chance(self.net.log_odds(sum, example.rows().1))
        };
        let errors: ArrayVec<f32, MOST_IN_GROUP> = group.iter().zip(&sums).map(error).collect();
        let mean = errors.iter().sum::<f32>() / group.len() as f32;
        // The error that they share counts once in all.
        for ((example, sum), error) in group.iter().zip(&sums).zip(errors) {
            let step = rate * (mean / group.len() as f32 + CONTRAST * (error - mean));
            self.net.learn(example.rows(), sum, |row| step * self.rates[usize::from(row)]);
        }
    }

    /// Keeps a group in place of the oldest, and now and then sets the rows' rates anew.
    fn remember(&mut self, group: Vec<Example>) {
        let (features, head) = group[0].rows();
        features.iter().chain([&head]).for_each(|&row| self.met[usize::from(row)] += 1.0);
        match self.memory.get_mut(self.groups % MEMORY) {
            Some(oldest) => *oldest = group,
            None => self.memory.push(group),
        }
        self.groups += 1;
        if self.groups.is_multiple_of(MEMORY / 16) {
            let rate = |(row, met): (usize, &f32)| {
                (0.1 / (met / self.groups as f32 + 0.004)).sqrt()
                    * if row < self.first_head { 1.0 } else { HEAD_RATE }
            };
            self.rates = self.met.iter().enumerate().map(rate).collect();
        }
    }
}

/// The first head and the number of rows of a model's net.
fn rows<'a, M: GameModel<'a>>(_: M::Rules) -> (usize, usize) {
    M::ROWS
}
