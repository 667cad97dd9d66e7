//! How bad a pile looks, as a sum of weighted terms. Each run caches that sum for its pile.
//!
//! Costs only order a search. No rule and no verdict depends on them, and the solver supplies the weights.

use crate::engine::spider::card::{PackedCard, rank, suit};

/// One term of a pile's cost. The order is that of the solver's file of weights.
#[derive(Clone, Copy, Debug)]
pub(crate) enum CostTerm {
    /// The pile is not empty.
    Pile,
    /// For each rank by which the pile's bottom card is below the highest.
    LowBottom,
    /// The pile's bottom card is not of the highest rank.
    BottomNotHighest,
    /// For each face-down card.
    FaceDown,
    /// The pile has any face-down card.
    FirstFaceDown,
    /// For each face-down card that the card on it happens to fit.
    FaceDownFit,
    /// For each card on the next rank of another suit.
    OtherSuit,
    /// For each such card above a break, since the two will have to move.
    OtherSuitOnBreak,
    /// For each break.
    RankBreak,
    /// For a break with no break or face-down card under it.
    FirstBreak,
    /// For a break, times the breaks and face-down cards under it.
    DeepBreak,
    /// For a break whose upper card is the higher.
    HigherOnLower,
    /// For a break whose upper card is of the highest rank, which only an empty pile takes.
    HighestOnBreak,
    /// For a break whose upper card is the higher, and of the lower one's suit.
    OwnSuitBuried,
    /// A gain for each run, times an eighth of its length squared.
    LongRun,
    /// A gain for a suit that has gone home, on top of that for its length.
    WholeSuit,
    /// The pile ends in the lowest rank, which takes nothing.
    LowestOnTop,
}

impl CostTerm {
    /// How many terms there are.
    pub(crate) const COUNT: usize = Self::LowestOnTop as usize + 1;
}

/// The weight of each [`CostTerm`], in their order.
pub(crate) type CostWeights = [i32; CostTerm::COUNT];

/// Lengths and differences of rank count up to this, so that a huge deck does not drown the other terms.
const MAX_SPAN: u16 = 16;
/// The most breaks that count for [`CostTerm::DeepBreak`].
const MAX_DEPTH: u16 = 10;

/// Works out the parts of a pile's cost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Costs {
    /// What each term counts for.
    weights: CostWeights,
    /// The index of the deck's highest rank.
    highest_rank: u16,
}

impl Costs {
    /// Costs by these weights, in a deck with this highest rank.
    pub(super) fn new(weights: CostWeights, highest_rank: u16) -> Self {
        Self { weights, highest_rank }
    }

    /// The gain from a whole suit of `len` cards that has gone home.
    #[inline]
    pub(crate) fn suit_gain(&self, len: u16) -> i32 {
        self.run_gain(len) + self.weight(CostTerm::WholeSuit)
    }

    /// The gain from a run of this length.
    #[inline]
    pub(super) fn run_gain(&self, len: u16) -> i32 {
        self.weight(CostTerm::LongRun) * i32::from(len.min(MAX_SPAN)).pow(2) / 8
    }

    /// The cost of a pile's top card.
    #[inline]
    pub(super) fn top_card(&self, card: PackedCard) -> i32 {
        self.weight_if(CostTerm::LowestOnTop, rank(card) == 0)
    }

    /// The cost of a pile's bottom card.
    #[inline]
    pub(super) fn bottom_card(&self, card: PackedCard) -> i32 {
        let shortfall = i32::from((self.highest_rank - rank(card)).min(MAX_SPAN));
        self.weight(CostTerm::Pile)
            + self.weight(CostTerm::LowBottom) * shortfall
            + self.weight_if(CostTerm::BottomNotHighest, shortfall > 0)
    }

    /// The cost of a card that fits a card of another suit, in a pile that has so many `breaks` already.
    #[inline]
    pub(super) fn other_suit(&self, breaks: u16) -> i32 {
        self.weight(CostTerm::OtherSuit) + self.weight_if(CostTerm::OtherSuitOnBreak, breaks > 0)
    }

    /// The cost of `card` on a card that it does not fit, in a pile that has so many `breaks` already.
    #[inline]
    pub(super) fn rank_break(&self, card: PackedCard, under: PackedCard, breaks: u16) -> i32 {
        let is_higher = rank(card) > rank(under);
        self.weight(CostTerm::RankBreak)
            + self.weight_if(CostTerm::FirstBreak, breaks == 0)
            + self.weight(CostTerm::DeepBreak) * i32::from(breaks.min(MAX_DEPTH))
            + self.weight_if(CostTerm::HigherOnLower, is_higher)
            + self.weight_if(CostTerm::HighestOnBreak, rank(card) == self.highest_rank)
            + self.weight_if(CostTerm::OwnSuitBuried, is_higher && suit(card) == suit(under))
    }

    /// The cost of a face-down card, given whether it is its pile's first and whether the card on it fits.
    #[inline]
    pub(super) fn face_down(&self, is_first: bool, cover_fits: bool) -> i32 {
        self.weight(CostTerm::FaceDown)
            + self.weight_if(CostTerm::FirstFaceDown, is_first)
            + self.weight_if(CostTerm::FaceDownFit, cover_fits)
    }

    /// What one term counts for.
    #[inline]
    fn weight(&self, term: CostTerm) -> i32 {
        self.weights[term as usize]
    }

    /// A term's weight if it applies, and else 0. It multiplies, since a branch would often be mispredicted.
    #[inline]
    fn weight_if(&self, term: CostTerm, applies: bool) -> i32 {
        self.weight(term) * i32::from(applies)
    }
}
