//! A vector with a number for each hidden unit, and the arithmetic on it, eight lanes at a time.

use std::array::from_fn;

use wide::f32x8;

/// How many hidden units there are.
pub(super) const UNITS: usize = 32;
/// How many groups of eight lanes hold them.
const GROUPS: usize = UNITS / 8;
/// The least that the first eight units pass on. Two have no floor, so that the net has a linear part.
const FIRST_FLOORS: f32x8 = f32x8::from_array([f32::MIN, f32::MIN, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);

/// A number for each hidden unit: a row of a net, or a sum of rows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "tools", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "tools", serde(from = "[f32; UNITS]", into = "[f32; UNITS]"))]
#[repr(align(64))]
pub(crate) struct Accumulator([f32x8; GROUPS]);

impl Accumulator {
    /// The sum of no rows.
    pub(crate) const ZERO: Self = Self([f32x8::ZERO; GROUPS]);

    /// The vector that has `value(unit)` for each unit.
    pub(super) fn from_fn(mut value: impl FnMut(usize) -> f32) -> Self {
        Self(from_fn(|group| f32x8::from_array(from_fn(|lane| value(8 * group + lane)))))
    }

    /// Adds `other`, multiplied by `times`.
    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Self, times: f32) {
        // Eight units at a time.
        for group in 0..GROUPS {
            self.0[group] += other.0[group] * f32x8::splat(times);
        }
    }

    /// Adds each of `rows`, multiplied by its unit of `weights`.
    #[inline(always)]
    pub(super) fn add_weighted(&mut self, rows: &[Self; UNITS], weights: &Self) {
        // In the order of the units, so that every machine rounds alike.
        for (row, weight) in rows.iter().zip(weights.units()) {
            self.add(row, weight);
        }
    }

    /// The number of each unit.
    #[inline(always)]
    pub(super) fn units(&self) -> [f32; UNITS] {
        let groups = self.0.map(f32x8::to_array);
        from_fn(|unit| groups[unit / 8][unit % 8])
    }

    /// What the hidden units pass on: each is raised to its floor, which is 0 for all but two (ReLU).
    #[inline(always)]
    pub(super) fn activated(&self) -> Self {
        Self(from_fn(|group| self.0[group].fast_max(if group == 0 { FIRST_FLOORS } else { f32x8::ZERO })))
    }

    /// The scalar product. The order of its additions is fixed, so that every machine rounds alike.
    #[inline(always)]
    pub(super) fn dot(&self, other: &Self) -> f32 {
        let products = (1..GROUPS).map(|group| self.0[group] * other.0[group]);
        let parts = products.fold(self.0[0] * other.0[0], |sum, product| sum + product).to_array();
        ((parts[0] + parts[4]) + (parts[2] + parts[6])) + ((parts[1] + parts[5]) + (parts[3] + parts[7]))
    }
}

#[cfg(feature = "tools")]
impl Accumulator {
    /// This vector, with 0 for each unit that is 0 in `mask`.
    #[inline(always)]
    pub(super) fn masked_by(&self, mask: &Self) -> Self {
        self.zip(mask, |units, mask| units & mask.simd_ne(f32x8::ZERO))
    }

    /// The vector that `combine` makes of this one and `other`, eight units at a time.
    #[inline(always)]
    pub(super) fn zip(&self, other: &Self, combine: impl Fn(f32x8, f32x8) -> f32x8) -> Self {
        Self(from_fn(|group| combine(self.0[group], other.0[group])))
    }
}

impl From<[f32; UNITS]> for Accumulator {
    fn from(units: [f32; UNITS]) -> Self {
        Self::from_fn(|unit| units[unit])
    }
}

impl From<Accumulator> for [f32; UNITS] {
    fn from(accumulator: Accumulator) -> Self {
        accumulator.units()
    }
}
