//! What the relaxation does after a beam has failed: it tries to prove a loss, or to guide a search to a win.

use super::relaxation::{GuidedSearch, Layout, Prospect, RelaxedSearch, Round};
use crate::engine::spider::PackedMove;
use crate::rules::Position;
use crate::solve::meter::Meter;

/// The nodes for the position itself, for each unit of the beam's width, with no row left, one, two, and more. The
/// fewer rows, the likelier an answer.
const NODES_PER_WIDTH: [u64; 4] = [2000, 2000, 300, 10];
/// How many rounds of the guided search share the nodes of a turn, at the least.
const ROUNDS_PER_TURN: u64 = 3;
/// One of a beam's endings may take this part of the nodes that the beam took, first to find hope and then a win.
const ENDING_PARTS: [u64; 2] = [10, 3];

/// The relaxation of one position, between its turns.
pub(super) struct RelaxedTurns<'a> {
    /// The search, which keeps what it has found.
    relaxed: RelaxedSearch<'a>,
    /// What it says of the position itself. There is nothing if it is not to be asked.
    prospect: Option<Prospect>,
    /// The nodes for that, for each unit of a beam's width.
    nodes_per_width: u64,
    /// The next round of the guided search from the position itself.
    round: Round,
}

impl<'a> RelaxedTurns<'a> {
    /// The turns for the `position` that `layout` has numbered, with so many `rows` left, in at most `memory` bytes.
    /// Unless it `tries_proof`, it looks only at a beam's endings.
    pub(super) fn new(
        position: &Position,
        layout: &'a Layout,
        rows: usize,
        tries_proof: bool,
        memory: usize,
    ) -> Self {
        Self {
            relaxed: RelaxedSearch::new(position, layout, memory),
            prospect: tries_proof.then_some(Prospect::Unclear),
            nodes_per_width: NODES_PER_WIDTH[rows.min(NODES_PER_WIDTH.len() - 1)],
            round: Round::FIRST,
        }
    }

    /// Works on a proof that the position is lost, after a beam of this `width`, and gives whether it has one.
    pub(super) fn proves_loss(&mut self, width: usize, meter: &mut Meter<'_>) -> bool {
        if self.may_prove_loss() {
            self.prospect = Some(self.relaxed.ask(&[], self.nodes_after(width), meter));
        }
        // A proof that has outgrown the memory would do so again.
        if self.relaxed.make_room() && self.may_prove_loss() {
            self.prospect = None;
        }
        self.prospect == Some(Prospect::Lost)
    }

    /// Whether the relaxation may yet prove the position lost.
    pub(super) fn may_prove_loss(&self) -> bool {
        self.prospect == Some(Prospect::Unclear)
    }

    /// A win from the position itself, if it has hope and one is found, after a beam of this `width`.
    pub(super) fn win_from_start(&mut self, width: usize, meter: &mut Meter<'_>) -> Option<Vec<PackedMove>> {
        let nodes = self.nodes_after(width);
        meter.within(nodes, |meter| {
            // A round that goes wrong early is cut short, and the next goes another way.
            while self.prospect == Some(Prospect::Hopeful) && meter.check_limits().is_ok() {
                self.relaxed.make_room();
                let result = meter.within(nodes / ROUNDS_PER_TURN, |meter| {
                    GuidedSearch::new(&mut self.relaxed, self.round, meter).run(&[])
                });
                self.round = self.round.next(result.is_ok());
                if let Ok(Some(line)) = result {
                    return Some(line);
                }
            }
            None
        })
    }

    /// A win that begins with one of the lines to these `endings`, if so many `nodes` find one.
    pub(super) fn win_from_endings(
        &mut self,
        mut endings: impl Iterator<Item = Vec<PackedMove>>,
        nodes: u64,
        meter: &mut Meter<'_>,
    ) -> Option<Vec<PackedMove>> {
        let [for_hope, for_win] = ENDING_PARTS.map(|part| nodes / part);
        meter.within(nodes, |meter| {
            // The relaxation refutes most endings at once.
            while meter.check_limits().is_ok()
                && let Some(line) = endings.next()
            {
                self.relaxed.make_room();
                if self.relaxed.ask(&line, for_hope, meter) == Prospect::Hopeful
                    && let Ok(Some(win)) = meter.within(for_win, |meter| {
                        GuidedSearch::new(&mut self.relaxed, Round::FIRST, meter).run(&line)
                    })
                {
                    return Some(win);
                }
            }
            None
        })
    }

    /// The nodes for the position itself after a beam of this `width`.
    fn nodes_after(&self, width: usize) -> u64 {
        self.nodes_per_width.saturating_mul(width as u64)
    }
}
