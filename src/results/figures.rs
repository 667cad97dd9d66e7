//! The figures that a result gives of its line of moves.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::rules::Replay;
use crate::solve::Solution;

/// What a line of moves comes to. A result may have any of these figures, or none.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Figures {
    /// The cards on the foundations at the end of a player's game, or of the best line for a goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    home: Option<u32>,
    /// The score there.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i32>,
    /// The line's [length](Replay::length), which comes with its moves or its goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u32>,
    /// What no line can beat, for a goal that has a measure. Nothing reads it back.
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    bound: Option<usize>,
    /// Whether the search for such a goal has left nothing open.
    #[serde(skip_serializing_if = "Option::is_none")]
    proved: Option<bool>,
}

impl Figures {
    /// The figures of a game that ends with so many cards `home`, and this `score`.
    pub(super) fn at_end(home: usize, score: i64) -> Self {
        Self { home: home.try_into().ok(), ..Self::default() }.with_score(score)
    }

    /// The same figures, with this `score`.
    pub(super) fn with_score(self, score: i64) -> Self {
        Self { score: score.try_into().ok(), ..self }
    }

    /// The same figures, and the length of this line.
    pub(super) fn with_length_of(self, line: &Replay) -> Self {
        Self { length: line.length().try_into().ok(), ..self }
    }

    /// The same figures, and what this `solution` has proved of its line.
    pub(super) fn with_proof(self, solution: &Solution) -> Self {
        Self { bound: solution.bound(), proved: Some(solution.is_proved()), ..self }
    }

    /// The figures of the better line, for two results of one deal. What only the other has is kept too.
    #[must_use]
    pub fn best(self, other: Self) -> Self {
        let merit = |one: &Self| (one.home, Reverse(one.length.unwrap_or(u32::MAX)), one.score);
        let (better, worse) = if merit(&self) >= merit(&other) { (self, other) } else { (other, self) };
        Self {
            score: better.score.or(worse.score),
            length: better.length.or(worse.length),
            proved: better.proved.max(worse.proved),
            ..better
        }
    }

    /// Whether the search has left nothing open, if its goal has a measure.
    pub fn is_proved(self) -> Option<bool> {
        self.proved
    }

    /// The cards on the foundations at the end.
    pub fn home(self) -> Option<i64> {
        self.home.map(i64::from)
    }

    /// The score at the end.
    pub fn score(self) -> Option<i64> {
        self.score.map(i64::from)
    }

    /// The length of the line.
    pub fn length(self) -> Option<i64> {
        self.length.map(i64::from)
    }
}
