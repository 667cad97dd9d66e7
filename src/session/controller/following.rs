//! Following a game on another table, while the player's own game waits.

use super::Session;
use super::new_game::has_rules;
use crate::rules::{Game, Position};
use crate::session::action::Action;
use crate::session::aid::Aid;
use crate::session::followed::{FollowedGame, SentRoute};
use crate::session::lesson::Lesson;
use crate::session::notice::{Notice, Rejection};

impl Session {
    /// The game on another table that is being followed. Meanwhile [`view`](Self::view) gives its cards, the hand
    /// moves them, and a [`job`](Self::job) works out its directions. It is saved beside the player's own game, and
    /// never counts in the statistics.
    pub fn followed(&self) -> Option<&FollowedGame> {
        match &self.lesson {
            Some(Lesson::Following(followed, _)) => Some(followed),
            _ => None,
        }
    }

    /// Resumes the followed game under these rules, and says whether there was one that is not over.
    pub fn resume_following(&mut self, game: &Game) -> bool {
        let saved = self.archive.claim_followed(game);
        let is_resumed = saved.is_some();
        if let Some(saved) = saved {
            self.set_lesson(Some(Lesson::Following(Box::new(saved), None)));
        }
        is_resumed
    }

    /// The same, or else starts to follow a game on a table that can undo: the player's own if it has unknown cards,
    /// and otherwise a new deal.
    pub fn open_following(&mut self, game: &Game) {
        if self.resume_following(game) {
            return;
        }
        let own = self.playthrough().filter(|own| has_rules(own, game) && own.position().has_unknown_cards());
        let mut followed = own.map_or_else(|| FollowedGame::new(game), FollowedGame::of);
        followed.set_can_undo(true);
        // The advice uses whatever hidden cards the player's own game names.
        if own.is_some() {
            self.add_aid(Aid::Coach);
        }
        self.begin_following(followed);
    }

    /// Starts to follow this game. If that would discard another under the same rules, that one is put on the table
    /// first, and the player must answer a [`confirmation`](Self::confirmation).
    pub fn start_following(&mut self, followed: FollowedGame) {
        if !self.resume_following(followed.game()) {
            return self.begin_following(followed);
        }
        if let Some(Lesson::Following(_, waiting)) = &mut self.lesson {
            *waiting = Some(Box::new(followed));
        }
    }

    /// Goes back to the player's own game, if there is one. The followed game stays saved.
    pub fn stop_following(&mut self) {
        if self.followed().is_some() {
            self.set_lesson(None);
        }
    }

    /// Makes a `change` to the followed game, such as [`FollowedGame::accept`], and saves it. Says whether that was
    /// done; if not, the [`notice`](Self::notice) says why.
    pub fn change_followed(
        &mut self,
        change: impl FnOnce(&mut FollowedGame) -> Result<(), Rejection>,
    ) -> bool {
        if self.sync() {
            return false;
        }
        let Some(Lesson::Following(followed, waiting)) = &mut self.lesson else {
            self.reject(Rejection::NotFollowing);
            return false;
        };
        *waiting = None;
        let outcome = change(followed);
        self.archive.save_followed(followed, self.host.unix_ms());
        self.begin_lesson_step();
        outcome.map_err(|rejection| self.reject(rejection)).is_ok()
    }

    /// The position on show, to be copied out. A followed game's has every card that is known. The player's own has
    /// its hidden cards only if the player `peeks`, which counts as help from the coach.
    pub fn position_to_copy(&mut self, peeks: bool) -> Option<Position> {
        if let Some(followed) = self.followed() {
            return followed.position().cloned();
        }
        if !peeks || self.is_in_lesson() {
            return self.view().map(|view| view.masked());
        }
        if !self.is_won() {
            self.add_aid(Aid::Coach);
        }
        self.playthrough().map(|playthrough| playthrough.position().clone())
    }

    /// Starts to follow a new deal under the same rules, on a table like the last.
    pub(super) fn follow_another(&mut self) {
        if let Some(last) = self.followed() {
            let mut next = FollowedGame::new(last.game());
            next.set_can_undo(last.can_undo());
            self.start_following(next);
        }
    }

    /// Carries out an action while a game is being followed.
    pub(super) fn act_in_followed(&mut self, action: Action) {
        let Some(Lesson::Following(followed, waiting)) = &mut self.lesson else { return };
        match (action, waiting.take()) {
            (Action::Accept, Some(next)) => self.begin_following(*next),
            (Action::Accept, None) | (Action::Cancel, Some(_)) => {}
            (Action::Cancel, None) if followed.question().is_none() => {}
            (Action::Cancel, None) => _ = self.change_followed(FollowedGame::play_on),
            (Action::Follow | Action::Solution, _) => _ = self.change_followed(FollowedGame::accept),
            (Action::Undo, _) => _ = self.change_followed(FollowedGame::undo),
            (Action::Restart, _) => _ = self.change_followed(FollowedGame::restart),
            (Action::Hint, _) => followed.ask_again(),
            _ => self.reject(Rejection::Following),
        }
    }

    /// Takes in the route that a job has found for the followed game, or with `None` that the job broke down.
    pub(super) fn take_route(&mut self, route: Option<SentRoute>) {
        if let Some(Lesson::Following(followed, _)) = &mut self.lesson {
            followed.take_route(route);
        }
    }

    /// Takes in what another copy of the program has made of the followed game, and says whether there was anything.
    pub(super) fn sync_followed(&mut self) -> bool {
        let Some(Lesson::Following(followed, _)) = &mut self.lesson else { return false };
        let Some(newer) = self.archive.followed_elsewhere(followed.id()) else { return false };
        **followed = newer;
        self.begin_lesson_step();
        self.notice = Some(Notice::PlayedElsewhere);
        true
    }

    /// Puts a followed game on the table, and saves it in place of any that was claimed.
    fn begin_following(&mut self, mut followed: FollowedGame) {
        followed.set_id(self.new_id());
        self.archive.save_followed(&followed, self.host.unix_ms());
        self.set_lesson(Some(Lesson::Following(Box::new(followed), None)));
    }
}
