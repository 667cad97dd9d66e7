//! `patience survey`: solve or play many deals, and print a line for each.

mod crew;
mod deal_file;
mod deals;
mod progress;
mod resume;
mod retry;
mod shard;
mod sink;
mod window;
mod work;

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;

use crate::args::game::GameArgs;
use crate::args::search::SearchArgs;
use crate::failure::{Failure, Outcome, tell};
use crate::results::Tally;
use crate::system::input::{is_stdin, name_of};
use crate::system::output::{milliseconds, readable_time};
use crew::Crew;
use deals::DealsArgs;
use progress::Progress;
use sink::Sink;
use work::{Work, WorkArgs};

/// The arguments of `survey`.
#[derive(Args)]
pub struct SurveyArgs {
    /// The game.
    #[command(flatten)]
    game: GameArgs,
    /// Write the results here; run again, the survey carries on where it stopped
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to do with each deal.
    #[command(flatten)]
    work: WorkArgs,
    /// The deals.
    #[command(flatten)]
    deals: DealsArgs,
    /// The limits.
    #[command(flatten)]
    search: SearchArgs,
}

impl SurveyArgs {
    /// Works through the deals that the output does not hold yet, and prints the closing figures.
    pub fn run(&self) -> Outcome {
        let began = Instant::now();
        let work = Work::new(self.game.game()?, self.work, self.search.on_one_thread())?;
        let mut deals = self.deals.open(&work)?;
        let (mut sink, mut tally) = match self.output()? {
            Some(path) => Sink::resume(path, &work, &mut deals)?,
            None => (Sink::stdout(), Tally::default()),
        };
        let progress = Progress::new(tally.deals(), deals.size_hint().1);
        if let Some(count) = self.deals.counter().filter(|_| progress.is_shown()) {
            progress.learn_total(count);
        }
        let crew = Crew::start(&work, deals, self.search.jobs())?;
        // Results are written in batches, so that a quick deal costs no system call of its own.
        while let Some(batch) = crew.next_batch()? {
            if !batch.text().is_empty() {
                progress.aside(|| sink.write(batch.text()))?;
            }
            batch.endings().for_each(|ending| tally.count(ending));
            progress.show(crew.finished());
        }
        drop(progress);
        sink.close()?;
        let (experiment, time) = (work.experiment(), readable_time(milliseconds(began.elapsed())));
        tell(format_args!("{experiment}, after {time}\n{}", tally.in_words(experiment.has_player())));
        Ok(())
    }

    /// The file to write, unless it is standard output. It must not be one that the survey reads.
    fn output(&self) -> Outcome<Option<&Path>> {
        let Some(path) = self.output.as_deref().filter(|path| !is_stdin(path)) else { return Ok(None) };
        let real = path.canonicalize().ok().filter(|real| real.is_file());
        if real.is_some() && self.deals.inputs().any(|input| input.canonicalize().ok() == real) {
            return Err(Failure::input_in(
                name_of(path),
                "the survey reads this file; give --output another",
            ));
        }
        Ok(Some(path))
    }
}
