//! How long the deals took.

use std::fmt;

use serde::Serialize;

use crate::system::output::readable_time;

/// How many of the slowest deals are named.
const SLOWEST: usize = 5;

/// The longest bar of the histogram, in characters.
const BAR_WIDTH: usize = 40;

/// The histogram's rows: the least time of each in milliseconds, and its label.
const ROWS: [(f64, &str); 8] = [
    (0.0, "under 0.1 ms"),
    (0.1, "0.1 to 1 ms"),
    (1.0, "1 to 10 ms"),
    (1e1, "10 to 100 ms"),
    (1e2, "0.1 to 1 s"),
    (1e3, "1 to 10 s"),
    (1e4, "10 to 100 s"),
    (1e5, "100 s or more"),
];

/// One of the slowest deals.
#[derive(Serialize)]
struct Slow {
    /// Its name.
    deal: String,
    /// Its time.
    ms: f64,
}

/// One row of the histogram.
#[derive(Serialize)]
struct Row {
    /// The least time that falls in it.
    from_ms: f64,
    /// How many deals do.
    deals: usize,
    /// Its times, for a person.
    #[serde(skip)]
    label: &'static str,
}

/// The figures on time.
#[derive(Serialize)]
pub struct Times {
    /// The sum over the deals.
    total_ms: f64,
    /// The mean.
    mean_ms: f64,
    /// The median.
    median_ms: f64,
    /// The slowest deals, the very slowest first.
    slowest: Vec<Slow>,
    /// The deals by time, from the first row that has any to the last.
    histogram: Vec<Row>,
}

impl Times {
    /// The figures for these times and names, which come slowest first, if there are any.
    pub fn of(deals: Vec<(f64, impl fmt::Display)>) -> Option<Self> {
        let row_of = |ms: f64| ROWS.iter().rposition(|&(from_ms, _)| ms >= from_ms).unwrap_or(0);
        let rows = (row_of(deals.last()?.0)..=row_of(deals[0].0)).map(|row| Row {
            from_ms: ROWS[row].0,
            deals: deals.iter().filter(|(ms, _)| row_of(*ms) == row).count(),
            label: ROWS[row].1,
        });
        let total_ms = (deals.iter().map(|(ms, _)| ms).sum::<f64>() * 1000.0).round() / 1000.0;
        Some(Self {
            total_ms,
            mean_ms: total_ms / deals.len() as f64,
            median_ms: deals[deals.len() / 2].0.midpoint(deals[(deals.len() - 1) / 2].0),
            slowest: deals
                .iter()
                .take(SLOWEST)
                .map(|(ms, name)| Slow { deal: name.to_string(), ms: *ms })
                .collect(),
            histogram: rows.collect(),
        })
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, mean, total] = [self.median_ms, self.mean_ms, self.total_ms].map(readable_time);
        writeln!(f, "time: median {median}, mean {mean}, total {total}\n\nslowest:")?;
        self.slowest
            .iter()
            .try_for_each(|slow| writeln!(f, "{:>15}  {}", readable_time(slow.ms), slow.deal))?;
        writeln!(f, "\ndeals by time:")?;
        let most = self.histogram.iter().map(|row| row.deals).max().unwrap_or(1);
        let digits = most.to_string().len();
        // A bar is rounded up, so that a row with any deal shows.
        self.histogram.iter().try_for_each(|Row { label, deals, .. }| {
            let bar = "#".repeat((deals * BAR_WIDTH).div_ceil(most));
            writeln!(f, "{}", format!("{label:>15}  {deals:>digits$} {bar}").trim_end())
        })
    }
}
