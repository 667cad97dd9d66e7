//! Stepping through the best line of a game that is over.

use crate::rules::{Move, Replay, View};
use crate::session::best_line::BestLine;

/// A [`BestLine`] on show. The game that was played stays as it is meanwhile.
#[derive(Clone, Debug)]
pub struct Walkthrough {
    /// The line.
    best: BestLine,
    /// How many of its moves have been made.
    moves_shown: usize,
    /// What those come to.
    shown: Replay,
}

impl Walkthrough {
    /// The line after so many of its `moves`, or at its end.
    pub(in crate::session) fn new(best: BestLine, moves: usize) -> Self {
        let moves_shown = moves.min(best.moves().len());
        let start = best.playthrough().position_after(0).clone();
        let shown = Replay::new(start, &best.moves()[..moves_shown]).expect("a best line has been replayed");
        Self { best, moves_shown, shown }
    }

    /// The whole line.
    pub fn best(&self) -> &BestLine {
        &self.best
    }

    /// How many of its moves have been made.
    pub fn moves_shown(&self) -> usize {
        self.moves_shown
    }

    /// The length and the score of those moves.
    pub fn shown(&self) -> &Replay {
        &self.shown
    }

    /// The cards on show.
    pub fn view(&self) -> View<'_> {
        self.shown.end().view()
    }

    /// The move that the line makes there, unless it is over.
    pub fn next_move(&self) -> Option<Move> {
        self.best.moves().get(self.moves_shown).copied()
    }
}
