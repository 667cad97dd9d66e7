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
struct SlowDeal {
    /// Its number, or its name and place in its file.
    deal: String,
    /// How long it took, in milliseconds.
    ms: f64,
}

/// One row of the histogram.
#[derive(Serialize)]
struct TimesRow {
    /// The least time that falls in it.
    from_ms: f64,
    /// How many deals took that long, and less than the next row's time.
    deals: usize,
    /// Its span of time in words, such as `1 to 10 ms`.
    #[serde(skip)]
    label: &'static str,
}

/// The figures on time.
#[derive(Serialize)]
pub struct Times {
    /// The time of all the deals together, in milliseconds.
    total_ms: f64,
    /// The total divided by the number of deals.
    mean_ms: f64,
    /// The middle time, or halfway between the middle two.
    median_ms: f64,
    /// The slowest deals, the very slowest first.
    slowest: Vec<SlowDeal>,
    /// The deals by time, from the first row that has any to the last.
    histogram: Vec<TimesRow>,
}

impl Times {
    /// The figures for these times and names, which come slowest first, if there are any.
    pub fn of(deals: &[(f64, impl fmt::Display)]) -> Option<Self> {
        if deals.is_empty() {
            return None;
        }
        let times: Vec<f64> = deals.iter().map(|&(ms, _)| ms).collect();
        // Times are stored to the microsecond, so any finer digits of their sum are rounding errors.
        let total_ms = (times.iter().sum::<f64>() * 1000.0).round() / 1000.0;
        let slowest =
            deals.iter().take(SLOWEST).map(|(ms, name)| SlowDeal { deal: name.to_string(), ms: *ms });
        Some(Self {
            total_ms,
            mean_ms: total_ms / times.len() as f64,
            median_ms: times[times.len() / 2].midpoint(times[(times.len() - 1) / 2]),
            slowest: slowest.collect(),
            histogram: histogram(&times),
        })
    }
}

/// The rows for these times, which come slowest first. There is at least one time.
fn histogram(times: &[f64]) -> Vec<TimesRow> {
    let row_of = |ms: f64| ROWS.iter().rposition(|&(from_ms, _)| ms >= from_ms).unwrap_or(0);
    let first_row = row_of(times[times.len() - 1]);
    let last_row = row_of(times[0]);
    let count_row = |row: usize| {
        let (from_ms, label) = ROWS[row];
        let deals = times.iter().filter(|&&ms| row_of(ms) == row).count();
        TimesRow { from_ms, deals, label }
    };
    (first_row..=last_row).map(count_row).collect()
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, mean, total] = [self.median_ms, self.mean_ms, self.total_ms].map(readable_time);
        writeln!(f, "time: median {median}, mean {mean}, total {total}\n\nslowest:")?;
        // The times line up with the histogram's labels below.
        for slow in &self.slowest {
            writeln!(f, "{:>15}  {}", readable_time(slow.ms), slow.deal)?;
        }
        writeln!(f, "\ndeals by time:")?;
        let most = self.histogram.iter().map(|row| row.deals).max().unwrap_or(1);
        let digits = most.to_string().len();
        // A bar is rounded up, so that a row with any deal shows.
        for TimesRow { label, deals, .. } in &self.histogram {
            let bar = "#".repeat((deals * BAR_WIDTH).div_ceil(most));
            let line = format!("{label:>15}  {deals:>digits$} {bar}");
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
