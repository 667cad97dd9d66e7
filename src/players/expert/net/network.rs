//! A net's rows, and its quick part.

use super::accumulator::Accumulator;
use super::feature::Feature;
use super::layout::NetLayout;
use super::sum::Sum;

/// Estimates the log-odds of winning from a position's features.
///
/// In the quick part, the features' rows are summed and activated. The result is multiplied by a *head*: one more
/// row, chosen by the stage of the game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "tools", derive(serde::Serialize, serde::Deserialize))]
pub struct Net {
    /// Which rows serve which purpose.
    pub(super) layout: NetLayout,
    /// All the weights.
    pub(super) rows: Vec<Accumulator>,
    /// The quick part's rows once more, rounded for play.
    rounded: Vec<Sum>,
}

impl Net {
    /// The net that has these rows.
    pub(super) fn new(layout: NetLayout, rows: Vec<Accumulator>) -> Self {
        let rounded = rows[..layout.without_judge().rows()].iter().map(Sum::rounded).collect();
        Self { layout, rows, rounded }
    }

    /// Adds a feature's row to `sum`.
    #[inline(always)]
    pub(crate) fn add(&self, sum: &mut Sum, feature: Feature) {
        sum.add(&self.rounded[usize::from(feature)]);
    }

    /// The log-odds of winning from a position whose features have this `sum`, by one head.
    #[inline(always)]
    pub(crate) fn log_odds(&self, sum: &Sum, head: Feature) -> f32 {
        sum.output(&self.rounded[usize::from(head)])
    }

    /// Whether it has a judge.
    #[inline]
    pub(crate) fn has_judge(&self) -> bool {
        self.layout.judge().is_some()
    }
}

/// The probability that has these log-odds.
#[inline]
pub(crate) fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
