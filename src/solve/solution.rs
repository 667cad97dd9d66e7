//! What a search found out.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::incumbent::Incumbent;
use super::meter::Exhausted;
use crate::rules::{Move, Position};

/// What a search comes to: a winning line, `None` if it proved that there is none, or a limit.
pub(super) type Found = Result<Option<Vec<Move>>, Exhausted>;

/// Whether a position can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It can: a winning line was found and replayed.
    Winnable,
    /// It cannot: the search has proved it.
    Lost,
    /// A limit ended the search first.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Winnable => "winnable",
            Self::Lost => "lost",
            Self::Unknown => "unknown",
        })
    }
}

/// Why a position was not searched to a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The position does not name all its cards.
    #[error("the position has unknown cards, and the solver must know every one")]
    UnknownCards,
    /// The rules refused a line that the search took for a win.
    #[error("the solver's line does not win under the rules; this is a fault in the program")]
    FaultyLine,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// What was looked for.
    goal: Goal,
    /// Whether the position can be won.
    verdict: Verdict,
    /// The best line for the goal, already replayed through the rules.
    moves: Vec<Move>,
    /// What no line can beat, if the goal has a measure.
    bound: Option<usize>,
    /// Whether the search has shown that no line is better.
    is_proved: bool,
    /// How many nodes were searched.
    nodes: u64,
}

impl Solution {
    /// The solution for what a search of `start` found, once the rules have confirmed any win.
    pub(super) fn checked(start: &Position, found: Found, nodes: u64) -> Result<Self, SolveError> {
        let (verdict, moves) = match found {
            Ok(Some(moves)) if wins(start, &moves) => (Verdict::Winnable, moves),
            Ok(Some(_)) => return Err(SolveError::FaultyLine),
            Ok(None) => (Verdict::Lost, Vec::new()),
            Err(Exhausted) => (Verdict::Unknown, Vec::new()),
        };
        Ok(Self {
            goal: Goal::Win,
            verdict,
            moves,
            bound: None,
            is_proved: verdict != Verdict::Unknown,
            nodes,
        })
    }

    /// The solution for `goal` with this `verdict`, and with the `best` line and its bound.
    pub(super) fn of_best(
        goal: Goal,
        verdict: Verdict,
        best: Incumbent<'_>,
        nodes: u64,
    ) -> Result<Self, SolveError> {
        let has_no_win = goal == Goal::Shortest && verdict == Verdict::Lost;
        let is_proved = has_no_win || best.is_proved();
        let (moves, bound) = best.finish()?;
        Ok(Self { goal, verdict, moves, bound: (!has_no_win).then_some(bound), is_proved, nodes })
    }

    /// The same solution with a shorter win, which took so many more `nodes` to find.
    pub(super) fn with_win(self, moves: Vec<Move>, nodes: u64) -> Self {
        Self { moves, nodes: self.nodes + nodes, ..self }
    }

    /// What was looked for.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether the position can be won.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The best line that was found. It wins if the verdict is [`Verdict::Winnable`]. For any other verdict it is
    /// empty, unless the goal is [`Goal::Cards`]. A [`Replay`](crate::Replay) gives its length and its score.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// For [`Goal::Shortest`], no win is shorter than this. For [`Goal::Cards`], no line gets more cards home.
    /// There is none for [`Goal::Win`], nor for the shortest win of a lost position.
    pub fn bound(&self) -> Option<usize> {
        self.bound
    }

    /// Whether nothing is left open: the line meets the bound, or a goal that needs a win has its verdict and no
    /// bound. It is false if a limit ended the search first.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// How many nodes were searched. What counts as a node may change between releases.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// Whether `moves` are legal from `start`, and end in a win.
fn wins(start: &Position, moves: &[Move]) -> bool {
    let mut position = start.clone();
    moves.iter().all(|&mv| position.play(mv).is_ok()) && position.is_won()
}
