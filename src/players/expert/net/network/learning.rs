//! What only training does to a net: making a new one, changing its rows, and writing its file.

use super::Net;
use crate::players::expert::net::accumulator::Accumulator;
use crate::players::expert::net::feature::Feature;
use crate::players::expert::random::Random;

/// The largest weight of a feature before any learning.
const NOISE: f32 = 0.02;
/// The finest step of a stored weight. Finer ones would store noise, which does not compress.
const MIN_SCALE: f32 = 1.0 / 512.0;

impl Net {
    /// A net of `rows` rows that knows nothing. Those from `first_head` on are heads.
    pub(in crate::players::expert) fn untrained(first_head: usize, rows: usize, random: &mut Random) -> Self {
        let mut noise = || Accumulator::from_fn(|_| NOISE * (2.0 * random.fraction() - 1.0));
        let mut net = Self { rows: (0..first_head).map(|_| noise()).collect() };
        net.rows.resize(rows, Accumulator::from_fn(|unit| if unit % 2 == 0 { 0.25 } else { -0.25 }));
        net
    }

    /// The file that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        // Each row is scaled so that its largest weight fits a signed byte.
        for row in &self.rows {
            // A feature that was never met still holds its noise, which is not worth keeping.
            let is_noise = row.units().all(|unit| unit.abs() < NOISE + MIN_SCALE);
            let row = if is_noise { &Accumulator::ZERO } else { row };
            let scale = row.units().fold(MIN_SCALE, |most, unit| most.max(unit.abs() / 127.0));
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.units().map(|unit| ((unit / scale).round() as i8).cast_unsigned()));
        }
        bytes
    }

    /// How many rows it has, heads included.
    pub(crate) fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The sum of some features' rows.
    pub(crate) fn sum(&self, features: &[Feature]) -> Accumulator {
        let mut sum = Accumulator::ZERO;
        // Always in this order, so that every machine rounds alike.
        for &feature in features {
            self.add(&mut sum, feature);
        }
        sum
    }

    /// Moves the rows of `features`, whose sum is `sum`, and of `head` along the gradient of the log-odds,
    /// each by its `step`.
    pub(crate) fn learn(
        &mut self,
        features: &[Feature],
        head: Feature,
        sum: &Accumulator,
        step: impl Fn(Feature) -> f32,
    ) {
        let hidden = sum.activated();
        let head_row = &mut self.rows[usize::from(head)];
        let gradient = head_row.masked_by(&hidden);
        head_row.add(&hidden, step(head));
        // The rows are summed, so all have the same gradient.
        for &feature in features {
            self.rows[usize::from(feature)].add(&gradient, step(feature));
        }
    }
}
