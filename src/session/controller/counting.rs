//! The bank and the statistics, which are counted in place or handed to the front end to count.

use super::Session;
use crate::session::count::{Count, CountResult, Figure, Subject};
use crate::session::playthrough::Playthrough;
use crate::session::stats::Stats;

/// How far the counting of one figure has come.
#[derive(Default)]
enum Progress<T> {
    /// Nobody has asked for it.
    #[default]
    Unwanted,
    /// It is wanted, and its count has not been taken.
    Wanted(Subject),
    /// The count with this number is running.
    Running(u32),
    /// It has been counted.
    Known(T),
}

impl<T> Progress<T> {
    /// The figure, once it has been counted.
    fn known(&self) -> Option<&T> {
        match self {
            Self::Known(figure) => Some(figure),
            _ => None,
        }
    }

    /// If the figure is wanted, notes that the count with this number runs, and gives its subject.
    fn start(&mut self, number: u32) -> Option<Subject> {
        let Self::Wanted(subject) = self else { return None };
        let subject = subject.clone();
        *self = Self::Running(number);
        Some(subject)
    }

    /// Takes the figure of the count with this number, unless that is no longer the one that is awaited.
    fn finish(&mut self, number: u32, figure: T) {
        if matches!(*self, Self::Running(awaited) if awaited == number) {
            *self = Self::Known(figure);
        }
    }
}

/// The figures that a session has from the stored results.
#[derive(Default)]
pub(super) struct Counts {
    /// Whether the front end runs the counts.
    are_deferred: bool,
    /// The number of the last count that was handed out.
    last_number: u32,
    /// What the other games under the rules of the one on the table have gained, in a game for money.
    bank_before: Progress<i64>,
    /// The statistics, as they were when the player last asked.
    stats: Progress<Stats>,
}

impl Session {
    /// In a game for money, what all the games under its rules have gained or lost, this one included. If counts
    /// are [deferred](Self::defer_counts), it is `None` until it has been counted.
    pub fn bank(&self) -> Option<i64> {
        let playthrough = self.playthrough()?;
        Some(self.counts.bank_before.known()? + if playthrough.counts() { playthrough.score() } else { 0 })
    }

    /// Has the statistics of every game counted afresh.
    pub fn ask_for_stats(&mut self) {
        self.counts.stats = Progress::Wanted(Subject::Stats);
        self.count_unless_deferred();
    }

    /// The statistics that were last [asked for](Self::ask_for_stats), once they have been counted.
    pub fn stats(&self) -> Option<&Stats> {
        self.counts.stats.known()
    }

    /// From now on, leaves it to the front end to add up the stored results, which takes seconds if there are
    /// very many. After each action it should run what [`take_count`](Self::take_count) gives on another
    /// thread, and hand the result to [`finish_count`](Self::finish_count).
    pub fn defer_counts(&mut self) {
        self.counts.are_deferred = true;
    }

    /// The next count that is wanted. Each is given once.
    pub fn take_count(&mut self) -> Option<Count> {
        let number = self.counts.last_number.wrapping_add(1);
        let subject = self.counts.bank_before.start(number).or_else(|| self.counts.stats.start(number))?;
        self.counts.last_number = number;
        Some(self.archive.count_of(number, subject))
    }

    /// Takes in the result of a count. One that is no longer wanted is dropped.
    pub fn finish_count(&mut self, result: CountResult) {
        let number = result.number();
        match self.archive.take_figure(result) {
            Figure::Bank(bank) => self.counts.bank_before.finish(number, bank),
            Figure::Stats(stats) => self.counts.stats.finish(number, stats),
        }
    }

    /// Has the bank counted for a game that comes onto the table, if it is played for money.
    pub(super) fn ask_for_bank(&mut self, playthrough: &Playthrough) {
        self.counts.bank_before = if playthrough.game().is_for_money() {
            Progress::Wanted(Subject::bank_before(playthrough))
        } else {
            Progress::Unwanted
        };
        self.count_unless_deferred();
    }

    /// Runs the count that is wanted here and now, unless the front end does that.
    fn count_unless_deferred(&mut self) {
        if !self.counts.are_deferred
            && let Some(count) = self.take_count()
        {
            let result = self.archive.run_count(&count);
            self.finish_count(result);
        }
    }
}
