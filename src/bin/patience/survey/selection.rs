//! Which deals a survey takes.

use std::path::Path;

use patience::{DealId, DealRange};

use super::deal::{Deals, SurveyDeal};
use super::deal_file::DealFile;
use super::job::SurveyJob;
use super::retry::Unknowns;
use super::shard::Shard;
use crate::failure::{Failure, Outcome};
use crate::system::input::is_stdin;

/// The deals that the command line asks for.
pub struct DealSelection<'a> {
    /// Numbered deals.
    range: Option<DealRange>,
    /// A file of positions, in place of a range.
    file: Option<&'a Path>,
    /// The results of an earlier survey, whose unknown deals are the only ones to take.
    retry: Option<&'a Path>,
    /// Which share of the deals to take.
    shard: Shard,
}

impl<'a> DealSelection<'a> {
    /// The selection of `--deals`, `--file`, `--retry` and `--shard`.
    pub fn new(
        range: Option<DealRange>,
        file: Option<&'a Path>,
        retry: Option<&'a Path>,
        shard: Shard,
    ) -> Self {
        Self { range, file, retry, shard }
    }

    /// Opens the files, and returns the deals for `job`.
    pub(super) fn open(&self, job: &SurveyJob) -> Outcome<Deals> {
        // A numbering that does not deal this game is refused before any output is made.
        if let Some(first) = self.range.clone().and_then(|mut range| range.next()) {
            first.deal(job.game())?;
        }
        let file = self.file.map(|path| DealFile::open(path, self.shard)).transpose()?;
        let unknowns = self.retry.map(|path| Unknowns::read(path, job.experiment())).transpose()?;
        Ok(match (&self.range, file, unknowns) {
            (Some(range), _, None) => numbered(self.shard.of(range.clone())),
            (Some(range), _, Some(unknowns)) => numbered(unknowns.in_range(range, self.shard)),
            (None, Some(file), None) => Box::new(file.map(|deal| deal.map(SurveyDeal::InFile))),
            (None, Some(file), Some(unknowns)) => unknowns.in_file(file, job.game().clone(), self.shard),
            (None, None, Some(unknowns)) => numbered(self.shard.of(unknowns.all()?)),
            (None, None, None) => return Err(Failure::input("give --deals, --file or --retry")),
        })
    }

    /// A function that counts the deals of the file, if they are all wanted and can be read a second time.
    pub(super) fn counter(&self) -> Option<impl FnOnce() -> usize + Send + use<>> {
        let path = self.file?;
        if is_stdin(path) || !path.is_file() || self.retry.is_some() {
            return None;
        }
        let file = DealFile::open(path, self.shard).ok()?;
        Some(|| file.count())
    }
}

/// These numbers as deals.
fn numbered(numbers: impl Iterator<Item = DealId> + Send + 'static) -> Deals {
    Box::new(numbers.map(|number| Ok(SurveyDeal::Numbered(number))))
}
