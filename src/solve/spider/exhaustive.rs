//! The search that can say `lost`: it visits every position that legal moves reach.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::deadlock::is_deadlocked;
use super::move_tree::{EMPTY_LINE, LineId, MoveTree};
use super::scorer::{Objective, Scorer};
use super::stage_weights::StageWeights;
use super::weights::SpiderWeights;
use crate::engine::spider::PackedMove;
use crate::engine::spider::known::{KnownGame, KnownState, Setup};
use crate::rules::Position;
use crate::solve::meter::{Exhausted, Meter};

/// The most bytes that one position takes in the set, the queue and the tree of moves, while they grow.
const POSITION_BYTES: usize = 280;
/// The same for one run in the store and its index.
pub(super) const RUN_BYTES: usize = 130;

/// Where an exhaustive search stands.
pub(super) enum ProofProgress {
    /// It found this win.
    Won(Vec<PackedMove>),
    /// It has seen every position, and none is a win.
    Lost,
    /// It can go on.
    Unfinished,
    /// It cannot go on, and has proved nothing.
    OutOfMemory,
}

/// An exhaustive search that can be carried on bit by bit. It takes the best-looking position first,
/// so that it also finds the wins that a beam misses in small positions.
pub(super) struct ExhaustiveSearch<'a> {
    /// Lists and makes every legal move.
    game: KnownGame<'a>,
    /// The weights by which the queue is ordered: those for the ending.
    weights: StageWeights,
    /// Every position met, in full and never as a hash.
    seen: FxHashSet<KnownState>,
    /// The positions whose moves have not been tried, each with its score and its line.
    queue: BinaryHeap<Reverse<(i32, LineId, KnownState)>>,
    /// The moves that lead to every position.
    lines: MoveTree,
    /// The most bytes to hold.
    memory: usize,
    /// The fewest cards that are not home in any position so far, and its line, if that is being tracked.
    fullest: Option<(usize, LineId)>,
}

impl<'a> ExhaustiveSearch<'a> {
    /// A search from `position`, in at most `memory` bytes.
    pub(super) fn new(position: &Position, setup: &'a Setup, memory: usize) -> Self {
        let weights = SpiderWeights::fitted().for_stage(0);
        let (game, start) = KnownGame::new(position, setup, weights.pile_costs());
        let seen = FxHashSet::from_iter([game.canonical(start)]);
        let queue = BinaryHeap::from([Reverse((0, EMPTY_LINE, start))]);
        Self { game, weights, seen, queue, lines: MoveTree::default(), memory, fullest: None }
    }

    /// The same search, which also looks out for the position with the most cards home.
    pub(super) fn keeping_fullest(self) -> Self {
        let start = self.queue.peek().map(|Reverse((_, line, state))| (self.game.cards_left(state), *line));
        Self { fullest: start, ..self }
    }

    /// How many cards are not home in that position.
    pub(super) fn fewest_left(&self) -> usize {
        self.fullest.map_or(0, |(left, _)| left)
    }

    /// The line to that position.
    pub(super) fn fullest_line(&self) -> Vec<PackedMove> {
        self.lines.moves(self.fullest.map_or(EMPTY_LINE, |(_, line)| line))
    }

    /// Tries the moves of up to `nodes` more positions.
    pub(super) fn advance(
        &mut self,
        nodes: usize,
        meter: &mut Meter<'_>,
    ) -> Result<ProofProgress, Exhausted> {
        let mut moves = Vec::new();
        // No move is left out, however useless it looks, unless the position is proved lost.
        for _ in 0..nodes {
            let Some(Reverse((_, line, state))) = self.queue.pop() else { return Ok(ProofProgress::Lost) };
            meter.spend()?;
            if is_deadlocked(&self.game, &state) {
                continue;
            }
            self.game.list_moves(&state, &mut moves);
            for &mv in &moves {
                if let Some(win) = self.visit(state, line, mv) {
                    return Ok(ProofProgress::Won(self.lines.moves(win)));
                }
            }
            if self.seen.len() * POSITION_BYTES + self.game.store().len() * RUN_BYTES > self.memory {
                return Ok(ProofProgress::OutOfMemory);
            }
        }
        Ok(ProofProgress::Unfinished)
    }

    /// Queues the position after `mv` if it is new, and gives its line if it is a win.
    fn visit(&mut self, state: KnownState, line: LineId, mv: PackedMove) -> Option<LineId> {
        let next = self.game.after(state, mv);
        if !self.seen.insert(self.game.canonical(next)) {
            return None;
        }
        let line = self.lines.extend(line, mv);
        if let Some(fullest) = &mut self.fullest {
            *fullest = (self.game.cards_left(&next), line).min(*fullest);
        }
        let score = Scorer::new(Objective::Tidy, self.game.store(), &self.weights).score(next.piles());
        self.queue.push(Reverse((score, line, next)));
        self.game.is_won(&next).then_some(line)
    }
}
