//! Why one plan is better than another. It is read off the moves as they are played, so it is always true of them.

mod drawback;
mod merit;

use super::hint::{Objective, PlayedMove, replay};
use crate::rules::{Move, MoveKind, View};
pub use drawback::Drawback;
pub use merit::Merit;

/// What a worse move does, and what the better plan does in its place. It names no unseen card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contrast {
    /// What the worse move does.
    drawback: Drawback,
    /// What the better plan does that the worse one does not, if that can be named.
    merit: Option<Merit>,
    /// What the better plan's last move achieves.
    objective: Option<Objective>,
    /// What the worse move achieves.
    worse_objective: Option<Objective>,
    /// Whether the better plan moves the same cards in the same way, but later.
    is_too_soon: bool,
}

impl Contrast {
    /// The contrast between the first of the `worse` moves and the `better` plan. Both are legal, and have a move.
    pub(crate) fn of_move(view: &View<'_>, worse: &[Move], better: &[Move]) -> Self {
        Self::at(0, &replay(view, worse), &replay(view, better))
    }

    /// The contrast between two such plans, at the first move of cards that only the `worse` makes.
    pub(crate) fn of_plans(view: &View<'_>, worse: &[Move], better: &[Move]) -> Self {
        let worse = replay(view, worse);
        let better = replay(view, better);
        let is_own = |one: &PlayedMove| one.details().kind() == MoveKind::Carry && !one.is_among(&better);
        Self::at(worse.iter().position(is_own).unwrap_or(worse.len() - 1), &worse, &better)
    }

    /// The contrast between the move of `worse` that has this index and the `better` plan.
    fn at(index: usize, worse: &[PlayedMove], better: &[PlayedMove]) -> Self {
        let objective = better.last().and_then(PlayedMove::objective);
        Self {
            drawback: Drawback::of(&worse[index], better),
            merit: Merit::of(&worse[index], worse, better),
            objective,
            worse_objective: worse[index].objective(),
            is_too_soon: worse[index].details().kind() == MoveKind::Carry
                && worse[index].is_among(&better[better.len().min(index + 1)..]),
        }
    }

    /// What the worse move does.
    pub fn drawback(self) -> Drawback {
        self.drawback
    }

    /// What the better plan does that the worse one does not, if that can be named.
    pub fn merit(self) -> Option<Merit> {
        self.merit
    }

    /// What the better plan's last move achieves.
    pub fn objective(self) -> Option<Objective> {
        self.objective
    }

    /// What the worse move achieves by itself, which may be the same.
    pub fn worse_objective(self) -> Option<Objective> {
        self.worse_objective
    }

    /// Whether the better plan moves the same cards in the same way, but later.
    pub fn is_too_soon(self) -> bool {
        self.is_too_soon
    }
}
