//! The depth-first search of the relaxation. Every move uses something up, so no state comes round again.

use super::layout::Layout;
use super::mobility::Mobility;
use super::numbered::NumberedPiles;
use super::slots::each;
use super::state::State;
use super::successors::Successors;
use super::supports::Supports;
use super::table::Table;
use crate::engine::spider::PackedMove;
use crate::rules::Position;
use crate::solve::meter::{Exhausted, Meter};

/// How many nodes a state counts for, as it takes about as long as so many positions of a beam.
const NODES_PER_STATE: usize = 2;
/// With the stock gone, so many empty piles count as a win. Such a position is hardly ever lost.
const EMPTY_PILES_THAT_WIN: u32 = 4;

/// What the relaxation says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solve::spider) enum Prospect {
    /// It cannot be won.
    Lost,
    /// The relaxation can be won, and so, most likely, can the real game.
    Hopeful,
    /// The nodes or the memory did not suffice.
    Unclear,
}

/// The relaxation of the game from one position. It keeps what it finds from one question to the next.
pub(in crate::solve::spider) struct RelaxedSearch<'a> {
    /// The cards.
    layout: &'a Layout,
    /// The position.
    start: NumberedPiles,
    /// The wins and losses so far.
    table: Table,
    /// The successors that are still to be tried on the present path.
    successors: Successors,
    /// The most bytes to hold.
    memory: usize,
}

impl<'a> RelaxedSearch<'a> {
    /// The search from the `position` that `layout` has numbered, in at most `memory` bytes.
    pub(in crate::solve::spider) fn new(position: &Position, layout: &'a Layout, memory: usize) -> Self {
        let start = NumberedPiles::new(position, layout);
        let memory = memory.min(u32::MAX as usize);
        Self { layout, start, table: Table::default(), successors: Successors::default(), memory }
    }

    /// What so many `nodes` can tell of the position after a `line` of moves.
    pub(in crate::solve::spider) fn ask(
        &mut self,
        line: &[PackedMove],
        nodes: u64,
        meter: &mut Meter<'_>,
    ) -> Prospect {
        let state = self.piles_after(line).state(self.layout);
        match meter.within(nodes, |meter| self.is_hopeful(state, meter)) {
            Ok(true) => Prospect::Hopeful,
            Ok(false) => Prospect::Lost,
            Err(Exhausted) => Prospect::Unclear,
        }
    }

    /// Forgets all that it has found, if that has filled its memory, and gives whether it had.
    pub(in crate::solve::spider) fn make_room(&mut self) -> bool {
        let is_full = self.spare_bytes().is_none();
        if is_full {
            self.table = Table::default();
        }
        is_full
    }

    /// How many more bytes it may take, unless it has more than its share.
    pub(super) fn spare_bytes(&self) -> Option<usize> {
        self.memory.checked_sub(self.table.bytes() + self.successors.bytes())
    }

    /// The cards.
    pub(super) fn layout(&self) -> &'a Layout {
        self.layout
    }

    /// The position after a `line` of moves.
    pub(super) fn piles_after(&self, line: &[PackedMove]) -> NumberedPiles {
        let mut piles = self.start.clone();
        line.iter().for_each(|&mv| piles.play(mv, self.layout));
        piles
    }

    /// Whether the relaxation can be won from a state.
    pub(super) fn is_hopeful(&mut self, mut state: State, meter: &mut Meter<'_>) -> Result<bool, Exhausted> {
        self.successors.clear();
        self.wins(&mut state, meter)
    }

    /// Those arrangements of a hopeful state that one of its wins relies on, as far as its buried cards go.
    pub(super) fn witness(&mut self, state: &State, meter: &mut Meter<'_>) -> Result<Supports, Exhausted> {
        let mut witness = state.supports().clone();
        let mut buried = state.skeleton().loose() & !state.open();
        let mut next = Some(state.clone());
        self.successors.clear();
        // The win is followed, and each card is kept where it comes to light.
        while let Some(mut state) = next {
            each(buried & state.open()).for_each(|card| witness.prefer(card, state.supports().of(card)));
            buried &= !state.open();
            let mobility = state.settle();
            if buried == 0 || self.is_as_good_as_won(&state, &mobility) {
                break;
            }
            next = self.winning_successor(&state, &mobility, meter)?.map(|place| self.successors.get(place));
        }
        Ok(witness)
    }

    /// Whether the relaxation can be won from a state, which it settles.
    fn wins(&mut self, state: &mut State, meter: &mut Meter<'_>) -> Result<bool, Exhausted> {
        meter.spend_many(NODES_PER_STATE)?;
        let mobility = state.settle();
        if self.is_as_good_as_won(state, &mobility) {
            return Ok(true);
        }
        if let Some(wins) = self.table.look_up(state) {
            return Ok(wins);
        }
        self.spare_bytes().ok_or(Exhausted)?;
        let wins = self.winning_successor(state, &mobility, meter)?.is_some();
        self.table.record(state, wins);
        Ok(wins)
    }

    /// Whether a settled state counts as a win.
    fn is_as_good_as_won(&self, state: &State, mobility: &Mobility) -> bool {
        !state.has_rows(self.layout) && mobility.empty_piles() >= EMPTY_PILES_THAT_WIN
    }

    /// Where the first successor of a settled state that wins lies on the stack, if there is one.
    fn winning_successor(
        &mut self,
        state: &State,
        mobility: &Mobility,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>, Exhausted> {
        // A win ends the whole search, so the successors that it leaves on the stack do no harm.
        for step in state.steps(mobility, self.layout) {
            let mark = self.successors.begin(state, step, mobility, self.layout);
            while let Some(place) = self.successors.finish_next(mark, self.layout) {
                if self.wins(&mut self.successors.get(place), meter)? {
                    return Ok(Some(place));
                }
                self.successors.discard(place);
            }
        }
        Ok(None)
    }
}
