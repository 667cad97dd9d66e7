//! Counting the stored results into the bank and the statistics, which may take long enough to need a thread.

mod accuracy;
mod cache;
mod ending;
mod record;

use super::game_result::GameResult;
use super::names::{self, RESULTS_FOLDER};
use super::playthrough::Playthrough;
use super::stats::Stats;
use super::storage::{Fault, Storage};
pub(super) use ending::{Ending, RulesName};
pub(super) use record::Record;

/// What is to be counted.
#[derive(Clone, Debug)]
pub(super) enum Subject {
    /// What the other games under one set of rules have gained or lost.
    Bank {
        /// The folder of their results.
        folder: String,
        /// The id of the game on the table, which is left out.
        own_id: String,
    },
    /// The statistics of every game.
    Stats,
}

impl Subject {
    /// The bank before this game.
    pub(super) fn bank_before(playthrough: &Playthrough) -> Self {
        Self::Bank { folder: names::results_folder(playthrough.game()), own_id: playthrough.stored_id() }
    }

    /// The folder that holds all the results that it needs.
    pub(super) fn folder(&self) -> &str {
        match self {
            Self::Bank { folder, .. } => folder,
            Self::Stats => RESULTS_FOLDER,
        }
    }
}

/// What a [`Subject`] comes to.
#[derive(Debug)]
pub(super) enum Figure {
    /// The sum of the other games' scores.
    Bank(i64),
    /// The statistics of every game.
    Stats(Stats),
}

/// The work of adding up the stored results, from [`Session::take_count`](super::Session::take_count). It can be
/// sent to another thread.
#[derive(Clone, Debug)]
pub struct Count {
    /// What tells it from the session's other counts.
    number: u32,
    /// What it counts.
    subject: Subject,
    /// The results that the session has not been able to store.
    unwritten: Vec<GameResult>,
}

impl Count {
    /// The count of a subject, from what is stored and these `unwritten` results.
    pub(super) fn new(number: u32, subject: Subject, unwritten: Vec<GameResult>) -> Self {
        Self { number, subject, unwritten }
    }

    /// Does the work, on a storage that holds the same as the session's. It may write a cache there.
    pub fn run(&self, storage: &mut dyn Storage) -> CountResult {
        let (record, mut faults) = Record::read(storage, self.subject.folder(), &self.unwritten);
        let figure = match &self.subject {
            Subject::Bank { own_id, .. } => Figure::Bank(record.sum_without(own_id)),
            Subject::Stats => Figure::Stats(record.stats(None, storage, &mut faults)),
        };
        CountResult { number: self.number, figure, faults }
    }
}

/// What a [`Count`] has found, for [`Session::finish_count`](super::Session::finish_count).
#[derive(Debug)]
pub struct CountResult {
    /// The number of its count.
    number: u32,
    /// What the results come to.
    figure: Figure,
    /// What is wrong with those that could not be counted, each after its name.
    faults: Vec<(String, Fault)>,
}

impl CountResult {
    /// The number of its count.
    pub(super) fn number(&self) -> u32 {
        self.number
    }

    /// Its figure, and its faults.
    pub(super) fn into_parts(self) -> (Figure, Vec<(String, Fault)>) {
        (self.figure, self.faults)
    }
}
