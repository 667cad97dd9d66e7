//! A position in a beam, and the hashes that tell such positions apart.

use super::move_tree::{EMPTY_LINE, LineId, MoveTree};
use crate::engine::hash::fast_mix;
use crate::engine::spider::known::{ALL_EMPTY, GROUND, Row, Run, RunPiles, RunStore};
use crate::engine::spider::{PILES, PackedMove};

/// A position in a beam, with its score and its line.
#[derive(Clone, Copy, Debug)]
pub(super) struct SpiderBoard {
    /// The piles, as ids in the store of the present stage.
    piles: RunPiles,
    /// The cost of the moves that led here, less the gain from the suits that have left.
    path_cost: i32,
    /// That cost and the score of the piles together. Lower is better.
    score: i32,
    /// The moves that led here.
    line: LineId,
}

impl SpiderBoard {
    /// The position that a search starts from.
    pub(super) fn start(piles: RunPiles) -> Self {
        Self { piles, path_cost: 0, score: 0, line: EMPTY_LINE }
    }

    /// The board that `mv` leads to from this one, given its piles, its score and what the move costs.
    #[inline]
    pub(super) fn child(
        &self,
        mv: PackedMove,
        piles: RunPiles,
        score: i32,
        cost: i32,
        lines: &mut MoveTree,
    ) -> Self {
        Self { piles, path_cost: self.path_cost + cost, score, line: lines.extend(self.line, mv) }
    }

    /// The piles, as ids in the store of the present stage.
    #[inline]
    pub(super) fn piles(&self) -> &RunPiles {
        &self.piles
    }

    /// The score of the piles and of the moves that led here. Lower is better.
    #[inline]
    pub(super) fn score(&self) -> i32 {
        self.score
    }

    /// The moves that led here.
    pub(super) fn line(&self) -> LineId {
        self.line
    }

    /// Whether no card is left on the piles.
    #[inline]
    pub(super) fn is_cleared(&self) -> bool {
        self.piles == ALL_EMPTY
    }

    /// Scores the board anew, given the score of its piles.
    pub(super) fn rescore(&mut self, piles_score: i32) {
        self.score = self.path_cost + piles_score;
    }

    /// Deals a row. A suit that it completes stays until the next stage begins.
    pub(super) fn deal(&mut self, row: &Row, store: &mut RunStore<'_>, lines: &mut MoveTree) {
        store.deal_row(&mut self.piles, row);
        self.line = lines.extend(self.line, PackedMove::DEAL);
    }

    /// Takes the whole suits off a pile, with a move where the rules want one.
    #[inline]
    pub(super) fn send_suits_home(&mut self, pile: usize, store: &RunStore<'_>, lines: &mut MoveTree) {
        // A suit that leaves may uncover another.
        while store.ends_in_whole_suit(self.piles[pile]) {
            let suit = &store[self.piles[pile]];
            self.path_cost -= store.costs().suit_gain(suit.len());
            self.piles[pile] = suit.below();
            if !store.setup().rules().suits_leave {
                self.line = lines.extend(self.line, PackedMove::home(pile));
            }
        }
    }

    /// Moves `boards` from the `old` store to a `new` one, and sends their whole suits home.
    pub(super) fn move_all<'a>(
        boards: &mut [Self],
        old: &RunStore<'a>,
        new: &mut RunStore<'a>,
        lines: &mut MoveTree,
    ) {
        let mut new_ids = vec![GROUND; old.len()];
        // Whole suits may have come with a deal, or with the first position.
        for board in boards {
            board.piles = board.piles.map(|pile| new.copy(old, pile, &mut new_ids));
            for pile in 0..PILES {
                board.send_suits_home(pile, new, lines);
            }
        }
    }
}

/// Hashes the piles of boards.
#[derive(Debug)]
pub(super) struct BoardHasher {
    /// What each pile's hash is multiplied by. They differ only while the order of the piles matters.
    pile_keys: [u64; PILES],
    /// What sets the hashes of one exploration apart from those of the others.
    salt: u64,
}

impl BoardHasher {
    /// A hasher that ignores the order of the piles.
    pub(super) fn new() -> Self {
        Self { pile_keys: [1; PILES], salt: 0 }
    }

    /// Sets whether the order of the piles matters, as it does while a row may fall on them.
    pub(super) fn set_order_matters(&mut self, matters: bool) {
        self.pile_keys = std::array::from_fn(|pile| if matters { fast_mix(pile as u64 + 1) | 1 } else { 1 });
    }

    /// Changes every hash, so that positions that have been seen count as new again.
    pub(super) fn change_salt(&mut self) {
        self.salt = fast_mix(self.salt + 1);
    }

    /// The hash of a position.
    #[inline]
    pub(super) fn position(&self, store: &RunStore<'_>, piles: &RunPiles) -> u64 {
        self.combine(store, piles, Run::hash)
    }

    /// The hash of a position's *shape*, which positions share if reversible moves lead from one to the other.
    #[inline]
    pub(super) fn shape(&self, store: &RunStore<'_>, piles: &RunPiles) -> u64 {
        self.combine(store, piles, |run| run.shape().into())
    }

    /// Makes one hash from a `hash` of each pile.
    #[inline]
    fn combine(&self, store: &RunStore<'_>, piles: &RunPiles, hash: impl Fn(&Run) -> u64) -> u64 {
        let terms = piles.iter().zip(self.pile_keys).map(|(&pile, key)| hash(&store[pile]).wrapping_mul(key));
        fast_mix(terms.fold(self.salt, u64::wrapping_add))
    }
}
