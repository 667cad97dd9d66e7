//! A beam search for a win. It proves nothing by failing.
//!
//! It has a *stage* for each row of the stock, and one for the ending. A stage is made of *explorations*:
//! each starts from some boards and adds layers, one move deeper each, until they stop getting better.

use std::ops::Range;

use super::beam_selection::{Ranking, SeenFilter, ShapeCounts};
use super::board::{BoardHasher, SpiderBoard};
use super::move_tree::{LineId, MoveTree};
use super::scorer::{Objective, Scorer};
use super::stage_weights::StageWeights;
use super::weights::SpiderWeights;
use crate::engine::spider::PackedMove;
use crate::engine::spider::known::{Row, Run, RunStore, Setup};
use crate::rules::Position;
use crate::solve::meter::{Exhausted, Meter};

/// A cost for an empty pile that is above that of splitting any run.
const MUST_FILL: i32 = 1000;
/// For how many layers a beam goes on preparing a deal without a new best position.
const DEAL_PATIENCE: usize = 2;
/// The runs that a stage's store has room for at first, for each unit of width.
const RUNS_PER_WIDTH: usize = 64;
/// The positions that are remembered as seen, for each unit of width.
const SEEN_PER_WIDTH: usize = 128;
/// The bytes allowed for the tables of fixed size and for one more layer, for each unit of width.
const FIXED_BYTES_PER_WIDTH: usize = 2048;

/// A move that might be made from a board of the last layer.
#[derive(Clone, Copy, Debug)]
struct BeamCandidate {
    /// The score that it would lead to.
    score: i32,
    /// The index of the board that it is made from.
    parent: u32,
    /// The shift from pile to pile.
    mv: PackedMove,
}

/// One beam search, at one width.
pub(super) struct BeamSearch<'a, 'b> {
    /// Counts a node for each board that is expanded.
    meter: &'a mut Meter<'b>,
    /// About how many boards a layer has.
    width: usize,
    /// The most bytes to hold.
    memory: usize,
    /// The weights of all the stages.
    weights: &'a SpiderWeights,
    /// The weights of the present stage.
    stage: StageWeights,
    /// The runs of the present stage.
    store: RunStore<'a>,
    /// The moves that lead to every board.
    lines: MoveTree,
    /// The boards of the present exploration, layer after layer.
    boards: Vec<SpiderBoard>,
    /// Hashes boards for `seen` and `shapes`.
    hasher: BoardHasher,
    /// The positions that the present exploration has met.
    seen: SeenFilter,
    /// How many boards of each shape the present selection has picked.
    shapes: ShapeCounts,
    /// The lines to the boards that the last stage started from, the best first.
    endings: Vec<LineId>,
}

impl<'a, 'b> BeamSearch<'a, 'b> {
    /// A search of this width, in at most `memory` bytes.
    pub(super) fn new(
        setup: &'a Setup,
        weights: &'a SpiderWeights,
        width: usize,
        memory: usize,
        meter: &'a mut Meter<'b>,
    ) -> Self {
        let stage = weights.for_stage(setup.rows().len());
        Self {
            meter,
            width,
            memory,
            weights,
            stage,
            store: RunStore::new(setup, stage.pile_costs(), 0),
            lines: MoveTree::default(),
            boards: Vec::new(),
            hasher: BoardHasher::new(),
            seen: SeenFilter::new(SEEN_PER_WIDTH * width),
            shapes: ShapeCounts::new(width),
            endings: Vec::new(),
        }
    }

    /// Searches from `position`, which the setup was made from, and gives the winning line if it finds one.
    pub(super) fn run(&mut self, position: &Position) -> Result<Option<Vec<PackedMove>>, Exhausted> {
        let rows = self.store.setup().rows();
        let mut starts = vec![SpiderBoard::start(self.store.load(position))];
        // Before each row, tidy the piles, and then make them ready for it.
        for (dealt, row) in rows.iter().enumerate() {
            self.begin_stage(rows.len() - dealt, &mut starts);
            self.explore(Objective::Tidy, starts)?;
            starts = self.prepare_deal(row)?;
            for board in &mut starts {
                board.deal(row, &mut self.store, &mut self.lines);
            }
        }
        self.begin_stage(0, &mut starts);
        self.endings = starts.iter().map(SpiderBoard::line).collect();
        self.explore(Objective::Tidy, starts)?;
        let win = self.boards.iter().filter(|board| board.is_cleared()).min_by_key(|board| board.score());
        Ok(win.map(|board| self.lines.moves(board.line())))
    }

    /// After a search that failed, the lines to the endings that it tried, the most promising first.
    pub(super) fn into_endings(self) -> impl Iterator<Item = Vec<PackedMove>> + use<> {
        let Self { endings, lines, .. } = self;
        endings.into_iter().map(move |line| lines.moves(line))
    }

    /// After a search that failed, how many runs its best board has left, if it reached the last stage.
    #[cfg(feature = "tools")]
    pub(super) fn runs_left(&self) -> Option<usize> {
        let best = self.boards.iter().min_by_key(|board| board.score())?;
        Some(best.piles().iter().flat_map(|&pile| self.store.runs(pile)).count())
    }

    /// Takes up the weights for this many rows left, and moves `starts` to a new store. Dropping the old one
    /// frees the runs of every board that was not carried on.
    fn begin_stage(&mut self, rows_left: usize, starts: &mut [SpiderBoard]) {
        self.stage = self.weights.for_stage(rows_left);
        let mut store =
            RunStore::new(self.store.setup(), self.stage.pile_costs(), RUNS_PER_WIDTH * self.width);
        SpiderBoard::move_all(starts, &self.store, &mut store, &mut self.lines);
        self.store = store;
        self.hasher.set_order_matters(rows_left > 0);
    }

    /// The best boards to deal `row` on, starting from the best of the last exploration.
    fn prepare_deal(&mut self, row: &Row) -> Result<Vec<SpiderBoard>, Exhausted> {
        let tidy = self.best_boards(false);
        self.explore(Objective::PrepareDeal(row, self.stage.unfilled_cost()), tidy.clone())?;
        let mut ready = self.best_boards(true);
        // If few may be dealt on, the beam would rather keep its long runs than fill the empty piles.
        if 4 * ready.len() < tidy.len() {
            self.explore(Objective::PrepareDeal(row, MUST_FILL), tidy)?;
            ready.extend(self.best_boards(true));
        }
        Ok(ready)
    }

    /// Fills `boards` with `starts` and the layers that follow, until they stop getting better or one board
    /// has no cards left.
    fn explore(&mut self, objective: Objective<'_>, starts: Vec<SpiderBoard>) -> Result<(), Exhausted> {
        self.add_first_layer(objective, starts);
        let patience = match objective {
            Objective::Tidy => self.stage.patience(),
            Objective::PrepareDeal(..) => DEAL_PATIENCE,
        };
        let mut layer = 0..self.boards.len();
        let mut best_score = i32::MAX;
        let mut layers_without_gain = 0;
        let mut candidates = Vec::new();
        let mut ranking = Ranking::default();
        // Each layer is one move deeper than the last, and has its best board first.
        while layers_without_gain < patience
            && !layer.is_empty()
            && self.has_memory(&candidates)
            && !self.boards[layer.clone()].iter().any(SpiderBoard::is_cleared)
        {
            self.list_candidates(objective, layer.clone(), &mut candidates)?;
            self.add_layer(&candidates, &mut ranking);
            layer = layer.end..self.boards.len();
            match self.boards.get(layer.start) {
                Some(leader) if leader.score() < best_score => {
                    best_score = leader.score();
                    layers_without_gain = 0;
                }
                _ => layers_without_gain += 1,
            }
        }
        Ok(())
    }

    /// Starts an exploration from `starts`, scored for its objective.
    fn add_first_layer(&mut self, objective: Objective<'_>, starts: Vec<SpiderBoard>) {
        let scorer = Scorer::new(objective, &self.store, &self.stage);
        self.hasher.change_salt();
        self.boards.clear();
        // Positions that were apart before a row may be equal after it.
        for mut board in starts {
            if self.seen.insert(self.hasher.position(&self.store, board.piles())) {
                board.rescore(scorer.score(board.piles()));
                self.boards.push(board);
            }
        }
    }

    /// Whether there is room for another layer, even if it makes every list double.
    fn has_memory(&self, candidates: &[BeamCandidate]) -> bool {
        let lists = size_of_val(&self.boards[..])
            + self.store.len() * size_of::<Run>()
            + self.lines.bytes()
            + size_of_val(candidates);
        2 * lists + FIXED_BYTES_PER_WIDTH * self.width <= self.memory
    }

    /// Replaces `candidates` with the moves from the boards of `layer`.
    fn list_candidates(
        &mut self,
        objective: Objective<'_>,
        layer: Range<usize>,
        candidates: &mut Vec<BeamCandidate>,
    ) -> Result<(), Exhausted> {
        let scorer = Scorer::new(objective, &self.store, &self.stage);
        let move_cost = self.stage.move_cost();
        candidates.clear();
        // Expanding a board is what counts as a node.
        for parent in layer {
            self.meter.spend()?;
            let board = &self.boards[parent];
            let base = board.score() + move_cost;
            scorer.for_each_move(board.piles(), |mv, change| {
                candidates.push(BeamCandidate { score: base + change, parent: parent as u32, mv });
            });
        }
        Ok(())
    }

    /// Makes the best of `candidates` that lead somewhere new, as the next layer.
    fn add_layer(&mut self, candidates: &[BeamCandidate], ranking: &mut Ranking) {
        let quota = self.stage.layer_quota(self.width);
        let layer_end = self.boards.len() + quota.total();
        self.shapes.clear();
        // A move must be made to be hashed. Its runs are taken out of the store again if it is not picked.
        for index in ranking.best_first(candidates.iter().map(|candidate| candidate.score)) {
            let BeamCandidate { score, parent, mv } = candidates[index];
            let parent = &self.boards[parent as usize];
            let stored = self.store.len();
            let mut piles = *parent.piles();
            self.store.shift(&mut piles, mv);
            let shape = self.hasher.shape(&self.store, &piles);
            let hash = self.hasher.position(&self.store, &piles);
            let picked = self.shapes.count_mut(shape);
            if *picked >= quota.per_shape() || !self.seen.insert(hash) {
                self.store.truncate(stored);
                continue;
            }
            *picked += 1;
            let mut board = parent.child(mv, piles, score, self.stage.move_cost(), &mut self.lines);
            board.send_suits_home(mv.target(), &self.store, &mut self.lines);
            board.send_suits_home(mv.source(), &self.store, &mut self.lines);
            self.boards.push(board);
            if self.boards.len() == layer_end {
                break;
            }
        }
    }

    /// The best boards of the last exploration, with few of any one shape. With `must_allow_deal`, only those
    /// on which a row may be dealt.
    fn best_boards(&mut self, must_allow_deal: bool) -> Vec<SpiderBoard> {
        let quota = self.stage.carry_quota(self.width);
        let mut ranking = Ranking::default();
        let mut best = Vec::with_capacity(quota.total());
        self.shapes.clear();
        // The boards come best first.
        for index in ranking.best_first(self.boards.iter().map(SpiderBoard::score)) {
            let board = &self.boards[index];
            let picked = self.shapes.count_mut(self.hasher.shape(&self.store, board.piles()));
            if *picked < quota.per_shape() && (!must_allow_deal || self.store.may_deal(board.piles())) {
                *picked += 1;
                best.push(*board);
            }
            if best.len() == quota.total() {
                break;
            }
        }
        best
    }
}
