//! The argument that says what the solver looks for.

use clap::ValueEnum;
use patience::Goal;

/// A goal, as `--goal` names it.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum GoalName {
    /// Any win, or a proof that there is none
    #[default]
    Win,
    /// The win with the fewest moves
    Shortest,
    /// The most cards home, even from a lost deal
    Cards,
}

impl From<GoalName> for Goal {
    fn from(name: GoalName) -> Self {
        match name {
            GoalName::Win => Self::Win,
            GoalName::Shortest => Self::Shortest,
            GoalName::Cards => Self::Cards,
        }
    }
}
