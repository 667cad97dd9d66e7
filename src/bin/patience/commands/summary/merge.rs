//! Keeping one result for each deal, whatever order they come in.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use patience::DealId;
use patience::Verdict;
use patience::results::{DealKey, Experiment, Figures, Record};

use crate::failure::Outcome;
use crate::results::{Reader, Totals};

/// As much of one deal's result as the figures need.
pub struct DealResult {
    /// Whether it is a win, a loss or neither.
    verdict: Verdict,
    /// How long it took, in milliseconds.
    ms: f64,
    /// What its moves come to.
    figures: Figures,
    /// Whether any result of the deal has its place in a file.
    is_from_file: bool,
    /// What to call the deal, unless it has a number.
    name: Option<Box<str>>,
}

impl DealResult {
    /// As much of `record` as is kept.
    fn of(record: &Record<'_>) -> Self {
        let name = match record.key() {
            DealKey::Number(_) => None,
            _ => Some(record.origin().to_string().into()),
        };
        let finding = record.finding();
        let is_from_file = record.origin().index().is_some();
        Self { verdict: finding.verdict(), ms: finding.ms(), figures: finding.figures(), is_from_file, name }
    }

    /// Whether it is a win, a loss or neither.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// What its moves come to.
    pub fn figures(&self) -> Figures {
        self.figures
    }

    /// Takes in an `other` result of the same deal. A figure that only one of them has is kept.
    fn absorb(&mut self, other: Self) {
        let figures = self.figures.best(other.figures);
        let is_from_file = self.is_from_file || other.is_from_file;
        if other.replaces(self) {
            *self = other;
        }
        self.figures = figures;
        self.is_from_file = is_from_file;
    }

    /// Whether one of the two is a win and the other a loss.
    fn contradicts(&self, other: &Self) -> bool {
        matches!(
            (self.verdict, other.verdict),
            (Verdict::Winnable, Verdict::Lost) | (Verdict::Lost, Verdict::Winnable)
        )
    }

    /// Whether this result replaces `other`: a verdict beats none, and then the quickest verdict or the
    /// longest attempt stands.
    fn replaces(&self, other: &Self) -> bool {
        let merit = |result: &Self| match result.verdict {
            Verdict::Unknown => (false, result.ms),
            Verdict::Winnable | Verdict::Lost => (true, -result.ms),
        };
        // The name breaks ties, so that the order of the files does not matter.
        (merit(self), &self.name) > (merit(other), &other.name)
    }
}

/// The results of one experiment, each deal once.
#[derive(Default)]
pub struct Merged {
    /// The experiment of the first result.
    experiment: Option<Experiment>,
    /// Each deal's result.
    deals: HashMap<DealKey, DealResult>,
    /// The place in its file of each result that has one. A file may hold one deal in two places.
    indexes: Vec<u64>,
}

impl Merged {
    /// Adds the results of a file.
    pub fn read(&mut self, path: &Path) -> Outcome {
        let mut reader = Reader::open(path)?;
        // A result that does not fit is named by its line.
        while let Some(record) = reader.next_record()? {
            self.add(&record).map_err(|cause| reader.refuse(cause))?;
        }
        Ok(())
    }

    /// What was surveyed, if anything was.
    pub fn experiment(&self) -> Option<&Experiment> {
        self.experiment.as_ref()
    }

    /// How many deals ended each way.
    pub fn tally(&self) -> Totals {
        let mut tally = Totals::default();
        // Each deal is here once, however many files had it.
        for result in self.deals.values() {
            tally.count(result.verdict);
        }
        tally
    }

    /// The deals that have a number, in order.
    pub fn numbers(&self) -> Vec<DealId> {
        let mut numbers: Vec<_> = self.deals.keys().filter_map(DealKey::number).collect();
        numbers.sort_unstable();
        numbers
    }

    /// The places in a file that have a result, from 1, in order and each once.
    pub fn indexes(&self) -> Vec<u64> {
        let mut indexes = self.indexes.clone();
        indexes.sort_unstable();
        indexes.dedup();
        indexes
    }

    /// Whether the deal with this `number` came through a file of positions.
    pub fn is_from_file(&self, number: DealId) -> bool {
        self.deals.get(&DealKey::Number(number)).is_some_and(|result| result.is_from_file)
    }

    /// How many deals never came through a file of positions.
    pub fn count_not_from_file(&self) -> u64 {
        self.deals.values().filter(|result| !result.is_from_file).count() as u64
    }

    /// The figures of each deal, in any order.
    pub fn figures(&self) -> impl Iterator<Item = Figures> {
        self.deals.values().map(DealResult::figures)
    }

    /// For each deal that the `other` has too, the result here and the result there, in any order.
    pub fn paired_with<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (&'a DealResult, &'a DealResult)> {
        self.deals.iter().filter_map(|(key, result)| Some((result, other.deals.get(key)?)))
    }

    /// Each deal's time and name, the slowest first.
    pub fn times(&self) -> Vec<(f64, impl fmt::Display)> {
        let mut deals: Vec<_> = self.deals.iter().collect();
        // Equal times are ordered by deal, so that the output does not depend on the hash map.
        deals.sort_unstable_by(|(key, result), (other_key, other)| {
            other.ms.total_cmp(&result.ms).then(key.cmp(other_key))
        });
        deals.into_iter().map(|(key, result)| (result.ms, name(key, result))).collect()
    }

    /// Adds one result, or says why it does not fit with the others.
    fn add(&mut self, record: &Record<'_>) -> Result<(), String> {
        let experiment = self.experiment.get_or_insert_with(|| record.experiment().clone());
        record.experiment().must_be(experiment).map_err(|error| error.to_string())?;
        self.indexes.extend(record.origin().index());
        let key = record.key();
        let new = DealResult::of(record);
        let Some(old) = self.deals.get_mut(&key) else {
            self.deals.insert(key, new);
            return Ok(());
        };
        if new.contradicts(old) {
            let win = if record.experiment().has_player() { "won" } else { "winnable" };
            return Err(format!("deal {} is {win} in one result and lost in another", record.origin()));
        }
        old.absorb(new);
        Ok(())
    }
}

/// What to call a deal.
fn name(key: &DealKey, result: &DealResult) -> impl fmt::Display {
    fmt::from_fn(move |f| match key {
        DealKey::Number(number) => write!(f, "{number}"),
        _ => f.write_str(result.name.as_deref().unwrap_or_default()),
    })
}
