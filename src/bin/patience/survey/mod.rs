//! Running a survey: solving or playing many deals on several threads, and writing a line for each.
//!
//! A [`DealSelection`] yields the deals. The [`workers`] each take the next one and run the [`SurveyJob`] on it.
//! Their lines are put back in order by the [`reorder_buffer`], and written to the [`output`].

mod deal;
mod deal_file;
mod job;
mod lock;
mod output;
mod progress;
mod reorder_buffer;
mod resume;
mod retry;
mod selection;
mod shard;
mod workers;

use std::path::Path;
use std::time::Instant;

use crate::failure::{Outcome, tell};
use crate::results::Totals;
use crate::system::output::{milliseconds, readable_time};
pub use job::SurveyJob;
use output::Output;
use progress::Progress;
pub use selection::DealSelection;
pub use shard::Shard;
use workers::Workers;

/// Runs `job` on the deals that the output does not hold yet, and prints the closing figures. Results go to
/// the file at `output_path`, or else to standard output.
pub fn run(
    job: &SurveyJob,
    selection: &DealSelection<'_>,
    output_path: Option<&Path>,
    threads: usize,
) -> Outcome {
    let began = Instant::now();
    let mut deals = selection.open(job)?;
    let (mut output, mut tally) = match output_path {
        Some(path) => Output::resume(path, job, &mut deals)?,
        None => (Output::stdout(), Totals::default()),
    };
    let progress = Progress::new(tally.deals(), deals.size_hint().1);
    if progress.is_shown()
        && let Some(count) = selection.counter()
    {
        progress.learn_total(count);
    }
    let shared_job = job.clone();
    let mut workers = Workers::start(threads, deals, move || {
        let job = shared_job.for_thread()?;
        Ok(move |deal| job.run(&deal))
    })?;
    // Results are written in batches, so that a quick deal costs no system call of its own.
    while let Some(batch) = workers.next_batch()? {
        if !batch.is_empty() {
            progress.hide_during(|| output.write(batch.text()))?;
        }
        // A deal is counted only once its line is written.
        for &verdict in batch.verdicts() {
            tally.count(verdict);
        }
        progress.show(workers.finished());
    }
    drop(progress);
    output.close()?;
    let experiment = job.experiment();
    let time = readable_time(milliseconds(began.elapsed()));
    tell(format_args!("{experiment}, after {time}\n{}", tally.in_words(experiment.has_player())));
    Ok(())
}
