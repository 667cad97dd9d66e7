//! Scoring a position, and listing the moves worth trying with the change that each makes to the score.

use super::stage_weights::StageWeights;
use crate::engine::spider::card::{self, PackedCard};
use crate::engine::spider::known::{GROUND, Row, Run, RunPiles, RunStore};
use crate::engine::spider::{PILES, PackedMove, set_bits};

/// What a beam is trying to do.
#[derive(Clone, Copy, Debug)]
pub(super) enum Objective<'a> {
    /// Turn cards up, build runs and empty piles.
    Tidy,
    /// Lie well once this row has been dealt, at this cost for each empty pile that holds the deal up.
    PrepareDeal(&'a Row, i32),
}

/// What listing the moves needs to know of each pile, gathered once for a position.
struct PileTops {
    /// The top card of each pile.
    cards: [PackedCard; PILES],
    /// The cost of each pile.
    costs: [i32; PILES],
    /// The empty piles, a bit for each.
    empty: u32,
    /// How many piles are empty.
    empty_count: usize,
}

/// Scores the positions of one store for one objective. Lower scores are better.
#[derive(Clone, Copy)]
pub(super) struct Scorer<'a> {
    /// What counts as a good position.
    objective: Objective<'a>,
    /// The piles, each with its cost.
    store: &'a RunStore<'a>,
    /// The gains from empty piles.
    weights: &'a StageWeights,
}

impl<'a> Scorer<'a> {
    /// A scorer for the positions of `store`.
    #[inline]
    pub(super) fn new(objective: Objective<'a>, store: &'a RunStore<'a>, weights: &'a StageWeights) -> Self {
        Self { objective, store, weights }
    }

    /// The cost of a position's piles, less the gain from those that are empty.
    pub(super) fn score(self, piles: &RunPiles) -> i32 {
        let tops = self.tops(piles);
        let gain: i32 = (0..tops.empty_count).map(|empty| self.empty_pile_gain(empty)).sum();
        tops.costs.iter().sum::<i32>() - gain
    }

    /// Calls `found` with each move worth trying and about how much it adds to the score.
    #[inline(always)]
    pub(super) fn for_each_move(self, piles: &RunPiles, found: impl FnMut(PackedMove, i32)) {
        // The two arms are compiled apart, so that the common one has no tests of the objective left in it.
        match self.objective {
            Objective::Tidy => Self { objective: Objective::Tidy, ..self }.list_moves(piles, found),
            Objective::PrepareDeal(..) => self.list_moves(piles, found),
        }
    }

    /// The body of [`for_each_move`](Self::for_each_move).
    #[inline(always)]
    fn list_moves(self, piles: &RunPiles, mut found: impl FnMut(PackedMove, i32)) {
        let tops = self.tops(piles);
        // Each pile's run, or a part of it, may go to each of its targets.
        for (from, &pile) in piles.iter().enumerate() {
            let run = &self.store[pile];
            if run.len() == 0 {
                continue;
            }
            for bit in set_bits(self.targets(&tops, run)) {
                let (to, count, fills_empty) = if bit >= PILES {
                    (bit - PILES, 1, true)
                } else if tops.empty >> bit & 1 == 1 {
                    (bit, run.len(), true)
                } else {
                    (bit, card::rank(tops.cards[bit]) - card::rank(run.top()), false)
                };
                let empties_source = count == run.len() && run.below() == GROUND;
                let gain = (i32::from(empties_source) - i32::from(fills_empty))
                    * self.empty_pile_gain(tops.empty_count - usize::from(fills_empty));
                let mv = PackedMove::shift(from, to, count);
                found(mv, self.cost_after(piles, mv) - tops.costs[from] - tops.costs[to] - gain);
            }
        }
    }

    /// Reads the top of each pile.
    #[inline(always)]
    fn tops(self, piles: &RunPiles) -> PileTops {
        let mut tops = PileTops { cards: [0; PILES], costs: [0; PILES], empty: 0, empty_count: 0 };
        // One pass without branches, as this runs for every node.
        for (pile, &id) in piles.iter().enumerate() {
            let run = &self.store[id];
            tops.cards[pile] = run.top();
            tops.costs[pile] = self.pile_cost(pile, run);
            tops.empty |= u32::from(run.len() == 0) << pile;
            tops.empty_count += usize::from(run.len() == 0);
        }
        tops
    }

    /// Where it is worth moving `run`. Bit `n` is set if the run, or the part that fits, should go to pile
    /// `n`. Bit `PILES + n` is set if its top card alone should go to the empty pile `n`.
    #[inline(always)]
    fn targets(self, tops: &PileTops, run: &Run) -> u32 {
        let takes_part = |to: usize| card::fitting_count(run.top(), run.len(), tops.cards[to]).is_some();
        let onto_cards: u32 = (0..PILES).map(|to| u32::from(takes_part(to)) << to).sum();
        match self.objective {
            // Moving a whole pile to an empty one changes nothing.
            Objective::Tidy if run.below() == GROUND => onto_cards,
            // Until a row is about to land on them, the first empty pile is as good as any other.
            Objective::Tidy => onto_cards | (tops.empty & tops.empty.wrapping_neg()),
            // An empty pile that holds up the deal may have to be filled by splitting a run.
            Objective::PrepareDeal(..) if run.len() > 1 && self.must_fill_piles() => {
                onto_cards | tops.empty | tops.empty << PILES
            }
            Objective::PrepareDeal(..) => onto_cards | tops.empty,
        }
    }

    /// The cost of a move's two piles once it is made, less the gain from a suit that it completes.
    #[inline(always)]
    fn cost_after(self, piles: &RunPiles, mv: PackedMove) -> i32 {
        let store = self.store;
        let costs = store.costs();
        let run = &store[piles[mv.source()]];
        let source_cost = if mv.count() == run.len() {
            self.pile_cost(mv.source(), &store[run.below()])
        } else {
            self.pile_cost(mv.source(), &run.without_cards(costs, mv.count()))
        };
        // The new run is not stored, so it needs no true id for the pile under it.
        let grown = store[piles[mv.target()]].with_cards(costs, GROUND, run.top(), mv.count());
        if store.setup().suits().is_whole_suit(grown.top(), grown.len()) {
            source_cost + self.pile_cost(mv.target(), &store[grown.below()]) - costs.suit_gain(grown.len())
        } else {
            source_cost + self.pile_cost(mv.target(), &grown)
        }
    }

    /// The cost of pile number `pile` if `run` is its top.
    #[inline(always)]
    fn pile_cost(self, pile: usize, run: &Run) -> i32 {
        let Objective::PrepareDeal(row, unfilled_cost) = self.objective else { return run.cost() };
        let holds_up_deal = run.len() == 0 && self.must_fill_piles();
        let dealt_on = run.with_cards(self.store.costs(), GROUND, row[pile], 1);
        dealt_on.cost() + unfilled_cost * i32::from(holds_up_deal)
    }

    /// The gain from one more empty pile, where `empty` piles are empty already.
    #[inline(always)]
    fn empty_pile_gain(self, empty: usize) -> i32 {
        match self.objective {
            Objective::Tidy => self.weights.empty_pile_gain(empty),
            Objective::PrepareDeal(..) => 0,
        }
    }

    /// Whether empty piles usually hold up a deal. It only steers the score: [`RunStore::may_deal`] decides.
    #[inline(always)]
    fn must_fill_piles(self) -> bool {
        !self.store.setup().rules().deals_on_empty
    }
}
