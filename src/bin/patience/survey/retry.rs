//! The deals that an earlier survey left unknown.

use std::collections::BTreeSet;
use std::iter;
use std::path::Path;
use std::vec::IntoIter;

use patience::results::{DealKey, Experiment, Origin};
use patience::text::counted;
use patience::{DealId, DealRange, Game};

use super::deal::{Deals, SurveyDeal};
use super::deal_file::DealFile;
use super::shard::Shard;
use crate::failure::{Failure, Outcome, tell};
use crate::results::Reader;
use crate::system::input::name_of;

/// The deals without a verdict, or without a proof of their goal, in a file of results.
pub struct Unknowns {
    /// What to call that file.
    name: String,
    /// The deals, the numbered ones in order.
    keys: BTreeSet<DealKey>,
}

impl Unknowns {
    /// Reads them from results that must be of `experiment`.
    pub fn read(path: &Path, experiment: &Experiment) -> Outcome<Self> {
        let mut reader = Reader::open(path)?;
        let mut keys = BTreeSet::new();
        // A later verdict settles a deal, so a survey and its retries may be joined into one file.
        while let Some(record) = reader.next_record()? {
            record.experiment().must_be(experiment).map_err(|cause| reader.refuse(cause))?;
            if record.finding().is_open() {
                keys.insert(record.key());
            } else {
                keys.remove(&record.key());
            }
        }
        Ok(Self { name: name_of(path), keys })
    }

    /// All of them, which must be numbered deals.
    pub fn all(&self) -> Outcome<IntoIter<DealId>> {
        let numbers: Vec<_> = self.numbers().collect();
        if numbers.len() < self.keys.len() {
            let cause = "its unknown deals came from a file of positions; give that file too, with --file";
            return Err(Failure::input_in(&self.name, cause));
        }
        Ok(numbers.into_iter())
    }

    /// Those that are in a `shard` of `range`.
    pub fn in_range(&self, range: &DealRange, shard: Shard) -> IntoIter<DealId> {
        let is_wanted = |&number: &DealId| range.index_of(number).is_some_and(|index| shard.holds(index));
        self.numbers().filter(is_wanted).collect::<Vec<_>>().into_iter()
    }

    /// Those that are in `file`, which holds this `shard`. They are known by their cards, not their places.
    pub fn in_file(mut self, mut file: DealFile, game: Game, shard: Shard) -> Deals {
        let next = move || {
            let found = self.next_in(&mut file, &game).transpose();
            if found.is_none() && shard == Shard::WHOLE && !self.keys.is_empty() {
                let missing = counted(self.keys.len(), "unknown deal");
                tell(format_args!("warning: --file lacks {missing} of {}", self.name));
            }
            found
        };
        Box::new(iter::from_fn(next).fuse())
    }

    /// The next deal of `file` that is one of them. It is struck off, so that it is retried only once.
    fn next_in(&mut self, file: &mut DealFile, game: &Game) -> Outcome<Option<SurveyDeal>> {
        // Every deal must be read, since only its cards tell whether it is wanted.
        for deal in file {
            let deal = deal?;
            let loaded = deal.read(game)?;
            let origin = Origin::listed(loaded.position(), loaded.deal(), deal.index());
            if let Some(key) = origin.key()
                && self.keys.remove(&key)
            {
                return Ok(Some(SurveyDeal::InFile(deal)));
            }
        }
        Ok(None)
    }

    /// Those that have a number, in order.
    fn numbers(&self) -> impl Iterator<Item = DealId> {
        self.keys.iter().filter_map(DealKey::number)
    }
}
