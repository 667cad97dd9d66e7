//! Going over a game: the review with every card known, and the fair analysis.

use std::ops::Range;

use super::{Mover, Playthrough};
use crate::coach::analysis::{Judgement, Stretch, Thinking};
use crate::coach::{Analysis, Foresight, Review};
use crate::rules::{Move, Position};
use crate::solve::{Limits, SolveError};

/// The label of a second try at a finished game.
const PRACTICE: &str = "practice";

impl Playthrough {
    /// Finds the move that lost the game, with every card known. The node limit is for each position, and
    /// the stop signal for the whole review.
    ///
    /// # Errors
    /// If the game has unknown cards.
    pub fn review(&self, limits: &Limits) -> Result<Review, SolveError> {
        Review::search(&self.positions(), limits)
    }

    /// Tells its mistakes from its luck. That takes seconds; [`sketch`](Self::sketch) does it step by step.
    pub fn analyse(&self) -> Analysis {
        let mut analysis = self.sketch_by(Thinking::USUAL);
        // One stretch after another.
        while analysis.refine() {}
        analysis
    }

    /// A first sketch of the analysis, by an expert with the seed and the effort of a
    /// [hint](crate::Hint::with_effort). It is then to be [refined](Analysis::refine).
    pub fn sketch(&self, seed: u64, effort: u64) -> Analysis {
        self.sketch_by(Thinking::new(seed, effort))
    }

    /// What [`analyse`](Self::analyse) makes of the move with this number, from 1, if there is one.
    pub fn foresight(&self, number: usize) -> Option<Foresight> {
        Foresight::of(&self.stretches(), number, Thinking::USUAL)
    }

    /// Its moves, cut wherever cards showed.
    pub(in crate::session) fn stretches(&self) -> Vec<Stretch> {
        Stretch::all(&self.positions(), &self.moves().collect::<Vec<Move>>())
    }

    /// The usual analysis, from the sketches of those stretches.
    pub(in crate::session) fn analysis_from(&self, sketches: Vec<Judgement>) -> Analysis {
        Analysis::new(&self.positions(), &self.moves().collect::<Vec<Move>>(), Thinking::USUAL, |_| sketches)
    }

    /// A new game of just the moves with these indexes, from the position before the first.
    pub(in crate::session) fn excerpt(&self, moves: Range<usize>) -> Self {
        let mut excerpt = Self::new(self.position_after(moves.start).clone());
        let mut entries = self.history[moves].iter();
        let is_played = entries.all(|entry| excerpt.play_as(Mover::Player, entry.mv).is_ok());
        debug_assert!(is_played, "they have been played from there before");
        excerpt
    }

    /// Whether it is a second try at a finished game, which never counts.
    pub(crate) fn is_practice(&self) -> bool {
        self.label() == Some(PRACTICE)
    }

    /// Such a second try, from the position after so many of its moves.
    pub(in crate::session) fn practice_from(&self, moves: usize) -> Self {
        Self { deal_name: self.deal_name.clone(), label: Some(PRACTICE.to_owned()), ..self.excerpt(0..moves) }
    }

    /// The sketch of the analysis by this expert.
    fn sketch_by(&self, thinking: Thinking) -> Analysis {
        let sketch = |stretches: &[Stretch]| stretches.iter().map(Stretch::sketch).collect();
        Analysis::new(&self.positions(), &self.moves().collect::<Vec<Move>>(), thinking, sketch)
    }

    /// The first position, and the one after each move.
    fn positions(&self) -> Vec<&Position> {
        (0..=self.history.len()).map(|moves| self.position_after(moves)).collect()
    }
}
