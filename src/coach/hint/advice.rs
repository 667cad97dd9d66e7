//! A hint as a value: its moves and its reason.

use super::explain::{explain, explain_peeking};
use super::plan_cache::PlanCache;
use super::reason::HintReason;
use crate::players::expert::{Plan, Prospect};
use crate::rules::{Move, Position, View};

/// A fair player's advice for one position. [`Hint`](crate::Hint) is the same with its reason in words.
///
/// Advice depends on the view alone, and following one piece after another never leads back to a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The move to make, and those meant to follow it.
    moves: Vec<Move>,
    /// What the first move does, or why there is none.
    reason: HintReason,
}

impl Advice {
    /// The effort that [`new`](Self::new) makes. It takes well under half a second.
    pub const DEFAULT_EFFORT: u64 = 200_000;

    /// The advice for a view.
    pub fn new(view: &View<'_>) -> Self {
        Self::with_effort(view, 0, Self::DEFAULT_EFFORT)
    }

    /// The advice of an expert with this seed and this [effort](crate::ExpertPlayer::effort).
    pub fn with_effort(view: &View<'_>, seed: u64, effort: u64) -> Self {
        let plan = Self::search(view, seed, effort);
        Self::explaining(view, plan.moves().to_vec(), plan.prospect())
    }

    /// The slow half of giving advice, which a session has done elsewhere: finding the plan.
    pub(crate) fn search(view: &View<'_>, seed: u64, effort: u64) -> Plan {
        PlanCache::new(seed, effort).plan_with_progress(&view.masked()).with_proof(view)
    }

    /// The quick half: finding the reason for a plan's moves.
    pub(crate) fn explaining(view: &View<'_>, moves: Vec<Move>, prospect: Prospect) -> Self {
        Self { reason: explain(view, &moves, prospect), moves }
    }

    /// The same for a plan that knows every card which `position` names.
    pub(super) fn peeking(position: &Position, moves: Vec<Move>, prospect: Prospect) -> Self {
        Self { reason: explain_peeking(position, &moves, prospect), moves }
    }

    /// The move to make and those meant to follow it, up to the next card that shows. There are none if
    /// nothing useful is left.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What the first move does, or why there is none.
    pub fn reason(&self) -> HintReason {
        self.reason
    }
}
