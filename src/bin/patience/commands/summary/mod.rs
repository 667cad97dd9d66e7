//! `patience summary`: merge survey results and print their figures.

mod merge;
mod times;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use crate::failure::Outcome;
use crate::results::{Experiment, Totals};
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
    /// How many deals ended each way.
    #[serde(flatten)]
    tally: Totals,
    /// The share of the deals that are wins, unless there are no deals.
    rate: Option<f64>,
    /// The lower 95% bound on the win rate, with unknown deals counted as lost.
    low: f64,
    /// The upper 95% bound on the win rate, with unknown deals counted as won.
    high: f64,
    /// The times, unless the files are empty.
    #[serde(flatten)]
    times: Option<Times>,
}

impl SummaryArgs {
    /// Reads every file, and prints the figures.
    pub fn run(&self) -> Outcome {
        let mut merged = Merged::default();
        // Nothing is printed unless every file can be read.
        for path in &self.files {
            merged.read(path)?;
        }
        let experiment = merged.experiment();
        let tally = merged.tally();
        let times = Times::of(&merged.times());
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
