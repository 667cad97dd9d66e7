//! The learned evaluation: a sum of feature rows, one hidden layer, and a choice of output heads.

use std::array::from_fn;

use wide::f32x8;

use super::random::Random;

/// How many hidden units there are.
pub(super) const WIDTH: usize = 32;
/// The least that the first units pass on. Two have no floor, and so add their features up as they are.
const FIRST_FLOORS: f32x8 = f32x8::from_array([f32::MIN, f32::MIN, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
/// The largest weight of a feature before any learning.
const NOISE: f32 = 0.02;
/// The finest step of a stored weight. Finer ones would store noise, which does not compress.
const LEAST_SCALE: f32 = 1.0 / 512.0;
/// The bytes of a stored row: its scale, and one byte for each unit.
const ROW_BYTES: usize = 4 + WIDTH;

/// The number of a feature, which is the place of its row.
pub(super) type Feature = u16;

/// A number for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Accumulator([f32x8; WIDTH / 8]);

impl Accumulator {
    /// The sum of no features.
    pub(super) const ZERO: Self = Self([f32x8::ZERO; WIDTH / 8]);

    /// The sum with this number for each unit.
    fn of(mut unit: impl FnMut(usize) -> f32) -> Self {
        Self(from_fn(|group| f32x8::from_array(from_fn(|lane| unit(8 * group + lane)))))
    }

    /// The number of each unit.
    fn units(&self) -> impl Iterator<Item = f32> {
        self.0.iter().flat_map(|group| group.to_array())
    }

    /// Adds `other`, multiplied by `times`.
    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self, times: f32) {
        (0..WIDTH / 8).for_each(|group| self.0[group] += other.0[group] * f32x8::splat(times));
    }

    /// What the hidden units pass on.
    #[inline(always)]
    fn activated(&self) -> Self {
        Self(from_fn(|group| self.0[group].fast_max(if group == 0 { FIRST_FLOORS } else { f32x8::ZERO })))
    }

    /// The scalar product. The order of its additions is fixed, so that every machine rounds alike.
    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let products = (1..WIDTH / 8).map(|group| self.0[group] * other.0[group]);
        let parts = products.fold(self.0[0] * other.0[0], |sum, product| sum + product).to_array();
        ((parts[0] + parts[4]) + (parts[2] + parts[6])) + ((parts[1] + parts[5]) + (parts[3] + parts[7]))
    }
}

/// A block of features: one for each combination of a few small counts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block<const N: usize> {
    /// The first feature.
    start: usize,
    /// How many values of each count are told apart.
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    /// The block that begins at feature `start`.
    pub(super) const fn new(start: usize, sizes: [usize; N]) -> Self {
        Self { start, sizes }
    }

    /// The first feature after the block.
    pub(super) const fn end(&self) -> usize {
        let (mut features, mut count) = (1, 0);
        // Iterators are not allowed in constants.
        while count < N {
            (features, count) = (features * self.sizes[count], count + 1);
        }
        self.start + features
    }

    /// The feature of these counts. One that is too large counts as the largest.
    #[inline(always)]
    pub(super) fn at(&self, counts: [usize; N]) -> Feature {
        let place = (0..N).fold(0, |place, n| place * self.sizes[n] + counts[n].min(self.sizes[n] - 1));
        (self.start + place) as Feature
    }
}

/// Estimates the odds of winning from a position's features.
///
/// A head is a row like any other, which the hidden units are multiplied by.
#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    /// The rows of the features and of the heads.
    rows: Vec<Accumulator>,
}

impl Net {
    /// A net that knows nothing, whose rows from `first_head` up to `end` are heads.
    pub(super) fn untrained(first_head: usize, end: usize, random: &mut Random) -> Self {
        let mut noise = || Accumulator::of(|_| NOISE * (2.0 * random.fraction() - 1.0));
        let mut rows: Vec<Accumulator> = (0..first_head).map(|_| noise()).collect();
        rows.resize(end, Accumulator::of(|unit| if unit % 2 == 0 { 0.25 } else { -0.25 }));
        Self { rows }
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let row = |bytes: &[u8; ROW_BYTES]| {
            let scale = f32::from_le_bytes(from_fn(|byte| bytes[byte]));
            Accumulator::of(|unit| f32::from(bytes[4 + unit].cast_signed()) * scale)
        };
        Self { rows: bytes.as_chunks().0.iter().map(row).collect() }
    }

    /// Each row as a little-endian `f32` scale, and a signed byte for each unit.
    pub fn to_bytes(&self) -> Vec<u8> {
        let row = |row: &Accumulator| {
            // A feature that was never met still holds its noise.
            let row = if row.units().all(|unit| unit.abs() < NOISE + LEAST_SCALE) {
                &Accumulator::ZERO
            } else {
                row
            };
            let scale = row.units().fold(LEAST_SCALE, |most, unit| most.max(unit.abs() / 127.0));
            scale
                .to_le_bytes()
                .into_iter()
                .chain(row.units().map(|unit| ((unit / scale).round() as i8).cast_unsigned()))
                .collect::<Vec<_>>()
        };
        self.rows.iter().flat_map(row).collect()
    }

    /// How many rows it has.
    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    /// Adds a feature's row to `sum`.
    #[inline(always)]
    pub(super) fn add(&self, sum: &mut Accumulator, feature: Feature) {
        sum.add(&self.rows[usize::from(feature)], 1.0);
    }

    /// The log-odds of winning, by one head.
    #[inline(always)]
    pub(super) fn log_odds(&self, sum: &Accumulator, head: Feature) -> f32 {
        sum.activated().dot(&self.rows[usize::from(head)])
    }

    /// The sum of some features.
    pub(super) fn sum(&self, features: &[Feature]) -> Accumulator {
        let mut sum = Accumulator::ZERO;
        features.iter().for_each(|&feature| self.add(&mut sum, feature));
        sum
    }

    /// Moves each row along the gradient of the log-odds by its `step`, for features that have this sum.
    pub(super) fn learn(
        &mut self,
        (features, head): (&[Feature], Feature),
        sum: &Accumulator,
        step: impl Fn(Feature) -> f32,
    ) {
        let (hidden, weights) = (sum.activated(), &mut self.rows[usize::from(head)]);
        let slope = Accumulator(from_fn(|group| weights.0[group] & hidden.0[group].simd_ne(f32x8::ZERO)));
        weights.add(&hidden, step(head));
        features.iter().for_each(|&feature| self.rows[usize::from(feature)].add(&slope, step(feature)));
    }
}

/// The probability that has these log-odds.
#[inline]
pub(super) fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-odds))
}
