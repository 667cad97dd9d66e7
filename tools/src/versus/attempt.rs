//! One solver's verdict on one deal, and the time that it took.

use std::num::NonZero;
use std::time::{Duration, Instant};

use patience::{DealId, DealRange, Limits, Position, Verdict, solve};

use crate::error::Fallible;

/// How long our solver may take over one deal.
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// One solver's go at one deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Attempt {
    /// What the solver said.
    verdict: Verdict,
    /// How long it took, in milliseconds.
    ms: f64,
}

impl Attempt {
    /// An attempt that another program reported.
    pub(super) fn new(verdict: Verdict, ms: f64) -> Self {
        Self { verdict, ms }
    }

    /// Our attempt at `position`, on one thread. The time includes replaying a win through the rules.
    pub(super) fn ours(position: &Position) -> Fallible<Self> {
        let began = Instant::now();
        let solution = solve(position, &Limits::new().stop_when(move || began.elapsed() >= TIME_LIMIT))?;
        Ok(Self::new(solution.verdict(), began.elapsed().as_secs_f64() * 1000.0))
    }

    /// What the solver said.
    pub(super) fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How long it took, in milliseconds.
    pub(super) fn ms(&self) -> f64 {
        self.ms
    }

    /// Whether one of two attempts at a deal says that it can be won, and the other that it cannot.
    pub(super) fn contradicts(&self, other: &Self) -> bool {
        self.verdict != other.verdict && ![self.verdict, other.verdict].contains(&Verdict::Unknown)
    }
}

/// `count` deals of a numbering `scheme` from `first` on, and their range as it is typed.
pub(super) fn numbered_deals(
    scheme: &str,
    first: u32,
    count: NonZero<u32>,
) -> Fallible<(Vec<DealId>, String)> {
    let range = format!("{scheme}:{first}..{}", u64::from(first) + u64::from(count.get()) - 1);
    Ok((range.parse::<DealRange>()?.collect(), range))
}
