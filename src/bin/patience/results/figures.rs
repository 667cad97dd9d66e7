//! The figures that a result gives of its line of moves.

use patience::Replay;
use serde::{Deserialize, Serialize};

/// What a line of moves comes to. A result may have any of these figures, or none.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Figures {
    /// The cards on the foundations at the end of a player's game.
    #[serde(skip_serializing_if = "Option::is_none")]
    home: Option<u32>,
    /// The score at the end of a player's game.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i32>,
    /// The line's [length](Replay::length), which comes with its moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u32>,
}

impl Figures {
    /// The figures of a game that ends with so many cards `home`, and this `score`.
    pub fn at_end(home: usize, score: i64) -> Self {
        Self { home: home.try_into().ok(), ..Self::default() }.with_score(score)
    }

    /// The same figures, with this `score`.
    pub fn with_score(self, score: i64) -> Self {
        Self { score: score.try_into().ok(), ..self }
    }

    /// The same figures, and the length of this line.
    pub fn with_length_of(self, line: &Replay) -> Self {
        Self { length: line.length().try_into().ok(), ..self }
    }

    /// The best of each figure that either has, for two results of one deal.
    pub fn best(self, other: Self) -> Self {
        Self {
            home: self.home.max(other.home),
            score: self.score.max(other.score),
            length: self.length.into_iter().chain(other.length).min(),
        }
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
