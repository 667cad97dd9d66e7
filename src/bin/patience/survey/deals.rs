//! Which deals a survey takes.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use patience::{DealId, DealRange};

use super::deal_file::{DealFile, FileDeal};
use super::retry::Unknowns;
use super::shard::Shard;
use super::work::Work;
use crate::failure::{Failure, Outcome};
use crate::system::input::is_stdin;

/// A deal that is still to be laid out, which is a worker's job.
pub enum Deal {
    /// A numbered deal.
    Numbered(DealId),
    /// A deal of a file.
    InFile(FileDeal),
}

impl Deal {
    /// Where a person would look for it.
    pub fn place(&self) -> String {
        match self {
            Self::Numbered(number) => format!("deal {number}"),
            Self::InFile(deal) => deal.place(),
        }
    }
}

/// A survey's deals in order, never all held at once.
pub type Deals = Box<dyn Iterator<Item = Outcome<Deal>> + Send>;

/// The arguments that choose the deals.
#[derive(Args)]
#[command(next_help_heading = "Deals")]
#[command(group(ArgGroup::new("source").args(["deals", "file", "retry"]).required(true).multiple(true)))]
pub struct DealsArgs {
    /// These numbered deals, both ends included
    #[arg(long, value_name = "[SCHEME:]A..B", conflicts_with = "file")]
    deals: Option<String>,
    /// The positions in this file, or - for standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// Only every Nth deal, starting with the Kth
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    shard: Shard,
    /// Only the deals that this earlier survey left unknown
    #[arg(long, value_name = "FILE", conflicts_with = "player")]
    retry: Option<PathBuf>,
}

impl DealsArgs {
    /// The deals for `work`.
    pub fn open(&self, work: &Work) -> Outcome<Deals> {
        if self.inputs().filter(|path| is_stdin(path)).count() > 1 {
            return Err(Failure::input("--file and --retry cannot both read standard input"));
        }
        let range = self.deals.as_deref().map(str::parse::<DealRange>).transpose()?;
        // A numbering that does not deal this game is refused before any output is made.
        range
            .clone()
            .into_iter()
            .flatten()
            .take(1)
            .try_for_each(|first| first.deal(work.game()).map(drop))?;
        let file = self.file.as_deref().map(|path| DealFile::open(path, self.shard)).transpose()?;
        let unknowns =
            self.retry.as_deref().map(|path| Unknowns::read(path, work.experiment())).transpose()?;
        Ok(match (range, file, unknowns) {
            (Some(range), _, None) => numbered(self.shard.of(range)),
            (Some(range), _, Some(unknowns)) => numbered(unknowns.in_range(&range, self.shard)),
            (None, Some(file), None) => Box::new(file.map(|deal| deal.map(Deal::InFile))),
            (None, Some(file), Some(unknowns)) => unknowns.in_file(file, work.game().clone(), self.shard),
            (None, None, Some(unknowns)) => numbered(self.shard.of(unknowns.all()?)),
            (None, None, None) => return Err(Failure::input("give --deals, --file or --retry")),
        })
    }

    /// The files that the survey reads.
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.file.iter().chain(&self.retry).map(PathBuf::as_path)
    }

    /// A way to count the deals of `--file`, if they are all wanted and can be read a second time.
    pub fn counter(&self) -> Option<impl FnOnce() -> usize + Send + use<>> {
        let path =
            self.file.as_deref().filter(|path| !is_stdin(path) && path.is_file() && self.retry.is_none())?;
        let file = DealFile::open(path, self.shard).ok()?;
        Some(|| file.count())
    }
}

/// These numbers as deals.
fn numbered(numbers: impl Iterator<Item = DealId> + Send + 'static) -> Deals {
    Box::new(numbers.map(|number| Ok(Deal::Numbered(number))))
}
