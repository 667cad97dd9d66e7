//! `patience summary`: merge survey results and print their figures.

mod comparison;
mod mean;
mod means;
mod merge;
mod pairs;
mod times;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::slice;

use clap::Args;
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::results::{Experiment, Totals};
use crate::system::input::is_stdin;
use crate::system::output::write_json;
use comparison::Comparison;
use means::Means;
use merge::Merged;
use times::Times;

/// The arguments of `summary`.
#[derive(Args)]
pub struct SummaryArgs {
    /// Results of `patience survey`, in any order; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Compare two files, A and B, on the deals that both have: B's win rate and score less A's
    #[arg(long)]
    compare: bool,
    /// Print the figures as one line of JSON
    #[arg(long)]
    json: bool,
}

/// The figures, as JSON.
#[derive(Serialize)]
struct Report<'a> {
    /// What was surveyed, unless the files are empty.
    #[serde(flatten)]
    experiment: Option<&'a Experiment>,
    /// How many deals ended each way.
    #[serde(flatten)]
    tally: Totals,
    /// The share of the deals that are wins, unless there are no deals.
    rate: Option<f64>,
    /// The lower 95% bound on the win rate, with unknown deals counted as lost.
    low: f64,
    /// The upper 95% bound on the win rate, with unknown deals counted as won.
    high: f64,
    /// The mean length, cards home and score.
    #[serde(flatten)]
    means: Means,
    /// The times, unless the files are empty.
    #[serde(flatten)]
    times: Option<Times>,
}

impl SummaryArgs {
    /// Reads every file, and prints the figures.
    pub fn run(&self) -> Outcome {
        let mut out = BufWriter::new(io::stdout());
        if self.compare {
            self.compare(&mut out)?;
        } else {
            self.sum_up(&mut out)?;
        }
        Ok(out.flush()?)
    }

    /// Prints the figures of the one experiment that the files hold.
    fn sum_up(&self, out: &mut impl Write) -> Outcome {
        let merged = self.merge(&self.files)?;
        let experiment = merged.experiment();
        let tally = merged.tally();
        let means = Means::of(&merged);
        let times = Times::of(&merged.times());
        if self.json {
            let (low, high) = tally.interval();
            write_json(out, &Report { experiment, tally, rate: tally.rate(), low, high, means, times })?;
        } else if let Some((experiment, times)) = experiment.zip(times) {
            writeln!(out, "{experiment}\n{}", tally.in_words(experiment.has_player()))?;
            write!(out, "{}{times}", means.in_words(experiment, tally))?;
        } else {
            writeln!(out, "0 deals: there are no results")?;
        }
        Ok(())
    }

    /// Prints how the experiment of the second file differs from that of the first.
    fn compare(&self, out: &mut impl Write) -> Outcome {
        let [first, second] = self.files.as_slice() else {
            let count = self.files.len();
            let cause =
                format!("--compare takes two files, not {count}; join each experiment's files into one");
            return Err(Failure::input(cause));
        };
        if is_stdin(first) && is_stdin(second) {
            return Err(Failure::input("--compare cannot read both files from standard input"));
        }
        let a = self.merge(slice::from_ref(first))?;
        let b = self.merge(slice::from_ref(second))?;
        let comparison = Comparison::new(&a, &b).map_err(|cause| Failure::input_in("--compare", cause))?;
        if self.json {
            write_json(out, &comparison)?;
        } else {
            write!(out, "{comparison}")?;
        }
        Ok(())
    }

    /// Reads the results of one experiment from these files.
    fn merge(&self, paths: &[PathBuf]) -> Outcome<Merged> {
        let mut merged = Merged::default();
        // Nothing is printed unless every file can be read.
        for path in paths {
            merged.read(path)?;
        }
        Ok(merged)
    }
}
