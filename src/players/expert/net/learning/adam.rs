//! Following a gradient by Adam (Kingma and Ba), with the weight decay of AdamW (Loshchilov and Hutter).

use serde::{Deserialize, Serialize};
use wide::f32x8;

use super::gradient::Gradient;
use crate::players::expert::net::{Accumulator, Feature, Net};

/// How much of the mean gradient is kept from step to step.
const MEAN_KEPT: f32 = 0.8;
/// How much of the mean squared gradient is kept.
const SQUARE_KEPT: f32 = 0.998;
/// What is added to the root of that mean. It keeps a feature that is hardly ever met from learning too fast.
const DAMPING: f32 = 0.02;
/// The share of each of the judge's weights that is lost in a step, as a multiple of the rate.
const WEIGHT_DECAY: f32 = 0.1;
/// The steps over which the rate rises from nothing, while the means are still rough.
const WARM_UP_STEPS: u32 = 100;
/// What is added to each gradient. It keeps unused means from fading into subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

/// The running means by which each weight's step is scaled.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Adam {
    /// The mean of each weight's gradient.
    means: Vec<Accumulator>,
    /// The mean of its square.
    squares: Vec<Accumulator>,
    /// How many steps were taken.
    steps: u32,
}

impl Adam {
    /// The state before the first step on `net`.
    pub(crate) fn new(net: &Net) -> Self {
        let zeros = vec![Accumulator::ZERO; net.rows.len()];
        Self { means: zeros.clone(), squares: zeros, steps: 0 }
    }

    /// Moves `net` along `gradient`, which is cleared. The quick part and the judge each have their rate.
    /// Its rounded rows are left as they were, since a net that learns does not play.
    pub(crate) fn step(&mut self, net: &mut Net, gradient: &mut Gradient, quick_rate: f32, judge_rate: f32) {
        self.steps += 1;
        let warmth = self.steps.min(WARM_UP_STEPS) as f32 / WARM_UP_STEPS as f32;
        let quick_rows = net.layout.without_judge().rows();
        // Every row is moved, since one that was not met still has its mean gradient.
        for (index, gradient) in gradient.rows_mut().iter_mut().enumerate() {
            let (rate, decay) =
                if index < quick_rows { (quick_rate, 0.0) } else { (judge_rate, WEIGHT_DECAY) };
            let gradient = std::mem::replace(gradient, Accumulator::ZERO);
            let direction = self.direction(index, &gradient);
            let row = &mut net.rows[index];
            *row = row
                .zip(&direction, |weight, direction| weight + warmth * rate * (direction - decay * weight));
        }
    }

    /// Takes a row's gradient into its means, and gives the direction of its step.
    fn direction(&mut self, index: usize, gradient: &Accumulator) -> Accumulator {
        let mean = &mut self.means[index];
        let square = &mut self.squares[index];
        *mean = mean.zip(gradient, |mean, new| MEAN_KEPT * mean + (1.0 - MEAN_KEPT) * new + FLOOR);
        *square = square
            .zip(gradient, |square, new| SQUARE_KEPT * square + (1.0 - SQUARE_KEPT) * new * new + FLOOR);
        mean.zip(square, |mean: f32x8, square| mean / (square.sqrt() + DAMPING))
    }
}

impl Net {
    /// Moves every weight this `share` of the way to that of `other`, a net of the same layout.
    pub(crate) fn move_towards(&mut self, other: &Self, share: f32) {
        // Row by row.
        for (row, target) in self.rows.iter_mut().zip(&other.rows) {
            *row = row.zip(target, |weight, target| weight + share * (target - weight));
        }
        *self = Self::new(self.layout, std::mem::take(&mut self.rows));
    }

    /// The sum of some of the quick part's features, by the weights before they are rounded.
    pub(crate) fn exact_sum(&self, features: &[Feature]) -> Accumulator {
        let mut sum = Accumulator::ZERO;
        // Always in this order, so that every machine rounds alike.
        for &feature in features {
            sum.add(&self.rows[usize::from(feature)], 1.0);
        }
        sum
    }

    /// The log-odds of winning from a position whose features have this exact `sum`, by one head.
    pub(crate) fn exact_log_odds(&self, sum: &Accumulator, head: Feature) -> f32 {
        sum.activated().dot(&self.rows[usize::from(head)])
    }
}
