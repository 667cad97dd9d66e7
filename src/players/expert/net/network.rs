//! A net's rows, and how they value a position.

#[cfg(feature = "tools")]
mod learning;

use super::accumulator::{Accumulator, UNITS};
use super::feature::Feature;

/// The bytes of a stored row's scale.
const SCALE_BYTES: usize = size_of::<f32>();
/// The bytes of a stored row: its scale, and one byte for each unit.
const ROW_BYTES: usize = SCALE_BYTES + UNITS;

/// Estimates the log-odds of winning from a position's features.
///
/// The features' rows are summed and activated. The result is multiplied by a *head*: one more row, chosen by
/// the stage of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    /// The rows of the features, and then those of the heads.
    rows: Vec<Accumulator>,
}

impl Net {
    /// Reads a net's file: for each row, a little-endian `f32` scale, and a signed byte for each unit.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let row = |bytes: &[u8; ROW_BYTES]| {
            let scale = f32::from_le_bytes(std::array::from_fn(|byte| bytes[byte]));
            Accumulator::from_fn(|unit| f32::from(bytes[SCALE_BYTES + unit].cast_signed()) * scale)
        };
        Self { rows: bytes.as_chunks().0.iter().map(row).collect() }
    }

    /// Adds a feature's row to `sum`.
    #[inline(always)]
    pub(crate) fn add(&self, sum: &mut Accumulator, feature: Feature) {
        sum.add(&self.rows[usize::from(feature)], 1.0);
    }

    /// The log-odds of winning from a position whose features have this `sum`, by one head.
    #[inline(always)]
    pub(crate) fn log_odds(&self, sum: &Accumulator, head: Feature) -> f32 {
        sum.activated().dot(&self.rows[usize::from(head)])
    }
}

/// The probability that has these log-odds.
#[inline]
pub(crate) fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
