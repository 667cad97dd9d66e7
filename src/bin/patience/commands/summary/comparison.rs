//! Comparing two experiments, A and B, deal by deal.

use std::fmt;

use patience::Verdict;
use patience::results::Experiment;
use patience::text::counted;
use serde::Serialize;

use super::gaps::Gaps;
use super::mean::Mean;
use super::merge::Merged;
use super::pairs::Pairs;
use crate::results::Totals;

/// One of the two experiments.
#[derive(Serialize)]
struct Side<'a> {
    /// What was surveyed.
    #[serde(flatten)]
    experiment: &'a Experiment,
    /// How the deals that both have ended here.
    #[serde(flatten)]
    tally: Totals,
    /// How many of its deals the other experiment lacks.
    left_out: u64,
    /// The deals that lie between all its others and have no result.
    #[serde(flatten)]
    gaps: Gaps,
}

impl<'a> Side<'a> {
    /// The side of the results `own`, against the `other`.
    fn new(experiment: &'a Experiment, own: &Merged, other: &Merged) -> Self {
        let mut tally = Totals::default();
        // Only the deals that both have are counted.
        for (result, _) in own.paired_with(other) {
            tally.count(result.verdict());
        }
        Self { experiment, tally, left_out: own.tally().deals() - tally.deals(), gaps: Gaps::of(own) }
    }

    /// Writes the experiment and its counts, under its letter.
    fn describe(&self, f: &mut fmt::Formatter<'_>, letter: char) -> fmt::Result {
        writeln!(f, "{letter}: {}", self.experiment)?;
        let counts = self.tally.in_words(self.experiment.has_player());
        writeln!(f, "   {}", counts.replace('\n', "\n   "))?;
        if self.left_out > 0 {
            writeln!(f, "   left out: {} that only {letter} has", counted(self.left_out as usize, "deal"))?;
        }
        self.gaps.to_string().lines().try_for_each(|line| writeln!(f, "   {line}"))
    }
}

/// B's score less A's, over the deals that have a score in both.
#[derive(Serialize)]
struct ScoreReport {
    /// The mean of the differences.
    score_difference: f64,
    /// How far its 95% interval reaches on either side, given two deals or more.
    score_margin: Option<f64>,
    /// How many deals have a score in both.
    with_score: u64,
    /// The same figures, for the text.
    #[serde(skip)]
    mean: Mean,
}

impl ScoreReport {
    /// The difference of the scores, if any deal has both.
    fn of(a: &Merged, b: &Merged) -> Option<Self> {
        let pairs = a.paired_with(b);
        let mean = Mean::of(pairs.filter_map(|(a, b)| Some(b.figures().score()? - a.figures().score()?)))?;
        Some(Self {
            score_difference: mean.value(),
            score_margin: mean.margin(),
            with_score: mean.deals(),
            mean,
        })
    }
}

/// How much better B does than A on the deals that both have.
#[derive(Serialize)]
pub struct Comparison<'a> {
    /// The experiment of the first file.
    a: Side<'a>,
    /// The experiment of the second file.
    b: Side<'a>,
    /// How many deals both have.
    deals: u64,
    /// How many of them A won and B did not.
    only_a: u64,
    /// How many of them B won and A did not.
    only_b: u64,
    /// B's win rate less A's. An unknown deal is not a win.
    difference: f64,
    /// The lower 95% bound on it, with A's unknown deals counted as won and B's as lost.
    low: f64,
    /// The upper 95% bound on it, with A's unknown deals counted as lost and B's as won.
    high: f64,
    /// The difference of the scores, if both have scores and in the same unit.
    #[serde(flatten)]
    scores: Option<ScoreReport>,
}

impl<'a> Comparison<'a> {
    /// Compares `b` with `a`, or says why they cannot be compared.
    pub fn new(a: &'a Merged, b: &'a Merged) -> Result<Self, String> {
        let of_a = a.experiment().ok_or("the first file has no results")?;
        let of_b = b.experiment().ok_or("the second file has no results")?;
        of_a.must_deal_like(of_b).map_err(|error| error.to_string())?;
        let side_a = Side::new(of_a, a, b);
        let deals = side_a.tally.deals();
        if deals == 0 {
            return Err("the two files have no deal in common".into());
        }
        let is_won = |verdict| verdict == Verdict::Winnable;
        let may_be_won = |verdict| verdict != Verdict::Lost;
        let proved = count_pairs(a, is_won, b, is_won);
        let is_one_unit = of_a.is_for_money() == of_b.is_for_money();
        Ok(Self {
            a: side_a,
            b: Side::new(of_b, b, a),
            deals,
            only_a: proved.only_a(),
            only_b: proved.only_b(),
            difference: proved.difference(),
            low: count_pairs(a, may_be_won, b, is_won).low(),
            high: count_pairs(a, is_won, b, may_be_won).high(),
            scores: if is_one_unit { ScoreReport::of(a, b) } else { None },
        })
    }

    /// Warns of the gaps in either experiment.
    pub fn warn_of_gaps(&self) {
        self.a.gaps.warn("the first file");
        self.b.gaps.warn("the second file");
    }
}

/// Counts the deals that `a` and `b` both have, given which verdicts count as a win for each.
fn count_pairs(
    a: &Merged,
    wins_for_a: fn(Verdict) -> bool,
    b: &Merged,
    wins_for_b: fn(Verdict) -> bool,
) -> Pairs {
    let mut pairs = Pairs::default();
    // The order of the deals does not matter to the counts.
    for (in_a, in_b) in a.paired_with(b) {
        pairs.count(wins_for_a(in_a.verdict()), wins_for_b(in_b.verdict()));
    }
    pairs
}

impl fmt::Display for Comparison<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.a.describe(f, 'A')?;
        self.b.describe(f, 'B')?;
        let deals = counted(self.deals as usize, "deal");
        writeln!(f, "\n{deals} in both: {} won by A alone, {} by B alone", self.only_a, self.only_b)?;
        let [difference, low, high] = [self.difference, self.low, self.high].map(|share| 100.0 * share);
        writeln!(f, "win rate, B less A: {difference:+.3} points (95% interval {low:+.3} to {high:+.3})")?;
        if self.a.tally.unknown() + self.b.tally.unknown() > 0 {
            writeln!(f, "An unknown deal counts as not won, and the interval allows for either verdict.")?;
        }
        if let Some(ScoreReport { mean, .. }) = self.scores {
            let difference = mean.as_score(self.a.experiment.is_for_money(), true);
            writeln!(f, "mean score, B less A: {difference}{}", mean.coverage(self.deals, "deals"))?;
        }
        Ok(())
    }
}
