//! The weights for one stage of a game, under their names. No verdict depends on them.

use crate::engine::spider::known::{CostTerm, CostWeights};

/// A weight of the search itself. In `weights.txt` they follow the [`CostTerm`]s, in this order.
#[derive(Clone, Copy, Debug)]
pub(super) enum SearchWeight {
    /// The gain from the first empty pile.
    OneGap,
    /// The gain from the second.
    TwoGaps,
    /// The gain from each further one.
    MoreGaps,
    /// The cost of a move.
    EachMove,
    /// The cost of an empty pile that holds up a deal.
    Unfilled,
    /// For how many layers a beam goes on without a new best position.
    Stall,
    /// How many positions of a layer may have one shape, at width 100.
    Alike,
    /// The same, among the positions that are carried on to the deal.
    AlikeKept,
    /// The size of a layer, as a percentage of the width.
    Breadth,
    /// How many positions are carried on to the deal, as a percentage of the width.
    Kept,
}

impl SearchWeight {
    /// Its place among all the weights.
    #[inline]
    pub(super) const fn index(self) -> usize {
        CostTerm::COUNT + self as usize
    }
}

/// How many weights there are, of both kinds.
pub(super) const WEIGHT_COUNT: usize = SearchWeight::Kept.index() + 1;

/// How many positions may be picked from a list, in all and of one shape.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quota {
    /// The most in all.
    total: usize,
    /// The most of one shape.
    per_shape: u16,
}

impl Quota {
    /// The most in all.
    #[inline]
    pub(super) fn total(self) -> usize {
        self.total
    }

    /// The most of one shape.
    #[inline]
    pub(super) fn per_shape(self) -> u16 {
        self.per_shape
    }
}

/// Every weight, rounded, for one stage.
#[derive(Clone, Copy, Debug)]
pub(super) struct StageWeights([i32; WEIGHT_COUNT]);

impl StageWeights {
    /// The weights with these values, in the order of `weights.txt`.
    pub(super) fn new(values: [i32; WEIGHT_COUNT]) -> Self {
        Self(values)
    }

    /// The weights of a pile's cost.
    pub(super) fn pile_costs(&self) -> CostWeights {
        std::array::from_fn(|term| self.0[term])
    }

    /// The gain from one more empty pile, where `empty` piles are empty already.
    #[inline]
    pub(super) fn empty_pile_gain(&self, empty: usize) -> i32 {
        self.get([SearchWeight::OneGap, SearchWeight::TwoGaps, SearchWeight::MoreGaps][empty.min(2)])
    }

    /// The cost of a move.
    #[inline]
    pub(super) fn move_cost(&self) -> i32 {
        self.get(SearchWeight::EachMove).max(0)
    }

    /// The cost of an empty pile that holds up a deal.
    pub(super) fn unfilled_cost(&self) -> i32 {
        self.get(SearchWeight::Unfilled)
    }

    /// For how many layers a beam goes on tidying without a new best position.
    pub(super) fn patience(&self) -> usize {
        self.at_least_one(SearchWeight::Stall)
    }

    /// What may be picked for a layer of a beam of this width.
    pub(super) fn layer_quota(&self, width: usize) -> Quota {
        self.quota(SearchWeight::Breadth, SearchWeight::Alike, width)
    }

    /// What may be carried on to the deal in a beam of this width.
    pub(super) fn carry_quota(&self, width: usize) -> Quota {
        self.quota(SearchWeight::Kept, SearchWeight::AlikeKept, width)
    }

    /// The quota that two weights give for width 100. The total grows with the width, and the number of one
    /// shape with its root.
    fn quota(&self, total: SearchWeight, per_shape: SearchWeight, width: usize) -> Quota {
        Quota {
            total: (self.at_least_one(total) * width).div_ceil(100),
            per_shape: (self.at_least_one(per_shape) * width.isqrt()).div_ceil(10) as u16,
        }
    }

    /// A weight that is a count. Tuning may push it below 1.
    fn at_least_one(&self, weight: SearchWeight) -> usize {
        self.get(weight).max(1) as usize
    }

    /// The value of one weight.
    #[inline]
    fn get(&self, weight: SearchWeight) -> i32 {
        self.0[weight.index()]
    }
}
