//! What comparisons with other solvers share: timing our solver, and the table of both sides.

use std::error::Error;
use std::fmt::Write;
use std::num::NonZero;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use patience::{DealId, Limits, Position, Verdict, solve};

/// How long our solver may take over one deal.
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// A result whose error is only ever shown.
pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// Prints the table that `compare` makes from the command line, or why there is none.
pub fn run(compare: impl FnOnce(&[String]) -> Fallible<String>) -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect();
    match compare(&args) {
        Ok(table) => print!("{table}"),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

/// The range of `count` deals of a scheme from `first`, as it is typed.
pub fn range(scheme: &str, first: &str, count: &str, usage: &str) -> Fallible<String> {
    let (Ok(first), Ok(count)) = (first.parse::<u32>(), count.parse::<NonZero<u32>>()) else {
        return Err(format!("FIRST is a deal's number, and COUNT is at least 1\n{usage}").into());
    };
    Ok(format!("{scheme}:{first}..{}", u64::from(first) + u64::from(count.get()) - 1))
}

/// One solver's go at one deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    /// What it said.
    verdict: Verdict,
    /// How long it took, in milliseconds.
    ms: f64,
}

impl Attempt {
    /// An attempt that a peer reported.
    pub fn new(verdict: Verdict, ms: f64) -> Self {
        Self { verdict, ms }
    }

    /// Our attempt at `position`, on one thread. The time includes replaying a win through the rules.
    pub fn ours(position: &Position) -> Fallible<Self> {
        let began = Instant::now();
        let solution = solve(position, &Limits::new().stop_when(move || began.elapsed() >= TIME_LIMIT))?;
        Ok(Self::new(solution.verdict(), began.elapsed().as_secs_f64() * 1000.0))
    }
}

/// The table of the `peer`'s attempts and ours at `deals`, of which there is at least one, and then the
/// deals on which the verdicts clash.
pub fn report(peer: &str, deals: &[DealId], theirs: &[Attempt], ours: &[Attempt]) -> Fallible<String> {
    let mut text = format!("{:<18}{peer:>14}{:>14}{:>10}\n", "", "patience", "ratio");
    // A ratio above 1 is in our favour.
    for ((label, theirs), (_, ours)) in times(theirs).into_iter().zip(times(ours)) {
        let ratio = if ours > 0.0 { format!("{:.2}", theirs / ours) } else { "-".into() };
        writeln!(text, "{label:<18}{theirs:>14.3}{ours:>14.3}{ratio:>10}")?;
    }
    // Each side is counted by its own verdicts.
    for verdict in [Verdict::Winnable, Verdict::Lost, Verdict::Unknown] {
        let count = |side: &[Attempt]| side.iter().filter(|attempt| attempt.verdict == verdict).count();
        writeln!(text, "{verdict:<18}{:>14}{:>14}", count(theirs), count(ours))?;
    }
    let verdicts = theirs.iter().zip(ours).map(|(theirs, ours)| [theirs.verdict, ours.verdict]);
    let clashes: Vec<_> = deals
        .iter()
        .zip(verdicts)
        .filter(|(_, both)| both[0] != both[1] && !both.contains(&Verdict::Unknown))
        .collect();
    writeln!(text, "disagreements: {}", clashes.len())?;
    clashes.iter().try_for_each(|(deal, [theirs, ours])| {
        writeln!(text, "  {deal}: {peer} {theirs}, patience {ours}")
    })?;
    Ok(text)
}

/// One side's times, each with its label.
fn times(attempts: &[Attempt]) -> [(&'static str, f64); 6] {
    let mut sorted: Vec<f64> = attempts.iter().map(|attempt| attempt.ms).collect();
    sorted.sort_by(f64::total_cmp);
    let (count, total) = (sorted.len(), sorted.iter().sum::<f64>());
    let total_for = |verdict| {
        attempts
            .iter()
            .filter(|attempt| attempt.verdict == verdict)
            .fold(0.0, |sum, attempt| sum + attempt.ms)
    };
    [
        ("total ms", total),
        ("  on won deals", total_for(Verdict::Winnable)),
        ("  on lost deals", total_for(Verdict::Lost)),
        ("mean ms", total / count as f64),
        ("median ms", sorted[count / 2].midpoint(sorted[(count - 1) / 2])),
        ("slowest ms", sorted[count - 1]),
    ]
}
