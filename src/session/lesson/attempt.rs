//! A player's attempt at a puzzle.

use super::task::LessonTask;
use crate::coach::{Answer, Puzzle};
use crate::notation::move_names;
use crate::rules::{Move, Position, Refusal, View};
use crate::session::playthrough::saved::SavedRules;
use crate::session::stored_analysis::StoredPuzzle;

/// How far an attempt at a puzzle has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AttemptState {
    /// No move has been tried.
    Fresh,
    /// The moves are being judged.
    Judging,
    /// This is what they came to. After a wrong answer, the cards are back as they were.
    Judged(Answer),
    /// The player has asked for the solution.
    Revealed,
}

/// A puzzle with the moves that the player has tried, from [`Session::attempt`](crate::session::Session::attempt).
#[derive(Clone, Debug)]
pub struct Attempt {
    /// What is to be solved.
    puzzle: Puzzle,
    /// The name of the stored analysis that it comes from, if it is a mistake of the player's own.
    source: Option<String>,
    /// The moves of this try.
    moves: Vec<Move>,
    /// The masked position after them, or before the last if that shows a card.
    position: Position,
    /// How far it has come.
    state: AttemptState,
    /// Whether the solution has ever been shown.
    was_revealed: bool,
}

impl Attempt {
    /// A fresh attempt at a puzzle, which may come from a stored analysis.
    pub(in crate::session) fn new(puzzle: Puzzle, source: Option<String>) -> Self {
        let position = puzzle.position().clone();
        Self { puzzle, source, moves: Vec::new(), position, state: AttemptState::Fresh, was_revealed: false }
    }

    /// What is to be solved.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether it is a mistake that the player has made in a game.
    pub fn is_own_mistake(&self) -> bool {
        self.source.is_some()
    }

    /// The cards as they lie now. No card ever shows in a puzzle.
    pub fn view(&self) -> View<'_> {
        self.position.view()
    }

    /// How far it has come.
    pub fn state(&self) -> AttemptState {
        self.state
    }

    /// Whether it has been solved, or given up.
    pub fn is_over(&self) -> bool {
        matches!(self.state, AttemptState::Judged(Answer::Right) | AttemptState::Revealed)
    }

    /// The stored analysis in which it is now to be marked as solved, if any.
    pub(in crate::session) fn solved_in(&self) -> Option<&str> {
        let is_solved = self.state == AttemptState::Judged(Answer::Right) && !self.was_revealed;
        self.source.as_deref().filter(|_| is_solved)
    }

    /// Whether a move may be tried now.
    pub(in crate::session) fn takes_move(&self) -> bool {
        !self.is_over() && self.state != AttemptState::Judging
    }

    /// Tries one more move.
    pub(in crate::session) fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        let is_legal = self.position.is_legal(mv);
        // A masked position also refuses a legal move that would show a card.
        if let Err(refusal) = self.position.play(mv)
            && !is_legal
        {
            return Err(refusal);
        }
        self.moves.push(mv);
        self.state = AttemptState::Judging;
        Ok(())
    }

    /// Puts the cards back, and goes into this `state`.
    pub(in crate::session) fn reset(&mut self, state: AttemptState) {
        self.position = self.puzzle.position().clone();
        self.moves.clear();
        self.state = state;
        self.was_revealed |= state == AttemptState::Revealed;
    }

    /// The judging of the moves.
    pub(super) fn task(&self) -> LessonTask {
        let game = self.position.game();
        LessonTask::Answer(
            SavedRules::of(game),
            StoredPuzzle::of(&self.puzzle),
            move_names(game.deck(), &self.moves),
        )
    }

    /// Takes in what they came to.
    pub(in crate::session) fn take_answer(&mut self, answer: Answer) {
        self.state = AttemptState::Judged(answer);
        if matches!(answer, Answer::Wrong(_)) {
            self.reset(self.state);
        }
    }
}
