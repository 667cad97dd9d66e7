//! Positions that are told apart exactly, and every move that the rules allow on them.
//!
//! Proofs of loss rest on this file, so it leaves out no move and compares no hashes.

use super::cost::CostWeights;
use super::run::GROUND;
use super::setup::Setup;
use super::store::{ALL_EMPTY, RunPiles, RunStore};
use crate::engine::spider::card;
use crate::engine::spider::moves::PackedMove;
use crate::engine::spider::piles::PILES;
use crate::rules::Position;

/// A position of a [`KnownGame`]. The finished suits are the cards in neither the piles nor the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct KnownState {
    /// The piles, of which equal ones have equal ids.
    piles: RunPiles,
    /// How many of the setup's rows have been dealt.
    dealt: u32,
}

impl KnownState {
    /// The piles, as ids in the game's store.
    #[inline]
    pub(crate) fn piles(&self) -> &RunPiles {
        &self.piles
    }

    /// The state as numbers, for a table of keys.
    pub(crate) fn words(self) -> impl Iterator<Item = u32> {
        self.piles.into_iter().chain([self.dealt])
    }

    /// The state that has these [`words`](Self::words).
    pub(crate) fn of_words(words: &[u32]) -> Self {
        Self { piles: std::array::from_fn(|pile| words[pile]), dealt: words[PILES] }
    }
}

/// The game from one position. Two of its states are equal exactly if the positions are.
pub(crate) struct KnownGame<'a> {
    /// The piles met so far, each stored once.
    store: RunStore<'a>,
}

impl<'a> KnownGame<'a> {
    /// The game from `position`, and that position as a state. `weights` only give piles their costs.
    pub(crate) fn new(position: &Position, setup: &'a Setup, weights: CostWeights) -> (Self, KnownState) {
        let mut store = RunStore::interning(setup, weights);
        let start = KnownState { piles: store.load(position), dealt: 0 };
        (Self { store }, start)
    }

    /// The piles met so far.
    #[inline]
    pub(crate) fn store(&self) -> &RunStore<'a> {
        &self.store
    }

    /// Whether the stock still has a row.
    #[inline]
    pub(crate) fn has_rows(&self, state: &KnownState) -> bool {
        self.rows_left(state) > 0
    }

    /// How many rows the stock still has.
    #[inline]
    pub(crate) fn rows_left(&self, state: &KnownState) -> usize {
        self.store.setup().rows().len() - state.dealt as usize
    }

    /// How many cards are not home.
    pub(crate) fn cards_left(&self, state: &KnownState) -> usize {
        self.store.card_count(&state.piles) + PILES * self.rows_left(state)
    }

    /// Whether every card is home.
    #[inline]
    pub(crate) fn is_won(&self, state: &KnownState) -> bool {
        !self.has_rows(state) && state.piles == ALL_EMPTY
    }

    /// One state for all that play alike. The order of piles matters only while a row may fall on them.
    #[inline]
    pub(crate) fn canonical(&self, mut state: KnownState) -> KnownState {
        if !self.has_rows(&state) {
            state.piles.sort_unstable();
        }
        state
    }

    /// Replaces `moves` with every legal move.
    pub(crate) fn list_moves(&self, state: &KnownState, moves: &mut Vec<PackedMove>) {
        moves.clear();
        // A run may go, whole or in part, to another pile, or home.
        for from in (0..PILES).filter(|&from| state.piles[from] != GROUND) {
            self.push_shifts(&state.piles, from, moves);
            if self.store.ends_in_whole_suit(state.piles[from]) {
                moves.push(PackedMove::home(from));
            }
        }
        if self.has_rows(state) && self.store.may_deal(&state.piles) {
            moves.push(PackedMove::DEAL);
        }
    }

    /// Adds the moves from pile `from`, which has cards, to the other piles.
    #[inline]
    fn push_shifts(&self, piles: &RunPiles, from: usize, moves: &mut Vec<PackedMove>) {
        let run = &self.store[piles[from]];
        let fewest = self.store.setup().rules().fewest_onto_empty(run.len().into()) as u16;
        // An empty pile takes any part that the rules allow, and a card the one part that fits.
        for (to, &onto) in piles.iter().enumerate() {
            if onto == GROUND {
                moves.extend((fewest..=run.len()).map(|count| PackedMove::shift(from, to, count)));
            } else if let Some(count) = card::fitting_count(run.top(), run.len(), self.store[onto].top()) {
                moves.push(PackedMove::shift(from, to, count));
            }
        }
    }

    /// The state after a legal move.
    pub(crate) fn after(&mut self, mut state: KnownState, mv: PackedMove) -> KnownState {
        let setup = self.store.setup();
        if mv.is_shift() {
            self.store.shift(&mut state.piles, mv);
        } else if mv == PackedMove::DEAL {
            self.store.deal_row(&mut state.piles, &setup.rows()[state.dealt as usize]);
            state.dealt += 1;
        } else {
            let pile = &mut state.piles[mv.source()];
            debug_assert!(self.store.ends_in_whole_suit(*pile));
            *pile = self.store[*pile].below();
        }
        if setup.rules().suits_leave {
            // A suit that leaves by itself may uncover another.
            for pile in &mut state.piles {
                while self.store.ends_in_whole_suit(*pile) {
                    *pile = self.store[*pile].below();
                }
            }
        }
        state
    }
}
