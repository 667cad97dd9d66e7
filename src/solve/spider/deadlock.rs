//! A quick proof that, with the stock gone, no pile can ever be emptied and no suit finished.
//!
//! It moves only whole chains, and so skips the reversible moves that make an exhaustive search long.
//! `docs/spider-solver.md` has the argument.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use crate::engine::spider::PILES;
use crate::engine::spider::card::{self, PackedCard};
use crate::engine::spider::known::{GROUND, KnownGame, KnownState, Run, RunId, RunPiles, RunStore};

/// The most sets of moved chains that are looked at before the proof is given up.
const MAX_STATES: usize = 300;

/// The top chain of a pile.
struct Chain {
    /// The ranks of its lowest run. The chain's bottom card has the last of them.
    lowest_run: RangeInclusive<u16>,
    /// What is left of the pile without it.
    rest: RunId,
}

/// The search for a way to empty a pile, in a looser game where only the bottom cards of chains move.
struct DeadlockSearch<'a> {
    /// The piles of the real game. A chain that has moved is simply dropped from its pile.
    store: &'a RunStore<'a>,
    /// How many uncovered cards there are of each rank. Reversible moves do not change that.
    uncovered: Vec<i32>,
    /// Whether a card of each rank may ever be uncovered. Only then can another of that rank lose its cover.
    ever_uncovered: Vec<bool>,
    /// The remains of the piles that this round has reached.
    seen: FxHashSet<RunPiles>,
}

/// Whether it is proved that no move will ever empty a pile or finish a suit, so that the game is lost.
pub(super) fn is_deadlocked(game: &KnownGame<'_>, state: &KnownState) -> bool {
    if game.has_rows(state) || state.piles().contains(&GROUND) {
        return false;
    }
    let mut search = DeadlockSearch::new(game.store(), state.piles());
    // A rank that is uncovered late in one round may free a chain that was tried earlier.
    loop {
        let before = search.ever_uncovered.clone();
        search.seen.clear();
        if search.may_empty_a_pile(*state.piles()) {
            return false;
        }
        if search.ever_uncovered == before {
            return !search.may_finish_a_suit();
        }
    }
}

impl<'a> DeadlockSearch<'a> {
    /// A search from `piles`, none of which is empty.
    fn new(store: &'a RunStore<'a>, piles: &RunPiles) -> Self {
        // There is an entry for the rank above the highest, of which no card is ever uncovered.
        let ranks = usize::from(store.setup().highest_rank()) + 2;
        let mut search = Self {
            store,
            uncovered: vec![0; ranks],
            ever_uncovered: vec![false; ranks],
            seen: FxHashSet::default(),
        };
        // At the start, the top cards are the uncovered ones.
        for &pile in piles {
            search.count_top(pile, 1);
        }
        search
    }

    /// Whether some order of moving chains empties one of these piles, or there are too many orders to try.
    /// It recurses at most [`MAX_STATES`] deep.
    fn may_empty_a_pile(&mut self, piles: RunPiles) -> bool {
        if !self.seen.insert(piles) {
            return false;
        }
        self.seen.len() >= MAX_STATES || (0..PILES).any(|pile| self.may_empty_after_moving(piles, pile))
    }

    /// The same, if the chain on one pile moves first.
    fn may_empty_after_moving(&mut self, mut piles: RunPiles, pile: usize) -> bool {
        let Chain { mut lowest_run, rest } = self.top_chain(piles[pile]);
        let parent = usize::from(*lowest_run.end()) + 1;
        // The bottom card needs a card to go on, and another suit that lies on its run must be able to get off.
        if self.uncovered[parent] == 0 || !lowest_run.any(|rank| self.ever_uncovered[usize::from(rank)]) {
            return false;
        }
        if rest == GROUND {
            return true;
        }
        piles[pile] = rest;
        self.uncovered[parent] -= 1;
        self.count_top(rest, 1);
        let may_empty = self.may_empty_a_pile(piles);
        self.count_top(rest, -1);
        self.uncovered[parent] += 1;
        may_empty
    }

    /// Counts a pile's top card as uncovered, or takes it out of the count again.
    fn count_top(&mut self, pile: RunId, change: i32) {
        let rank = usize::from(card::rank(self.store[pile].top()));
        self.uncovered[rank] += change;
        self.ever_uncovered[rank] = true;
        debug_assert!(self.uncovered[rank] >= 0);
    }

    /// The runs of the chain at the top of a pile, from the top down.
    fn chain_runs(&self, pile: RunId) -> impl Iterator<Item = &Run> {
        std::iter::successors(Some(&self.store[pile]), |run| {
            let below = &self.store[run.below()];
            let is_linked =
                below.len() > 0 && !run.hides(below) && card::fits(run.top(), run.len(), below.top());
            is_linked.then_some(below)
        })
    }

    /// The chain at the top of a pile.
    fn top_chain(&self, pile: RunId) -> Chain {
        let lowest = self.chain_runs(pile).last().unwrap_or(&self.store[pile]);
        let top = card::rank(lowest.top());
        Chain { lowest_run: top..=top + lowest.len() - 1, rest: lowest.below() }
    }

    /// Whether some suit has all its cards in the chains that were reached, each of them
    /// [able to take](Self::may_take_next_lower) the next lower.
    fn may_finish_a_suit(&self) -> bool {
        let piles: FxHashSet<RunId> = self.seen.iter().flatten().copied().collect();
        let mut ready: Vec<PackedCard> = Vec::new();
        // Every chain that was ever on top counts.
        for run in piles.iter().flat_map(|&pile| self.chain_runs(pile)) {
            let cards = run.top()..run.top() + run.len();
            ready.extend(cards.filter(|&card| self.may_take_next_lower(run, card)));
        }
        ready.sort_unstable();
        ready.dedup();
        let mut stretches = ready.chunk_by(|&card, &next| card::joins(card, 1, next));
        stretches.any(|cards| self.store.setup().suits().is_whole_suit(cards[0], cards.len() as u16))
    }

    /// Whether a card of `run` has the next lower of its suit on it, needs none, or may lose its cover.
    fn may_take_next_lower(&self, run: &Run, card: PackedCard) -> bool {
        let rank = usize::from(card::rank(card));
        card > run.top() || rank == 0 || self.ever_uncovered[rank]
    }
}
