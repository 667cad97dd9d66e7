//! A net's errors on one group of examples, and their gradient.

use arrayvec::ArrayVec;

use super::example::{Example, MAX_GROUP};
use crate::players::expert::net::{Accumulator, Gradient, JudgeTrace, Net};

/// One number for each example of a group.
type Errors = ArrayVec<f32, MAX_GROUP>;

/// What a net makes of a group.
pub(super) struct Evaluation<'a> {
    /// The net.
    net: &'a Net,
    /// The examples.
    group: &'a [Example],
    /// The quick part's sum for each.
    sums: ArrayVec<Accumulator, MAX_GROUP>,
    /// The judge's work on each, or on none if it is not to learn from them.
    traces: Vec<JudgeTrace>,
}

impl<'a> Evaluation<'a> {
    /// Values every example of `group`.
    pub(super) fn new(net: &'a Net, group: &'a [Example]) -> Self {
        let sums: ArrayVec<_, MAX_GROUP> =
            group.iter().map(|example| net.exact_sum(example.features())).collect();
        let trace = |(example, sum): (&Example, &Accumulator)| {
            JudgeTrace::new(
                net,
                example.description()?,
                example.head(),
                net.exact_log_odds(sum, example.head()),
            )
        };
        let traces = group.iter().zip(&sums).map_while(trace).collect();
        Self { net, group, sums, traces }
    }

    /// By how much the quick part's value of each example is too low.
    fn quick_errors(&self) -> Errors {
        let error = |(example, sum): (&Example, _)| {
            example.target() - example.value(self.net.exact_log_odds(sum, example.head()))
        };
        self.group.iter().zip(&self.sums).map(error).collect()
    }

    /// The same for the judge's values.
    fn judge_errors(&self) -> Errors {
        let error =
            |(example, trace): (&Example, &JudgeTrace)| example.target() - example.value(trace.log_odds());
        self.group.iter().zip(&self.traces).map(error).collect()
    }

    /// How badly the quick part and the judge tell the examples apart: the sum of squares of the errors less their
    /// mean.
    pub(super) fn squared_contrasts(&self) -> [f32; 2] {
        [self.quick_errors(), self.judge_errors()].map(|errors| {
            let mean = mean(&errors);
            errors.iter().map(|error| (error - mean) * (error - mean)).sum()
        })
    }

    /// Adds the group's gradient. The quick part learns from its own errors, since it also searches by itself.
    pub(super) fn add_to(&self, gradient: &mut Gradient, contrast: f32) {
        for ((example, sum), step) in
            self.group.iter().zip(&self.sums).zip(steps(self.quick_errors(), contrast))
        {
            gradient.add_quick(self.net, example.features(), example.head(), sum, step);
        }
        let descriptions = self.group.iter().filter_map(Example::description);
        for ((description, trace), step) in
            descriptions.zip(&self.traces).zip(steps(self.judge_errors(), contrast))
        {
            gradient.add_judge(self.net, description, trace, step);
        }
    }
}

/// The step for each example. A choice rests on how the examples differ, so that counts `contrast` times, and the
/// error that they share counts once in all.
fn steps(errors: Errors, contrast: f32) -> Errors {
    let mean = mean(&errors);
    errors.iter().map(|error| mean / errors.len() as f32 + contrast * (error - mean)).collect()
}

/// The mean of some errors.
fn mean(errors: &[f32]) -> f32 {
    errors.iter().sum::<f32>() / errors.len() as f32
}
