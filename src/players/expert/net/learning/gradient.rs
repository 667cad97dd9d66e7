//! Backpropagation: how each weight would have to change to raise a net's log-odds.

use crate::players::expert::net::accumulator::UNITS;
use crate::players::expert::net::judge::{POOL_SCALE, Pools, Wide, estimate_input};
use crate::players::expert::net::layout::JudgeLayout;
use crate::players::expert::net::{Accumulator, Description, Feature, Net};

/// What a judge worked out for one position, which its gradient needs again.
pub(crate) struct JudgeTrace {
    /// The size of that judge.
    judge: JudgeLayout,
    /// Each group, activated.
    groups: Vec<Wide>,
    /// The groups of each kind, added up.
    pools: Pools,
    /// The hidden layer, activated.
    hidden: Accumulator,
    /// The stage of the game.
    stage: usize,
    /// The quick part's log-odds.
    log_odds: f32,
    /// What the judge adds to them.
    correction: f32,
}

impl JudgeTrace {
    /// Works out [`Net::correction`], if the net has a judge.
    pub(crate) fn new(net: &Net, description: &Description, head: Feature, log_odds: f32) -> Option<Self> {
        let judge = net.layout.judge()?;
        let stage = net.stage(head);
        let mut groups = Vec::with_capacity(64);
        let pools = net.pools(judge, description, |group| groups.push(*group));
        let hidden = net.hidden_layer(judge, &pools, stage, log_odds).activated();
        let correction = hidden.dot(&net.judge_head(judge, stage));
        Some(Self { judge, groups, pools, hidden, stage, log_odds, correction })
    }

    /// The log-odds as the judge corrects them.
    pub(crate) fn log_odds(&self) -> f32 {
        self.log_odds + self.correction
    }
}

/// A sum of gradients, with a row for each of a net's.
pub(crate) struct Gradient(Vec<Accumulator>);

impl Gradient {
    /// The sum of no gradients of `net`.
    pub(crate) fn zero(net: &Net) -> Self {
        Self(vec![Accumulator::ZERO; net.rows.len()])
    }

    /// Its rows, to be used and cleared.
    pub(super) fn rows_mut(&mut self) -> &mut [Accumulator] {
        &mut self.0
    }

    /// Adds `step` times the gradient of the quick part, for `features` that have this `sum`.
    pub(crate) fn add_quick(
        &mut self,
        net: &Net,
        features: &[Feature],
        head: Feature,
        sum: &Accumulator,
        step: f32,
    ) {
        let hidden = sum.activated();
        let mut of_sum = Accumulator::ZERO;
        of_sum.add(&net.rows[usize::from(head)].masked_by(&hidden), step);
        self.0[usize::from(head)].add(&hidden, step);
        // The rows are summed, so all have the same gradient.
        for &feature in features {
            self.0[usize::from(feature)].add(&of_sum, 1.0);
        }
    }

    /// Adds `step` times the gradient of the judge's correction.
    pub(crate) fn add_judge(&mut self, net: &Net, description: &Description, trace: &JudgeTrace, step: f32) {
        let judge = trace.judge;
        self.0[judge.shared_head()].add(&trace.hidden, step);
        self.0[judge.head(trace.stage)].add(&trace.hidden, step);
        let mut of_hidden = Accumulator::ZERO;
        of_hidden.add(&net.judge_head(judge, trace.stage).masked_by(&trace.hidden), step);
        self.0[judge.bias(trace.stage)].add(&of_hidden, 1.0);
        self.0[judge.estimate()].add(&of_hidden, estimate_input(trace.log_odds));
        let of_pools = self.add_hidden_layer(net, trace, &of_hidden);
        // A group passes its pool's gradient on to its features, through those of its units that are active.
        for ((pool, features), group) in description.groups().zip(&trace.groups) {
            for (part, (of_pool, active)) in of_pools[pool].iter().zip(group).enumerate() {
                let of_sum = of_pool.masked_by(active);
                for &feature in features {
                    self.0[judge.feature(feature.into()) + part].add(&of_sum, 1.0);
                }
            }
        }
    }

    /// Adds the gradient of the hidden layer's rows for the pools, and gives that of a group in each pool.
    fn add_hidden_layer(&mut self, net: &Net, trace: &JudgeTrace, of_hidden: &Accumulator) -> Pools {
        let rows = trace.judge.hidden()..trace.judge.estimate();
        let weights = net.rows[rows.clone()].as_chunks::<UNITS>().0;
        let gradients = self.0[rows].as_chunks_mut::<UNITS>().0;
        let mut of_pools = trace.pools;
        // Each part of each pool has a row for every unit.
        for ((part, weights), gradients) in of_pools.as_flattened_mut().iter_mut().zip(weights).zip(gradients)
        {
            for (gradient, input) in gradients.iter_mut().zip(part.units()) {
                gradient.add(of_hidden, input);
            }
            *part = Accumulator::from_fn(|unit| POOL_SCALE * weights[unit].dot(of_hidden));
        }
        of_pools
    }
}
