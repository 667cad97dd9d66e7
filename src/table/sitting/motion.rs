//! The moves that come one by one with no key pressed: safe cards, the finish, and the expert's.

use super::Sitting;
use crate::rules::Move;
use crate::table::automatic::{finish, safe_move};

/// The milliseconds between two safe cards.
const SAFE_PAUSE: u64 = 110;
/// The milliseconds between two moves of a finish.
const FINISH_PAUSE: u64 = 45;

/// Which moves are making themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Motion {
    /// None.
    Still,
    /// This safe card goes home next.
    Safe(Move),
    /// These moves win, the next one last.
    Finish(Vec<Move>),
    /// The expert is playing.
    Expert,
}

impl Sitting {
    /// Whether the expert is playing.
    pub fn is_watching(&self) -> bool {
        self.motion == Motion::Expert
    }

    /// The milliseconds to wait before calling [`step`](Self::step), if a move is ready to make itself.
    pub fn pause(&self) -> Option<u64> {
        match self.motion {
            Motion::Still => None,
            Motion::Safe(_) => Some(SAFE_PAUSE),
            Motion::Finish(_) => Some(FINISH_PAUSE),
            Motion::Expert => (!self.insight.plan.is_empty()).then(|| self.settings.speed().pause()),
        }
    }

    /// Makes the next move that makes itself.
    pub fn step(&mut self) {
        self.catch_up();
        self.motion = match std::mem::replace(&mut self.motion, Motion::Still) {
            Motion::Safe(mv) if self.take_turn((mv, true)) => self.motion_after(mv, true),
            Motion::Finish(mut moves) => match moves.pop() {
                Some(mv) if self.take_turn((mv, true)) && !moves.is_empty() => Motion::Finish(moves),
                _ => Motion::Still,
            },
            Motion::Expert => match self.insight.plan.front().copied() {
                Some(mv) if !self.take_turn((mv, false)) || self.victory().is_some() => Motion::Still,
                _ => Motion::Expert,
            },
            _ => Motion::Still,
        };
    }

    /// Makes at once the safe moves and the finish that are under way, so that a quick key never races them.
    pub fn settle(&mut self) {
        // Each step uses up a move, and there are only so many.
        while matches!(self.motion, Motion::Safe(_) | Motion::Finish(_)) {
            self.step();
        }
    }

    /// Makes the obvious moves that end the game, or tells that there are none.
    pub(super) fn finish(&mut self) {
        let Some(mut moves) = self.table().and_then(|table| finish(&table.view())) else {
            return self.refuse("the game cannot be finished by obvious moves yet");
        };
        // The first is the player's own, so that undo stops there.
        if moves.pop().is_some_and(|mv| self.take_turn((mv, false))) {
            self.motion = Motion::Finish(moves);
        }
        self.settle();
    }

    /// What follows a move. A card that was just taken back is left where it was put.
    pub(super) fn motion_after(&self, mv: Move, may_send_home: bool) -> Motion {
        let Some(view) = self.table().map(|table| table.view()) else { return Motion::Still };
        if matches!(mv, Move::FoundationToPile(..)) {
            return Motion::Still;
        }
        let safe =
            || (may_send_home && self.settings.auto_home()).then(|| safe_move(&view))?.map(Motion::Safe);
        finish(&view)
            .filter(|moves| !moves.is_empty())
            .map(Motion::Finish)
            .or_else(safe)
            .unwrap_or(Motion::Still)
    }
}
