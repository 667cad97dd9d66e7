//! The best line so far, and the bound that closes in on it.

use super::goal::{Goal, Progress};
use super::limits::Limits;
use super::solution::SolveError;
use crate::rules::{Move, Position, Replay};

/// The best line that a search has found for its goal. Every line is replayed through the rules before it counts.
pub(super) struct Incumbent<'a> {
    /// Where the lines start.
    start: &'a Position,
    /// [`Goal::Shortest`] or [`Goal::Cards`].
    goal: Goal,
    /// Who is told of progress.
    limits: &'a Limits,
    /// The best line.
    moves: Vec<Move>,
    /// Its length, or its cards home. It is `usize::MAX` while a search for the shortest has no win.
    value: usize,
    /// What no line can beat.
    bound: usize,
    /// Whether the rules have refused a line.
    is_faulty: bool,
}

impl<'a> Incumbent<'a> {
    /// A search for the shortest win that has none yet.
    pub(super) fn shortest(start: &'a Position, limits: &'a Limits) -> Self {
        Self {
            start,
            goal: Goal::Shortest,
            limits,
            moves: Vec::new(),
            value: usize::MAX,
            bound: 0,
            is_faulty: false,
        }
    }

    /// A search for the most cards that has only the line of no moves.
    pub(super) fn most_cards(start: &'a Position, limits: &'a Limits) -> Self {
        let bound = start.game().cards().len();
        Self { goal: Goal::Cards, value: start.cards_home(), bound, ..Self::shortest(start, limits) }
    }

    /// The best line's length, or its cards home.
    pub(super) fn value(&self) -> usize {
        self.value
    }

    /// What no line can beat.
    pub(super) fn bound(&self) -> usize {
        self.bound
    }

    /// The best line.
    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether there is a line yet. For the shortest win, that takes a win.
    pub(super) fn has_line(&self) -> bool {
        self.value != usize::MAX
    }

    /// Whether the best line meets the bound.
    pub(super) fn is_proved(&self) -> bool {
        self.value == self.bound
    }

    /// Takes `moves` for the best line if they are better. For the shortest win they must win.
    pub(super) fn offer(&mut self, moves: Vec<Move>) {
        let value = match (Replay::new(self.start.clone(), &moves), self.goal) {
            (Ok(line), Goal::Cards) => line.end().cards_home(),
            (Ok(line), _) if line.end().is_won() => line.length(),
            _ => {
                self.is_faulty = true;
                return;
            }
        };
        if self.beats(value, self.value) {
            self.moves = self.start.as_typed(moves);
            self.value = value;
            self.report();
        }
    }

    /// Takes a proof that no line beats `bound`, if that is news.
    pub(super) fn tighten(&mut self, bound: usize) {
        if self.beats(self.bound, bound) {
            self.bound = bound;
            self.report();
        }
    }

    /// The best line, and the bound.
    ///
    /// # Errors
    /// If the rules refused a line, or a line beats the bound.
    pub(super) fn finish(self) -> Result<(Vec<Move>, usize), SolveError> {
        if self.is_faulty || self.beats(self.value, self.bound) {
            return Err(SolveError::FaultyLine);
        }
        Ok((self.moves, self.bound))
    }

    /// Whether `one` value is better for the goal than the `other`.
    fn beats(&self, one: usize, other: usize) -> bool {
        if self.goal == Goal::Cards { one > other } else { one < other }
    }

    /// Tells the caller how things stand, once there is a line.
    fn report(&self) {
        if self.has_line() {
            self.limits.report(Progress::new(self.value, self.bound));
        }
    }
}
