//! Means and their margins.

/// How many standard errors a 95% margin is.
pub(crate) const MARGIN_95: f64 = 1.96;

/// The mean of some shares as a percentage, with its 95% margin.
pub(crate) fn percentage(shares: &[f64]) -> String {
    let count = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / count;
    let standard_error = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>().sqrt() / count;
    format!("{:.1} ± {:.1}", 100.0 * mean, 100.0 * MARGIN_95 * standard_error)
}
