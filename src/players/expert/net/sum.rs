//! The quick part's arithmetic in play. Its weights are rounded to 16 bits, so a row fills one cache line.

use std::array::from_fn;

use wide::i16x8;

use super::accumulator::{Accumulator, UNITS};

/// How many groups of eight lanes hold the units.
const GROUPS: usize = UNITS / 8;
/// The whole number that stands for 1. That leaves room up to 16, which is far more than sums reach.
const ONE: f32 = 2048.0;
/// The least that the first eight units pass on, as in [`Accumulator::activated`].
const FIRST_FLOORS: i16x8 = i16x8::from_array([i16::MIN, i16::MIN, 0, 0, 0, 0, 0, 0]);

/// A sum of rounded rows. A unit that would overflow, as it might with a huge deck, stays at its limit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "tools", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "tools", serde(from = "[i16; UNITS]", into = "[i16; UNITS]"))]
#[repr(align(64))]
pub(crate) struct Sum([i16x8; GROUPS]);

impl Sum {
    /// The sum of no rows.
    pub(crate) const ZERO: Self = Self([i16x8::ZERO; GROUPS]);

    /// One row, rounded.
    pub(super) fn rounded(row: &Accumulator) -> Self {
        row.units().map(|unit| libm::roundf(unit * ONE) as i16).into()
    }

    /// Adds `other`.
    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Self) {
        self.combine(other, i16x8::saturating_add);
    }

    /// Takes `other` out again.
    #[inline(always)]
    pub(crate) fn subtract(&mut self, other: &Self) {
        self.combine(other, i16x8::saturating_sub);
    }

    /// Applies an `operation` to each group and `other`'s. It is written out, as the page's build unrolls no loop.
    #[inline(always)]
    fn combine(&mut self, other: &Self, operation: impl Fn(i16x8, i16x8) -> i16x8) {
        let group = |index: usize| operation(self.0[index], other.0[index]);
        self.0 = [group(0), group(1), group(2), group(3)];
    }

    /// The scalar product of the activated units and a `head`.
    #[inline(always)]
    pub(super) fn output(&self, head: &Self) -> f32 {
        let group = |index: usize, floors: i16x8| self.0[index].max(floors).dot(head.0[index]);
        // The groups after the first have only ReLU units.
        let relu = |index| group(index, i16x8::ZERO);
        let products = group(0, FIRST_FLOORS) + relu(1) + relu(2) + relu(3);
        products.reduce_add() as f32 / (ONE * ONE)
    }
}

impl From<[i16; UNITS]> for Sum {
    fn from(units: [i16; UNITS]) -> Self {
        Self(from_fn(|group| i16x8::from_array(from_fn(|lane| units[8 * group + lane]))))
    }
}

impl From<Sum> for [i16; UNITS] {
    fn from(sum: Sum) -> Self {
        from_fn(|unit| sum.0[unit / 8].to_array()[unit % 8])
    }
}
