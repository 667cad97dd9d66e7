//! What a search looks for, and how near it has come.

use std::fmt;

/// What a search looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Any win, or a proof that there is none.
    #[default]
    Win,
    /// The win of the least [length](crate::Replay::length).
    Shortest,
    /// The line that gets the most cards home, even if the game is lost.
    Cards,
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Shortest => "shortest",
            Self::Cards => "cards",
        })
    }
}

/// How far a search for the shortest win, or for the most cards, has come. It ends when the two figures meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The length of the best line so far, or its cards home.
    best: usize,
    /// What no line can beat.
    bound: usize,
}

impl Progress {
    /// The progress of a search that has these figures.
    pub(super) fn new(best: usize, bound: usize) -> Self {
        Self { best, bound }
    }

    /// The length of the shortest win so far, or the most cards home so far.
    pub fn best(self) -> usize {
        self.best
    }

    /// No win is shorter than this, or no line gets more cards home.
    pub fn bound(self) -> usize {
        self.bound
    }
}
