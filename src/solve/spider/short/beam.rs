//! A beam search for a short win. It proves nothing.
//!
//! It has a *stage* for each row of the stock, and one for the ending. Each layer of a stage is one move deeper
//! than the last. Any of its boards may be dealt on, and the best of those start the next stage.

use std::cmp::Reverse;

use super::board::ShortBoard;
use super::scorer::StageScorer;
use super::weights::ShortWeights;
use crate::engine::spider::known::{GROUND, Setup};
use crate::engine::spider::{PILES, PackedMove};
use crate::rules::Position;
use crate::solve::meter::{Exhausted, Meter};
use crate::solve::spider::beam_selection::{Ranking, SeenFilter};
use crate::solve::spider::board::BoardHasher;
use crate::solve::spider::move_tree::{LineId, MoveTree};

/// About the most that a shift gains by the joins that it offers, beyond what its two piles show.
const GAIN_FROM_JOINS: i32 = 60;
/// After how many layers that add little a stage ends.
const PATIENCE: usize = 2;
/// A layer adds little if less than this part of its boards is among the best to deal on.
const LITTLE: usize = 32;
/// For how many layers the ending goes on after its first win, as boards with shorter lines may follow.
const LAYERS_AFTER_WIN: usize = 4;
/// The positions that are remembered as seen, for each unit of width.
const SEEN_PER_WIDTH: usize = 16;
/// The bytes allowed for the tables and for one more layer, for each unit of width.
const FIXED_BYTES_PER_WIDTH: usize = 1024;
/// How many bits of a score are dropped when boards are ranked.
const SCORE_SHIFT: u32 = 2;

/// A shift that might be made from a board of the last layer.
#[derive(Clone, Copy)]
struct Shift {
    /// The score that it would lead to.
    score: i32,
    /// The index of the board that it is made from.
    parent: u32,
    /// The move.
    mv: PackedMove,
}

/// What fitting the weights needs to see of a search.
pub(super) trait Observer<'a> {
    /// A layer is complete.
    fn layer(&mut self, _boards: &[ShortBoard]) {}

    /// A stage is over, whose layers' piles are in this `scorer`.
    fn stage(&mut self, _scorer: StageScorer<'a>) {}
}

impl Observer<'_> for () {}

/// One search, at one width.
pub(super) struct ShortBeam<'a> {
    /// The rules and the stock.
    setup: &'a Setup,
    /// The weights of all the stages.
    weights: &'a ShortWeights,
    /// How many boards a layer has.
    width: usize,
    /// The piles of the present stage.
    scorer: StageScorer<'a>,
    /// The moves that lead to every board.
    lines: MoveTree,
    /// The last layer.
    layer: Vec<ShortBoard>,
    /// By how much its worst score is above its best, or `i32::MAX` if it had room for all.
    spread: i32,
    /// The shifts from it.
    shifts: Vec<Shift>,
    /// The boards of this stage that are best to deal on, with their scores after the deal.
    to_deal_on: Vec<(i32, ShortBoard)>,
    /// Hashes boards for `seen`.
    hasher: BoardHasher,
    /// The positions that this stage has met.
    seen: SeenFilter,
    /// The board with the most suits home, and of those with the fewest moves.
    best: ShortBoard,
    /// Whether that board is a win.
    has_won: bool,
}

impl<'a> ShortBeam<'a> {
    /// A search of this `width` from `position`, which the setup was made from.
    pub(super) fn new(
        position: &Position,
        setup: &'a Setup,
        weights: &'a ShortWeights,
        width: usize,
    ) -> Self {
        let mut scorer = StageScorer::new(setup, weights, 0);
        let start = ShortBoard::start(scorer.store_mut().load(position));
        Self {
            setup,
            weights,
            width,
            scorer,
            lines: MoveTree::default(),
            layer: vec![start],
            spread: i32::MAX,
            shifts: Vec::new(),
            to_deal_on: Vec::new(),
            hasher: BoardHasher::new(),
            seen: SeenFilter::new(SEEN_PER_WIDTH * width),
            best: start,
            has_won: false,
        }
    }

    /// Searches stage after stage.
    pub(super) fn run(
        &mut self,
        meter: &mut Meter<'_>,
        observer: &mut impl Observer<'a>,
    ) -> Result<(), Exhausted> {
        // The ending has no row, and leaves nothing to deal on.
        for dealt in 0..=self.setup.rows().len() {
            self.begin_stage();
            self.explore(meter, observer)?;
            let next = StageScorer::new(self.setup, self.weights, dealt + 1);
            let last = std::mem::replace(&mut self.scorer, next);
            self.deal(&last);
            observer.stage(last);
        }
        Ok(())
    }

    /// The line with the most suits home so far, and its last id.
    pub(super) fn best_line(&self) -> (Vec<PackedMove>, LineId) {
        (self.lines.moves(self.best.line()), self.best.line())
    }

    /// Whether that line wins.
    pub(super) fn has_won(&self) -> bool {
        self.has_won
    }

    /// The moves that lead to every board.
    #[cfg(feature = "tools")]
    pub(super) fn lines(&self) -> &MoveTree {
        &self.lines
    }

    /// Sends home the suits that the first layer has whole, and forgets the last stage's positions.
    fn begin_stage(&mut self) {
        self.hasher.set_order_matters(self.scorer.row().is_some());
        self.hasher.change_salt();
        self.spread = i32::MAX;
        // They may have come with a row, or with the first position.
        for board in &mut self.layer {
            for pile in 0..PILES {
                board.send_suits_home(pile, self.scorer.store(), &mut self.lines);
            }
        }
    }

    /// Adds layers until they stop being of use.
    fn explore(&mut self, meter: &mut Meter<'_>, observer: &mut impl Observer<'a>) -> Result<(), Exhausted> {
        let cards = self.layer.first().map_or(0, |board| self.scorer.store().card_count(board.piles()));
        let mut layers_left = PILES + cards * 3 / 2;
        let mut idle_layers = 0;
        let mut worst_dealt = i32::MAX;
        let mut ranking = Ranking::default();
        // A stage that gets nowhere is given up after some more layers than it has cards.
        while layers_left > 0 && idle_layers < PATIENCE && !self.layer.is_empty() {
            if self.bytes() > meter.memory_bytes() {
                return Err(Exhausted);
            }
            self.scorer.catch_up();
            observer.layer(&self.layer);
            layers_left -= 1;
            self.note_best();
            if self.has_won {
                layers_left = layers_left.min(LAYERS_AFTER_WIN);
            }
            let added = self.collect_for_dealing(&mut worst_dealt);
            idle_layers =
                if worst_dealt < i32::MAX && added * LITTLE < self.width { idle_layers + 1 } else { 0 };
            self.list_shifts(meter)?;
            self.make_best_shifts(&mut ranking);
        }
        Ok(())
    }

    /// The most bytes that it holds while its lists grow by another layer.
    fn bytes(&self) -> usize {
        2 * (self.scorer.bytes() + self.lines.bytes()) + FIXED_BYTES_PER_WIDTH * self.width
    }

    /// Notes the last layer's best board, if it beats the best so far.
    fn note_best(&mut self) {
        let rank = |board: &ShortBoard| (Reverse(board.suits_home()), board.moves());
        if let Some(leader) = self.layer.iter().copied().min_by_key(rank)
            && rank(&leader) < rank(&self.best)
        {
            self.best = leader;
        }
        self.has_won |= self.scorer.row().is_none() && self.layer.iter().any(ShortBoard::is_cleared);
    }

    /// Adds the last layer's boards to those to deal on, if they would score below `worst` then. Once there are
    /// enough for half a layer, it keeps the best, and lowers `worst`. Gives how many were added.
    fn collect_for_dealing(&mut self, worst: &mut i32) -> usize {
        let before = self.to_deal_on.len();
        let scored =
            self.layer.iter().filter_map(|board| Some((board.score_after_row(&self.scorer)?, *board)));
        self.to_deal_on.extend(scored.filter(|(score, _)| score < worst));
        let added = self.to_deal_on.len() - before;
        let room = self.width.div_ceil(2);
        if self.to_deal_on.len() > room {
            *worst = self.to_deal_on.select_nth_unstable_by_key(room, |&(score, _)| score).1.0;
            self.to_deal_on.truncate(room);
        }
        added
    }

    /// Lists the shifts from the last layer.
    fn list_shifts(&mut self, meter: &mut Meter<'_>) -> Result<(), Exhausted> {
        self.shifts.clear();
        let mut best = i32::MAX;
        // Expanding a board is what counts as a node. The best come first, and soon show what is hopeless.
        for (parent, board) in (0..).zip(&self.layer) {
            meter.spend()?;
            let hopeless = best.saturating_add(self.spread).saturating_add(GAIN_FROM_JOINS);
            board.score_shifts(&self.scorer, hopeless, |mv, score| {
                best = best.min(score);
                self.shifts.push(Shift { score, parent, mv });
            });
        }
        Ok(())
    }

    /// Makes the best shifts that lead somewhere new, as the next layer.
    fn make_best_shifts(&mut self, ranking: &mut Ranking) {
        let store = self.scorer.store_mut();
        let mut next = Vec::with_capacity(self.width.min(self.shifts.len()));
        let mut best = None;
        self.spread = i32::MAX;
        // A move must be made to be hashed. Its runs are taken out of the store again if it is not picked.
        for index in ranking.best_first(self.shifts.iter().map(|shift| shift.score >> SCORE_SHIFT)) {
            let Shift { score, parent, mv } = self.shifts[index];
            let best = *best.get_or_insert(score);
            let parent = self.layer[parent as usize];
            let stored = store.len();
            let mut piles = *parent.piles();
            store.shift(&mut piles, mv);
            if !self.seen.insert_sooner(self.hasher.position(store, &piles), parent.moves()) {
                store.truncate(stored);
                continue;
            }
            let mut board = parent.with_piles(piles);
            board.record(mv, &mut self.lines);
            board.send_suits_home(mv.target(), store, &mut self.lines);
            board.send_suits_home(mv.source(), store, &mut self.lines);
            next.push(board);
            if next.len() == self.width {
                self.spread = score - best;
                break;
            }
        }
        self.layer = next;
    }

    /// Makes the first layer of a new stage, from the boards to deal on, whose piles are in the `last` scorer.
    fn deal(&mut self, last: &StageScorer<'a>) {
        self.layer.clear();
        let Some(row) = last.row() else { return };
        let store = self.scorer.store_mut();
        let mut new_ids = vec![GROUND; last.store().len()];
        // Only the runs of these boards are carried over.
        for (_, board) in self.to_deal_on.drain(..) {
            let mut piles = board.piles().map(|pile| store.copy(last.store(), pile, &mut new_ids));
            store.deal_row(&mut piles, row);
            let mut board = board.with_piles(piles);
            board.record(PackedMove::DEAL, &mut self.lines);
            self.layer.push(board);
        }
    }
}
