//! The runs of all the positions of a search, which share them, and the moves on those positions.

use std::ops::Index;

use rustc_hash::FxHashMap;

use super::cost::{CostWeights, Costs};
use super::run::{GROUND, Run, RunId};
use super::setup::{Row, Setup};
use crate::cards::Pile;
use crate::engine::spider::card::{self, PackedCard};
use crate::engine::spider::moves::PackedMove;
use crate::engine::spider::piles::PILES;
use crate::rules::Position;

/// A position's piles, as their top runs.
pub(crate) type RunPiles = [RunId; PILES];

/// The piles once no card is left on them.
pub(crate) const ALL_EMPTY: RunPiles = [GROUND; PILES];

/// Holds runs, and makes new ones as cards move.
#[derive(Debug)]
pub(crate) struct RunStore<'a> {
    /// The rules and the stock.
    setup: &'a Setup,
    /// Gives each new run its cost.
    costs: Costs,
    /// Every run, by its id. The first stands for the ground, and a run comes after the one under it.
    runs: Vec<Run>,
    /// The id of each pile by its [identity](Run::identity), if equal piles must have equal ids.
    ids: Option<FxHashMap<(RunId, PackedCard, u16, u16), RunId>>,
}

impl<'a> RunStore<'a> {
    /// An empty store with room for `capacity` runs. It is fast, and may hold one pile under several ids.
    pub(crate) fn new(setup: &'a Setup, weights: CostWeights, capacity: usize) -> Self {
        let mut runs = Vec::with_capacity(capacity + 1);
        runs.push(Run::default());
        Self { setup, costs: Costs::new(weights, setup.highest_rank()), runs, ids: None }
    }

    /// An empty store in which two piles have one id exactly if they are equal.
    pub(super) fn interning(setup: &'a Setup, weights: CostWeights) -> Self {
        Self { ids: Some(FxHashMap::default()), ..Self::new(setup, weights, 0) }
    }

    /// The rules and the stock.
    #[inline]
    pub(crate) fn setup(&self) -> &'a Setup {
        self.setup
    }

    /// What gives each new run its cost.
    #[inline]
    pub(crate) fn costs(&self) -> &Costs {
        &self.costs
    }

    /// How many runs it holds.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.runs.len()
    }

    /// Forgets the runs made since it held `len`.
    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        debug_assert!(self.ids.is_none(), "an interning store would keep the ids of forgotten runs");
        self.runs.truncate(len);
    }

    /// The runs of a pile, from the top down.
    #[inline]
    pub(crate) fn runs(&self, pile: RunId) -> impl Iterator<Item = &Run> {
        std::iter::successors(Some(&self[pile]), |run| Some(&self[run.below()]))
            .take_while(|run| run.len() > 0)
    }

    /// How many cards lie in these piles, face up or down.
    pub(crate) fn card_count(&self, piles: &RunPiles) -> usize {
        piles.iter().flat_map(|&pile| self.runs(pile)).map(|run| usize::from(run.len())).sum()
    }

    /// Takes in a position's piles.
    pub(crate) fn load(&mut self, position: &Position) -> RunPiles {
        std::array::from_fn(|pile| self.load_pile(&position.piles()[pile]))
    }

    /// Takes in one pile.
    fn load_pile(&mut self, pile: &Pile) -> RunId {
        let top_first: Vec<_> = pile.face_up().iter().chain(pile.face_down().iter().flatten()).collect();
        let mut id = GROUND;
        // From the bottom up, one card at a time.
        for (height, &card) in top_first.into_iter().rev().enumerate() {
            let hides_top = (1..=pile.face_down().len()).contains(&height);
            id = self.lay(id, card::pack(card), 1, hides_top);
        }
        id
    }

    /// Takes in a pile of another store, at this store's costs. `new_ids` has an entry for each run of
    /// `other`: its id here, or [`GROUND`] until it has been copied.
    pub(crate) fn copy(&mut self, other: &Self, pile: RunId, new_ids: &mut [RunId]) -> RunId {
        let is_copied = |new_ids: &[RunId], id: RunId| id == GROUND || new_ids[id as usize] != GROUND;
        // Each round copies the lowest run that is still missing. Recursion could overflow on a huge deck.
        while !is_copied(new_ids, pile) {
            let mut lowest = pile;
            while !is_copied(new_ids, other[lowest].below()) {
                lowest = other[lowest].below();
            }
            let run = &other[lowest];
            let hides_top = run.hides(&other[run.below()]);
            new_ids[lowest as usize] =
                self.lay(new_ids[run.below() as usize], run.top(), run.len(), hides_top);
        }
        new_ids[pile as usize]
    }

    /// Makes a legal move from pile to pile. Whole suits stay where they are.
    #[inline]
    pub(crate) fn shift(&mut self, piles: &mut RunPiles, mv: PackedMove) {
        let run = self[piles[mv.source()]];
        let onto = piles[mv.target()];
        debug_assert!(mv.count() <= run.len());
        debug_assert!(onto == GROUND || card::fits(run.top(), mv.count(), self[onto].top()));
        piles[mv.target()] = self.lay(onto, run.top(), mv.count(), false);
        piles[mv.source()] = if mv.count() == run.len() {
            run.below()
        } else {
            self.add(run.without_cards(&self.costs, mv.count()))
        };
    }

    /// Deals a row. Whole suits stay where they are.
    pub(crate) fn deal_row(&mut self, piles: &mut RunPiles, row: &Row) {
        debug_assert!(self.may_deal(piles));
        // One card goes on each pile, from the left.
        for (pile, &card) in piles.iter_mut().zip(row) {
            *pile = self.lay(*pile, card, 1, false);
        }
    }

    /// Whether a pile's top run is a whole suit.
    #[inline]
    pub(crate) fn ends_in_whole_suit(&self, pile: RunId) -> bool {
        self.setup.suits().is_whole_suit(self[pile].top(), self[pile].len())
    }

    /// Whether the rules let a row be dealt on these piles.
    pub(crate) fn may_deal(&self, piles: &RunPiles) -> bool {
        let first_empty = piles.iter().position(|&pile| pile == GROUND);
        self.setup.rules().pile_blocking_deal(first_empty, || self.card_count(piles)).is_none()
    }

    /// The pile once a run of `len` cards that ends in `top` lies on it.
    #[inline]
    fn lay(&mut self, pile: RunId, top: PackedCard, len: u16, hides_top: bool) -> RunId {
        let onto = &self[pile];
        let run = if hides_top {
            onto.with_cards_hiding_top(&self.costs, pile, top, len)
        } else {
            onto.with_cards(&self.costs, pile, top, len)
        };
        self.add(run)
    }

    /// Keeps a run, and gives its id.
    #[inline]
    fn add(&mut self, run: Run) -> RunId {
        let unused = self.runs.len() as RunId;
        let id = match &mut self.ids {
            Some(ids) => *ids.entry(run.identity()).or_insert(unused),
            None => unused,
        };
        if id == unused {
            self.runs.push(run);
        }
        id
    }
}

impl Index<RunId> for RunStore<'_> {
    type Output = Run;

    #[inline]
    fn index(&self, id: RunId) -> &Run {
        &self.runs[id as usize]
    }
}
