//! Which rows of a net serve which purpose.
//!
//! | Rows, in this order | How many |
//! |---|---|
//! | The quick part's features, and then its heads | One each |
//! | The judge's features | [`WIDTH`] each |
//! | The judge's hidden layer | One for each unit of each pool, and one for the quick part's estimate |
//! | The judge's biases, and then its heads | One for each stage, and one head more that all stages share |

use super::accumulator::UNITS;
use super::feature::Block;

/// How many rows make up the weights of one of the judge's features.
pub(super) const WIDTH: usize = 2;
/// How many pools the judge has: one for each kind of group.
pub(super) const POOLS: usize = 5;

/// The rows of the nets for one set of features.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "tools", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct NetLayout {
    /// The row of the quick part's first head.
    first_head: usize,
    /// How many rows the quick part has.
    quick_rows: usize,
    /// The hash of the quick part's features.
    quick_hash: u32,
    /// The judge's features, if there is a judge.
    judge: Option<JudgeLayout>,
}

/// The size of a judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "tools", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct JudgeLayout {
    /// How many features it has.
    features: usize,
    /// How many stages of the game it tells apart. They are the quick part's heads.
    stages: usize,
    /// The hash of its features.
    hash: u32,
    /// Its first row in the net.
    start: usize,
}

impl NetLayout {
    /// The layout of a net without a judge, whose chain of features ends in these `heads`.
    pub(crate) const fn quick<const N: usize>(heads: Block<N>) -> Self {
        Self { first_head: heads.first(), quick_rows: heads.end(), quick_hash: heads.hash(), judge: None }
    }

    /// The same with a judge, whose chain of features ends in the block `last`.
    pub(crate) const fn with_judge<const N: usize>(self, last: Block<N>) -> Self {
        let stages = self.quick_rows - self.first_head;
        let judge = JudgeLayout { features: last.end(), stages, hash: last.hash(), start: self.quick_rows };
        Self { judge: Some(judge), ..self }
    }

    /// The same without a judge.
    pub(super) fn without_judge(self) -> Self {
        Self { judge: None, ..self }
    }

    /// The row of the quick part's first head.
    #[inline]
    pub(super) fn first_head(self) -> usize {
        self.first_head
    }

    /// The judge's part, if there is one.
    #[inline]
    pub(super) fn judge(self) -> Option<JudgeLayout> {
        self.judge
    }

    /// How many rows there are in all.
    pub(super) fn rows(self) -> usize {
        self.judge.map_or(self.quick_rows, |judge| judge.shared_head() + 1)
    }

    /// The hashes of the quick part's features and of the judge's. The second is 0 without a judge.
    pub(super) fn hashes(self) -> [u32; 2] {
        [self.quick_hash, self.judge.map_or(0, |judge| judge.hash)]
    }
}

impl JudgeLayout {
    /// The first of the [`WIDTH`] rows of a feature.
    #[inline]
    pub(super) fn feature(self, feature: usize) -> usize {
        self.start + WIDTH * feature
    }

    /// The hidden layer's row for the first unit of the first pool. Those of the other units follow.
    #[inline]
    pub(super) fn hidden(self) -> usize {
        self.feature(self.features)
    }

    /// The hidden layer's row for the quick part's estimate.
    #[inline]
    pub(super) fn estimate(self) -> usize {
        self.hidden() + POOLS * WIDTH * UNITS
    }

    /// The hidden layer's bias in a stage.
    #[inline]
    pub(super) fn bias(self, stage: usize) -> usize {
        self.estimate() + 1 + stage
    }

    /// What a stage adds to the shared head.
    #[inline]
    pub(super) fn head(self, stage: usize) -> usize {
        self.bias(self.stages) + stage
    }

    /// The head that all stages share, which is the last row.
    #[inline]
    pub(super) fn shared_head(self) -> usize {
        self.head(self.stages)
    }
}
