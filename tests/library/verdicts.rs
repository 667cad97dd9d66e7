//! Checking a solver's verdicts.

use patience::notation::Format;
use patience::{Limits, Position, Verdict, solve};

use crate::support::written;
use crate::unpruned;

/// The solver's verdict, having replayed any win.
pub fn verdict(start: &Position, limits: &Limits) -> Verdict {
    let solution = solve(start, limits).unwrap_or_else(|error| panic!("{error}\n{}", described(start)));
    let mut position = start.clone();
    for &mv in solution.moves() {
        position.play(mv).unwrap();
    }
    assert_eq!(position.is_won(), solution.verdict() == Verdict::Winnable);
    solution.verdict()
}

/// The game and the position as text, for a failure's message.
fn described(position: &Position) -> String {
    format!("{}\n{}", position.game(), written(position, Format::Text))
}

/// How the solver's verdicts on small positions were checked.
#[derive(Debug, Default)]
pub struct Counts {
    /// Wins that replayed under the rules.
    won: usize,
    /// Losses that the search without pruning confirmed.
    lost: usize,
    /// Positions that were too large for one search or the other.
    undecided: usize,
}

impl Counts {
    pub fn won(&self) -> usize {
        self.won
    }

    pub fn lost(&self) -> usize {
        self.lost
    }
}

/// Checks the solver on these positions. A win proves itself, so only a loss needs the second search.
/// That one gives up after `most` positions without progress, and the solver after ten times as many nodes.
pub fn compare(positions: impl Iterator<Item = Position>, most: usize) -> Counts {
    let limits = Limits::new().nodes(10 * most as u64);
    let mut counts = Counts::default();
    for position in positions {
        match verdict(&position, &limits) {
            Verdict::Winnable => counts.won += 1,
            Verdict::Unknown => counts.undecided += 1,
            Verdict::Lost => match unpruned::verdict(&position, most, |_, _| true) {
                Verdict::Winnable => panic!("a winnable position is called lost: {}", described(&position)),
                Verdict::Lost => counts.lost += 1,
                Verdict::Unknown => counts.undecided += 1,
            },
        }
    }
    counts
}
