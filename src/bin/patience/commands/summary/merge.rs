//! Keeping one result for each deal, whatever order they come in.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use crate::failure::Outcome;
use crate::results::{DealKey, Ending, Experiment, Reader, Record, Tally};

/// The result that stands for a deal.
struct Kept {
    /// How the deal counts.
    ending: Ending,
    /// How long it took.
    ms: f64,
    /// What to call the deal, unless it has a number.
    name: Option<Box<str>>,
}

impl Kept {
    /// Whether this result replaces `other`: a verdict beats none, and then the quickest verdict or the
    /// longest attempt stands.
    fn replaces(&self, other: &Self) -> bool {
        let merit = |kept: &Self| match kept.ending {
            Ending::Unknown => (false, kept.ms),
            _ => (true, -kept.ms),
        };
        (merit(self), &self.name) > (merit(other), &other.name)
    }
}

/// The results of one experiment, each deal once.
#[derive(Default)]
pub struct Merged {
    /// The experiment of the first result.
    experiment: Option<Experiment>,
    /// Each deal's result.
    deals: HashMap<DealKey, Kept>,
}

impl Merged {
    /// Takes in the results of a file.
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
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.deals.values().for_each(|kept| tally.count(kept.ending));
        tally
    }

    /// Each deal's time and name, the slowest first.
    pub fn times(&self) -> Vec<(f64, impl fmt::Display)> {
        let mut deals: Vec<_> = self.deals.iter().collect();
        deals.sort_unstable_by(|one, other| other.1.ms.total_cmp(&one.1.ms).then(one.0.cmp(other.0)));
        deals.into_iter().map(|(key, kept)| (kept.ms, name(key, kept))).collect()
    }

    /// Takes in one result, or says why it does not fit with the others.
    fn add(&mut self, record: &Record<'_>) -> Result<(), String> {
        record.experiment().must_be(self.experiment.get_or_insert_with(|| record.experiment().clone()))?;
        let key = record.key();
        let name = matches!(key, DealKey::Position(_)).then(|| record.origin().to_string().into());
        let new = Kept { ending: record.finding().ending(), ms: record.finding().ms(), name };
        let old = self.deals.get(&key);
        if let (Some(Ending::Winnable), Ending::Lost) | (Some(Ending::Lost), Ending::Winnable) =
            (old.map(|old| old.ending), new.ending)
        {
            let win = if record.experiment().has_player() { "won" } else { "winnable" };
            return Err(format!("deal {} is {win} in one result and lost in another", record.origin()));
        }
        if old.is_none_or(|old| new.replaces(old)) {
            self.deals.insert(key, new);
        }
        Ok(())
    }
}

/// What to call a deal.
fn name(key: &DealKey, kept: &Kept) -> impl fmt::Display {
    fmt::from_fn(move |f| match key {
        DealKey::Number(number) => write!(f, "{number}"),
        DealKey::Position(_) => f.write_str(kept.name.as_deref().unwrap_or_default()),
    })
}
