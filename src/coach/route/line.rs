//! The moves so far on the other table, and what it costs to go back along them.

use crate::rules::{Move, Position};

/// How the other table can go back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WayBack {
    /// It cannot.
    None,
    /// A move at a time. A restart would lead to a deal that we have not seen.
    Undo,
    /// A move at a time, or to the first position at once.
    UndoOrRestart,
}

/// The positions of a game so far, each with every card that is known by now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// The first position, and that after each move.
    positions: &'a [Position],
    /// The moves between them.
    moves: &'a [Move],
    /// How they can be taken back.
    way_back: WayBack,
}

impl<'a> Line<'a> {
    /// The line of these `moves`, which has one more of the `positions`.
    pub(crate) fn new(positions: &'a [Position], moves: &'a [Move], way_back: WayBack) -> Self {
        debug_assert_eq!(positions.len(), moves.len() + 1);
        Self { positions, moves, way_back }
    }

    /// Whether the quickest way to the position after `kept` moves is to restart and make them again.
    pub(crate) fn restarts_for(&self, kept: usize) -> bool {
        self.way_back == WayBack::UndoOrRestart && 1 + kept < self.len() - kept
    }

    /// The steps of the quickest way there.
    pub(super) fn steps_back_to(&self, kept: usize) -> usize {
        if self.restarts_for(kept) { 1 + kept } else { self.len() - kept }
    }

    /// Whether moves can be taken back at all.
    pub(super) fn can_go_back(&self) -> bool {
        self.way_back != WayBack::None
    }

    /// The fewest moves that can be left standing.
    pub(super) fn earliest(&self) -> usize {
        if self.can_go_back() { 0 } else { self.len() }
    }

    /// How many moves have been made.
    pub(super) fn len(&self) -> usize {
        self.moves.len()
    }

    /// Those moves.
    pub(super) fn moves(&self) -> &'a [Move] {
        self.moves
    }

    /// The position after so many of them.
    pub(super) fn position(&self, moves: usize) -> &'a Position {
        &self.positions[moves]
    }

    /// The position now.
    pub(super) fn end(&self) -> &'a Position {
        self.position(self.len())
    }
}
