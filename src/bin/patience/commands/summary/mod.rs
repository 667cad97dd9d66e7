//! `patience summary`: merge survey results and print their figures.

mod merge;
mod times;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use crate::failure::Outcome;
use crate::results::{Experiment, Tally};
use crate::system::output::write_json;
use merge::Merged;
use times::Times;

/// The arguments of `summary`.
#[derive(Args)]
pub struct SummaryArgs {
    /// Results of `patience survey`, in any order; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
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
    /// The counts.
    #[serde(flatten)]
    tally: Tally,
    /// The share of wins.
    rate: Option<f64>,
    /// The lower bound on the win rate.
    low: f64,
    /// The upper bound on the win rate.
    high: f64,
    /// The times, unless the files are empty.
    #[serde(flatten)]
    times: Option<Times>,
}

impl SummaryArgs {
    /// Reads every file, and prints the figures.
    pub fn run(&self) -> Outcome {
        let mut merged = Merged::default();
        self.files.iter().try_for_each(|path| merged.read(path))?;
        let (experiment, tally, times) = (merged.experiment(), merged.tally(), Times::of(merged.times()));
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            let (low, high) = tally.interval();
            write_json(&mut out, &Report { experiment, tally, rate: tally.rate(), low, high, times })?;
        } else if let Some((experiment, times)) = experiment.zip(times) {
            write!(out, "{experiment}\n{}\n{times}", tally.in_words(experiment.has_player()))?;
        } else {
            writeln!(out, "0 deals: there are no results")?;
        }
        Ok(out.flush()?)
    }
}
