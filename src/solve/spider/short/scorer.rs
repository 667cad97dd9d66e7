//! Scoring the positions of one stage, and those that one move or the next row would make of them.

use super::joins::{Ends, pairing_terms};
use super::terms::{EMPTY_PILES, Footing, MOVE, SUITS_HOME, Term, covered_term};
use super::weights::{ShortWeights, TermWeights};
use crate::engine::spider::card::{self, PackedCard};
use crate::engine::spider::known::{CostWeights, GROUND, Row, RunId, RunPiles, RunStore, Setup};
use crate::engine::spider::{PILES, PackedMove};

/// When a position is scored: in the present stage, or in the one after the next row.
#[derive(Clone, Copy)]
pub(super) enum When {
    /// Before the next row.
    Now,
    /// After it.
    Dealt,
}

/// What is known of a stored pile, for when another run lies on it.
#[derive(Clone, Copy, Default)]
struct Base {
    /// What the terms of that run depend on.
    footing: Footing,
    /// The ends of the pile's own top run.
    ends: Ends,
    /// What the pile's runs add to a score then, by [`When`].
    costs: [i32; 2],
}

/// What a pile adds to a position's score, and to its joins.
#[derive(Clone, Copy, Default)]
pub(super) struct PileScore {
    /// The ends of its top run.
    top: Ends,
    /// The ends of the run under that.
    under: Ends,
    /// The sum of its terms.
    cost: i32,
    /// 1 if it has no card, and else 0.
    empty: u16,
    /// 1 if a whole suit has just left it, and else 0.
    suits_home: u16,
}

impl PileScore {
    /// The sum of the terms of these piles.
    #[inline(always)]
    pub(super) fn cost(self) -> i32 {
        self.cost
    }

    /// What these piles and the `other`s add together.
    #[inline(always)]
    pub(super) fn with(self, other: Self) -> Self {
        Self {
            top: self.top.with(other.top),
            under: self.under.with(other.under),
            cost: self.cost + other.cost,
            empty: self.empty + other.empty,
            suits_home: self.suits_home + other.suits_home,
        }
    }
}

/// The weights of a stage, with the row that ends it.
struct StageSetting<'a> {
    /// The weight of each term.
    weights: &'a TermWeights,
    /// The next row, if there is one.
    row: Option<&'a Row>,
    /// The ends of its cards.
    row_ends: Ends,
}

/// The piles of one stage, and their scores. Lower scores are better.
pub(super) struct StageScorer<'a> {
    /// The piles.
    store: RunStore<'a>,
    /// A base for each run of the store, by its id.
    bases: Vec<Base>,
    /// The present stage and the next, by [`When`].
    settings: [StageSetting<'a>; 2],
}

impl<'a> StageScorer<'a> {
    /// The scorer for the stage in which so many rows have been `dealt`.
    pub(super) fn new(setup: &'a Setup, weights: &'a ShortWeights, dealt: usize) -> Self {
        let settings = [dealt, dealt + 1].map(|dealt| {
            let row = setup.rows().get(dealt);
            let cards = row.into_iter().flatten().map(|&card| Ends::of_run(card, 1));
            let weights = weights.with_rows_left(setup.rows().len().saturating_sub(dealt));
            StageSetting { weights, row, row_ends: cards.fold(Ends::default(), Ends::with) }
        });
        Self {
            store: RunStore::new(setup, CostWeights::default(), 0),
            bases: vec![Base::default()],
            settings,
        }
    }

    /// The piles.
    #[inline(always)]
    pub(super) fn store(&self) -> &RunStore<'a> {
        &self.store
    }

    /// The piles, to add some. They cannot be scored before [`catch_up`](Self::catch_up).
    #[inline(always)]
    pub(super) fn store_mut(&mut self) -> &mut RunStore<'a> {
        &mut self.store
    }

    /// The row that ends the stage, unless it is the last.
    #[inline(always)]
    pub(super) fn row(&self) -> Option<&'a Row> {
        self.settings[When::Now as usize].row
    }

    /// How many bytes its piles take.
    pub(super) fn bytes(&self) -> usize {
        self.store.len() * (size_of::<Base>() + size_of_val(&self.store[GROUND]))
    }

    /// Works out the bases of the runs that have been added to the store.
    pub(super) fn catch_up(&mut self) {
        // A run comes after the one under it.
        for id in self.bases.len()..self.store.len() {
            let run = &self.store[id as RunId];
            let below = &self.bases[run.below() as usize];
            let mut costs = below.costs;
            let [now, dealt] = &self.settings;
            let mut add = |term: Term| costs = [costs[0] + now.weights[term], costs[1] + dealt.weights[term]];
            below.footing.run_terms(run.top(), run.len(), self.store.setup().highest_rank(), &mut add);
            add(covered_term(run.len()));
            let footing = below.footing.with_run(run.top(), run.len());
            self.bases.push(Base { footing, ends: Ends::of_run(run.top(), run.len()), costs });
        }
    }

    /// The score of a position whose `piles` add up to this, after so many `moves` and `suits_home`.
    #[inline(always)]
    pub(super) fn total(&self, when: When, piles: PileScore, moves: u32, suits_home: u16) -> i32 {
        let StageSetting { weights, row_ends, .. } = self.settings[when as usize];
        let mut score = piles.cost + weights[MOVE.at(0_usize)] * moves as i32;
        score += weights[SUITS_HOME.at(suits_home + piles.suits_home)] + weights[EMPTY_PILES.at(piles.empty)];
        pairing_terms(piles.top, piles.under, row_ends, &mut |term| score += weights[term]);
        score
    }

    /// The score of the stored pile `id`, as pile number `pile`.
    #[inline(always)]
    pub(super) fn stored(&self, when: When, pile: usize, id: RunId) -> PileScore {
        let run = &self.store[id];
        if id == GROUND {
            return PileScore { empty: 1, ..PileScore::default() };
        }
        self.topped(when, pile, run.below(), run.top(), run.len())
    }

    /// The scores of a shift's two piles together, once it is made.
    #[inline(always)]
    pub(super) fn after_shift(&self, piles: &RunPiles, mv: PackedMove) -> PileScore {
        let run = &self.store[piles[mv.source()]];
        let source = match run.len() - mv.count() {
            0 => self.stored(When::Now, mv.source(), run.below()),
            left => self.topped(When::Now, mv.source(), run.below(), run.top() + mv.count(), left),
        };
        source.with(self.with_cards(When::Now, mv.target(), piles[mv.target()], run.top(), mv.count()))
    }

    /// The scores of all the `piles` together, once `row` lies on them.
    #[inline(always)]
    pub(super) fn after_row(&self, piles: &RunPiles, row: &Row) -> PileScore {
        let dealt_on = (0..PILES).map(|pile| self.with_cards(When::Dealt, pile, piles[pile], row[pile], 1));
        dealt_on.fold(PileScore::default(), PileScore::with)
    }

    /// The score of the stored pile `id`, once a run of `len` cards that ends in `top` lies on it.
    #[inline(always)]
    fn with_cards(&self, when: When, pile: usize, id: RunId, top: PackedCard, len: u16) -> PileScore {
        let onto = &self.store[id];
        let joins = id != GROUND && card::joins(top, len, onto.top());
        let (below, len) = if joins { (onto.below(), len + onto.len()) } else { (id, len) };
        if self.store.setup().suits().is_whole_suit(top, len) {
            return PileScore { suits_home: 1, ..self.stored(when, pile, below) };
        }
        self.topped(when, pile, below, top, len)
    }

    /// The score of a pile whose last run has `len` cards, ends in `top`, and lies on the stored pile `below`.
    #[inline(always)]
    fn topped(&self, when: When, pile: usize, below: RunId, top: PackedCard, len: u16) -> PileScore {
        let StageSetting { weights, row, .. } = self.settings[when as usize];
        let base = &self.bases[below as usize];
        let mut cost = base.costs[when as usize];
        let mut add = |term: Term| cost += weights[term];
        base.footing.run_terms(top, len, self.store.setup().highest_rank(), &mut add);
        base.footing.top_terms(top, len, row.map(|row| row[pile]), &mut add);
        PileScore { top: Ends::of_run(top, len), under: base.ends, cost, empty: 0, suits_home: 0 }
    }

    /// Tells `found` every term of a position, for fitting the weights.
    #[cfg(feature = "tools")]
    pub(super) fn terms(&self, piles: &RunPiles, moves: u32, suits_home: u16, found: &mut impl FnMut(Term)) {
        let mut all = PileScore::default();
        // Each pile's runs come from the top down.
        for (pile, &id) in piles.iter().enumerate() {
            all = all.with(self.stored(When::Now, pile, id));
            for (depth, run) in self.store.runs(id).enumerate() {
                let footing = self.bases[run.below() as usize].footing;
                footing.run_terms(run.top(), run.len(), self.store.setup().highest_rank(), found);
                match depth {
                    0 => footing.top_terms(run.top(), run.len(), self.row().map(|row| row[pile]), found),
                    _ => found(covered_term(run.len())),
                }
            }
        }
        // The term of a move counts once for each.
        for _ in 0..moves {
            found(MOVE.at(0_usize));
        }
        found(SUITS_HOME.at(suits_home));
        found(EMPTY_PILES.at(all.empty));
        pairing_terms(all.top, all.under, self.settings[When::Now as usize].row_ends, found);
    }
}
