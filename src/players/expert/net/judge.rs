//! The judge: the slow part of a net, which corrects the quick part's estimate.
//!
//! The features of each group are summed and activated, so that the facts about one pile or one suit can be weighed
//! together. The groups of one kind share their weights, and are added up in a *pool*. One hidden layer turns the
//! pools into the correction.

use super::accumulator::Accumulator;
use super::description::Description;
use super::feature::Feature;
use super::layout::{JudgeLayout, POOLS, WIDTH};
use super::network::Net;

/// What a group is multiplied by on its way into a pool, which keeps the pools about as large as a group.
pub(super) const POOL_SCALE: f32 = 0.25;
/// The largest log-odds of the quick part that the judge tells apart.
const MAX_ESTIMATE: f32 = 6.0;

/// A sum of the judge's features.
pub(super) type Wide = [Accumulator; WIDTH];
/// The activated groups of each kind, added up.
pub(super) type Pools = [Wide; POOLS];

/// The quick part's log-odds, as an input of the hidden layer.
#[inline]
pub(super) fn estimate_input(log_odds: f32) -> f32 {
    POOL_SCALE * log_odds.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

impl Net {
    /// What to add to the quick part's `log_odds` for a position, which it judged by this `head`. Without a judge,
    /// that is 0.
    pub(crate) fn correction(&self, description: &Description, head: Feature, log_odds: f32) -> f32 {
        let Some(judge) = self.layout.judge() else { return 0.0 };
        let stage = self.stage(head);
        let pools = self.pools(judge, description, |_| ());
        self.hidden_layer(judge, &pools, stage, log_odds).activated().dot(&self.judge_head(judge, stage))
    }

    /// The stage of the game that the quick part judges by this head.
    #[inline]
    pub(super) fn stage(&self, head: Feature) -> usize {
        usize::from(head) - self.layout.first_head()
    }

    /// The pools of a description. `activated` is told of each group.
    #[inline]
    pub(super) fn pools(
        &self,
        judge: JudgeLayout,
        description: &Description,
        mut activated: impl FnMut(&Wide),
    ) -> Pools {
        let weights: &[Wide] = self.rows[judge.feature(0)..judge.hidden()].as_chunks().0;
        let mut pools = [[Accumulator::ZERO; WIDTH]; POOLS];
        // Each group is activated by itself before it joins its pool.
        for (pool, features) in description.groups() {
            let group = std::array::from_fn(|part| {
                let mut sum = Accumulator::ZERO;
                // One part at a time, as a whole sum would not stay in the processor's registers.
                for &feature in features {
                    sum.add(&weights[usize::from(feature)][part], 1.0);
                }
                sum.activated()
            });
            activated(&group);
            for (pooled, part) in pools[pool].iter_mut().zip(&group) {
                pooled.add(part, POOL_SCALE);
            }
        }
        pools
    }

    /// The hidden layer, before it is activated.
    #[inline]
    pub(super) fn hidden_layer(
        &self,
        judge: JudgeLayout,
        pools: &Pools,
        stage: usize,
        log_odds: f32,
    ) -> Accumulator {
        let mut hidden = self.rows[judge.bias(stage)];
        hidden.add(&self.rows[judge.estimate()], estimate_input(log_odds));
        let weights = self.rows[judge.hidden()..judge.estimate()].as_chunks().0;
        // Every unit of every pool has a row.
        for (pooled, rows) in pools.as_flattened().iter().zip(weights) {
            hidden.add_weighted(rows, pooled);
        }
        hidden
    }

    /// The row that turns the activated hidden layer into the correction.
    #[inline]
    pub(super) fn judge_head(&self, judge: JudgeLayout, stage: usize) -> Accumulator {
        let mut head = self.rows[judge.shared_head()];
        head.add(&self.rows[judge.head(stage)], 1.0);
        head
    }
}
