//! `patience summary`: merge survey results and print their figures.

mod comparison;
mod gaps;
mod mean;
mod means;
mod merge;
mod pairs;
mod span;
mod times;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::slice;

use clap::{Args, value_parser};
use patience::results::Experiment;
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::results::Totals;
use crate::system::input::{is_stdin, name_of};
use crate::system::output::write_json;
use comparison::Comparison;
use gaps::Gaps;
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
    /// Fail unless the results are of exactly these deals, both ends included
    #[arg(long, value_name = "[SCHEME:]A..B")]
    deals: Option<String>,
    /// Fail unless the results are of exactly the N positions of a survey's --file
    #[arg(long, value_name = "N", conflicts_with = "deals", value_parser = value_parser!(u64).range(1..))]
    positions: Option<u64>,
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
    /// The deals that lie between the others and have no result.
    #[serde(flatten)]
    gaps: Gaps,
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
        let gaps = Gaps::of(&merged);
        let means = Means::of(&merged);
        let times = Times::of(&merged.times());
        if self.json {
            gaps.warn("the results");
            let (low, high) = tally.interval();
            let report = Report { experiment, tally, rate: tally.rate(), low, high, gaps, means, times };
            write_json(out, &report)?;
        } else if let Some((experiment, times)) = experiment.zip(times) {
            writeln!(out, "{experiment}\n{}", tally.in_words(experiment.has_player()))?;
            write!(out, "{gaps}{}{times}", means.in_words(experiment, tally))?;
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
            comparison.warn_of_gaps();
            write_json(out, &comparison)?;
        } else {
            write!(out, "{comparison}")?;
        }
        Ok(())
    }

    /// Reads the results of one experiment from these files, and checks that they are of the expected deals.
    fn merge(&self, paths: &[PathBuf]) -> Outcome<Merged> {
        let range = self.deals.as_deref().map(str::parse).transpose()?;
        let mut merged = Merged::default();
        // Nothing is printed unless every file can be read.
        for path in paths {
            merged.read(path)?;
        }
        let checked = match (range, self.positions) {
            (Some(range), _) => gaps::check_range(&merged, range),
            (None, Some(count)) => gaps::check_positions(&merged, count),
            (None, None) => Ok(()),
        };
        match (checked, paths) {
            (Ok(()), _) => Ok(merged),
            (Err(cause), [path]) => Err(Failure::input_in(name_of(path), cause)),
            (Err(cause), _) => Err(Failure::input(cause)),
        }
    }
}
