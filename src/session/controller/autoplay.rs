//! The moves that come one by one with no key pressed: safe cards, the finish, and the expert's.

use std::collections::VecDeque;

use super::{Autoplay, Session};
use crate::rules::{Move, MoveEffect};
use crate::session::aid::Aid;
use crate::session::notice::Rejection;
use crate::session::obvious_moves::{obvious_finish, safe_move};
use crate::session::playthrough::Mover;

/// The milliseconds between two safe cards.
const SAFE_CARD_DELAY_MS: u64 = 110;
/// The milliseconds between two moves of a finish.
const FINISH_DELAY_MS: u64 = 45;

impl Session {
    /// Whether the expert is playing in the player's place.
    pub fn is_expert_playing(&self) -> bool {
        self.autoplay == Autoplay::Expert
    }

    /// How long to wait before calling [`autoplay_step`](Self::autoplay_step), if a move is ready to make itself.
    pub fn autoplay_delay_ms(&self) -> Option<u64> {
        match self.autoplay {
            Autoplay::Off => None,
            Autoplay::SafeCard(_) => Some(SAFE_CARD_DELAY_MS),
            Autoplay::Finish(_) => Some(FINISH_DELAY_MS),
            Autoplay::Expert => self.findings.expert_move().map(|_| self.settings.speed().delay_ms()),
        }
    }

    /// Makes the next move that makes itself, if one is ready, and says what it did.
    pub fn autoplay_step(&mut self) -> Option<MoveEffect> {
        self.sync();
        let revision = self.revision;
        self.autoplay = match std::mem::take(&mut self.autoplay) {
            Autoplay::Off => Autoplay::Off,
            Autoplay::SafeCard(mv) => self.send_safe_card(mv),
            Autoplay::Finish(moves) => self.continue_finish(Mover::Automatic, moves),
            Autoplay::Expert => self.make_expert_move(),
        };
        let has_moved = self.revision != revision;
        self.playthrough().filter(|_| has_moved)?.last_effect()
    }

    /// Makes at once the safe moves and the finish that are under way. Call it before the player's next
    /// action, so that a quick key never races them. The expert plays on.
    pub fn finish_autoplay(&mut self) {
        // Each step uses up a move, and there are only so many.
        while matches!(self.autoplay, Autoplay::SafeCard(_) | Autoplay::Finish(_)) {
            self.autoplay_step();
        }
    }

    /// Makes the obvious moves that end the game, or tells the player that there are none.
    pub(super) fn finish_now(&mut self) {
        let Some(moves) = self.view().and_then(|view| obvious_finish(&view)) else {
            self.reject(Rejection::NoObviousFinish);
            return;
        };
        // The first move is the player's own, so that undo stops there.
        self.autoplay = self.continue_finish(Mover::Player, moves);
        self.finish_autoplay();
    }

    /// What follows the move `mv` by itself: the finish if that is automatic, else a safe card if those are sent home.
    pub(super) fn autoplay_after(&self, mv: Move, sends_safe_cards: bool) -> Autoplay {
        let Some(view) = self.view() else { return Autoplay::Off };
        // A card that was just taken back is left where it was put.
        if matches!(mv, Move::FoundationToPile(..)) {
            return Autoplay::Off;
        }
        if self.settings.auto_finish()
            && let Some(moves) = obvious_finish(&view).filter(|moves| !moves.is_empty())
        {
            return Autoplay::Finish(moves);
        }
        if sends_safe_cards && let Some(safe) = safe_move(&view) {
            return Autoplay::SafeCard(safe);
        }
        Autoplay::Off
    }

    /// Sends a safe card home, and gives what follows.
    fn send_safe_card(&mut self, mv: Move) -> Autoplay {
        match self.make_move(Mover::Automatic, mv) {
            Ok(()) => self.autoplay_after(mv, self.settings.auto_home()),
            Err(_) => Autoplay::Off,
        }
    }

    /// Makes the first of the `moves` of a finish, and gives what follows.
    fn continue_finish(&mut self, mover: Mover, mut moves: VecDeque<Move>) -> Autoplay {
        let Some(mv) = moves.pop_front() else { return Autoplay::Off };
        let is_made = self.make_move(mover, mv).is_ok();
        if is_made && !moves.is_empty() { Autoplay::Finish(moves) } else { Autoplay::Off }
    }

    /// Makes the expert's next move, unless it is still planning, and gives what follows.
    fn make_expert_move(&mut self) -> Autoplay {
        let Some(mv) = self.findings.expert_move() else { return Autoplay::Expert };
        self.add_aid(Aid::Expert);
        let is_made = self.make_move(Mover::Player, mv).is_ok();
        if is_made && !self.is_won() { Autoplay::Expert } else { Autoplay::Off }
    }
}
