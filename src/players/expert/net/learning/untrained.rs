//! The weights that a net starts with.

use crate::engine::random::Random;
use crate::players::expert::net::layout::JudgeLayout;
use crate::players::expert::net::{Accumulator, Net, NetLayout};

/// The largest first weight of one of the quick part's features.
const QUICK_NOISE: f32 = 0.02;
/// The largest first weight of one of the judge's features.
const JUDGE_NOISE: f32 = 0.15;
/// The largest first weight of the judge's hidden layer.
const HIDDEN_NOISE: f32 = 0.15;

impl Net {
    /// A net that knows nothing, and has no judge.
    pub(in crate::players::expert) fn untrained(layout: NetLayout, random: &mut Random) -> Self {
        let layout = layout.without_judge();
        let mut rows: Vec<_> = (0..layout.first_head()).map(|_| noise(QUICK_NOISE, random)).collect();
        rows.resize(layout.rows(), first_head());
        Self::new(layout, rows)
    }

    /// Gives the net a judge that knows nothing, if it has none and `layout` has one.
    pub(in crate::players::expert) fn add_judge(&mut self, layout: NetLayout, random: &mut Random) {
        if let Some(judge) = layout.judge()
            && !self.has_judge()
        {
            self.layout = layout;
            self.push_judge_rows(judge, random);
        }
    }

    /// Adds the rows of a new judge.
    fn push_judge_rows(&mut self, judge: JudgeLayout, random: &mut Random) {
        self.rows.resize_with(judge.hidden(), || noise(JUDGE_NOISE, random));
        self.rows.resize_with(judge.bias(0), || noise(HIDDEN_NOISE, random));
        self.rows.resize(judge.shared_head(), Accumulator::ZERO);
        self.rows.push(first_head());
    }
}

/// A row of random weights, up to `size` either way.
fn noise(size: f32, random: &mut Random) -> Accumulator {
    Accumulator::from_fn(|_| size * (2.0 * random.fraction() - 1.0))
}

/// A head for which half the units speak for a win, and half against.
fn first_head() -> Accumulator {
    Accumulator::from_fn(|unit| if unit % 2 == 0 { 0.25 } else { -0.25 })
}
