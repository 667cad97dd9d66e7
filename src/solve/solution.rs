//! What a search found out.

use std::fmt;

use super::meter::Exhausted;
use crate::rules::{Move, Position};

/// What a search comes to: a winning line, `None` if it proved that there is none, or a limit.
pub(super) type Found = Result<Option<Vec<Move>>, Exhausted>;

/// Whether a position can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// Whether the position can be won.
    verdict: Verdict,
    /// The winning line, already replayed through the rules. Empty for any other verdict.
    moves: Vec<Move>,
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
        Ok(Self { verdict, moves, nodes })
    }

    /// Whether the position can be won.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The moves that win. There are none unless the verdict is [`Verdict::Winnable`].
    pub fn moves(&self) -> &[Move] {
        &self.moves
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
