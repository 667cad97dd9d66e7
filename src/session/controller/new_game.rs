//! Putting a game on the table: resuming a saved one, or leaving one game for another.

use super::{Autoplay, NewGame, Request, Session};
use crate::coach::{DealKind, DealRequest, NoWinnableDeal};
use crate::deals::{DealError, DealId};
use crate::rules::Game;
use crate::session::findings::Findings;
use crate::session::lesson::Lesson;
use crate::session::notice::{Confirmation, Notice, Rejection};
use crate::session::playthrough::Playthrough;
use crate::session::rules_key::rules_key;
use crate::solve::Limits;

/// Starting a game. Each set of rules has one game in progress, so a new one may have to be confirmed.
impl Session {
    /// Starts this game. If that would give up another under the same rules, that one is put on the table
    /// first, and the player must answer a [`confirmation`](Self::confirmation).
    pub fn start(&mut self, playthrough: Playthrough) {
        self.offer(NewGame::Ready(Box::new(playthrough)));
    }

    /// The same for a deal that is still to be chosen, which may take a [`job`](Self::job). A daily deal that
    /// is in progress is resumed.
    pub fn start_requested(&mut self, game: &Game, request: DealRequest) {
        let is_todays = |saved: &Playthrough| saved.label() == request.label().as_deref();
        if request.is_daily() && self.resume_unfinished(game, is_todays) {
            return;
        }
        self.offer(NewGame::Requested(game.clone(), request));
    }

    /// The same for a random deal, of the kind that the player likes.
    pub fn start_random(&mut self, game: &Game) {
        let kind = self.preferred_deals.unwrap_or(self.settings.deal_kind());
        self.start_requested(game, DealRequest::new(kind, self.host.random()));
    }

    /// The same under the rules of the game on the table. After a followed game, another is followed.
    pub fn start_another(&mut self) {
        if self.followed().is_some() {
            self.follow_another();
        } else if let Some(game) = self.view().map(|view| view.game().clone()) {
            self.start_random(&game);
        }
    }

    /// Takes random deals of this kind for the rest of the session, without changing the stored settings.
    pub fn prefer_deals(&mut self, kind: DealKind) {
        self.preferred_deals = Some(kind);
    }

    /// What the player must confirm before the new game starts.
    pub fn confirmation(&self) -> Option<Confirmation> {
        if let Some(Lesson::Following(_, waiting)) = &self.lesson {
            return waiting.as_ref().map(|_| Confirmation::DiscardFollowed);
        }
        let start = self.playthrough()?.position_after(0);
        match self.unconfirmed_game.as_ref()? {
            NewGame::Ready(next) if next.position_after(0) == start => Some(Confirmation::GiveUpForSameDeal),
            NewGame::Ready(_) | NewGame::Requested(..) => Some(Confirmation::GiveUpForAnotherDeal),
        }
    }

    /// Starts a game, or asks first if another is at stake that has moves and may still be won.
    fn offer(&mut self, new_game: NewGame) {
        self.set_lesson(None);
        let game = match &new_game {
            NewGame::Ready(playthrough) => playthrough.game(),
            NewGame::Requested(game, _) => game,
        };
        // A game that this copy has on the table is the one that gives way, and no other copy's.
        let is_at_stake = match self.playthrough().filter(|current| has_rules(current, game)) {
            Some(current) => current.is_at_stake(),
            None => self.resume_unfinished(game, Playthrough::is_at_stake),
        };
        let has_moves = self.playthrough().is_some_and(|current| current.moves().len() > 0);
        self.autoplay = Autoplay::Off;
        self.notice = None;
        self.cancel_request();
        if is_at_stake && has_moves && !self.is_known_lost() {
            self.unconfirmed_game = Some(new_game);
        } else {
            self.launch(new_game);
        }
    }

    /// Starts a game without asking: at once, or when the search for its deal ends.
    pub(super) fn launch(&mut self, new_game: NewGame) {
        match new_game {
            NewGame::Ready(playthrough) => self.begin(*playthrough),
            NewGame::Requested(game, request) if request.takes_search() => self.wait_for_deal(game, request),
            NewGame::Requested(game, request) => {
                self.begin_if_dealt(Playthrough::requested(&game, request, &Limits::new()));
            }
        }
    }

    /// Asks for the job that chooses a deal, unless the same is being chosen already.
    fn wait_for_deal(&mut self, game: Game, request: DealRequest) {
        let request = Some(Request::Deal(game, request));
        if self.request != request {
            self.cancel_request();
            self.request = request;
            self.held = None;
            // A new revision gives the job an id that no earlier choice of a deal had.
            self.revision = self.revision.wrapping_add(1);
        }
    }

    /// Begins the game whose deal was chosen, or tells the player that none was found.
    pub(super) fn begin_if_dealt(&mut self, dealt: Result<Playthrough, NoWinnableDeal>) {
        match dealt {
            Ok(playthrough) => self.begin(playthrough),
            Err(error) => self.reject(Rejection::NoDeal(error)),
        }
    }

    /// Puts a new game on the table and saves it. One of the same rules that was at stake is given up.
    fn begin(&mut self, mut playthrough: Playthrough) {
        self.save_time();
        let mut given_up = None;
        match self.playthrough.as_ref().filter(|old| has_rules(old, playthrough.game())) {
            Some(old) if old.is_at_stake() => {
                self.archive.save_result(old, self.host.unix_ms());
                // Its save makes way even if another copy has played on in it.
                self.archive.claim_save(old.game(), |saved| saved.id() == old.id());
                given_up = Some(old.clone());
            }
            Some(_) => {}
            None => self.archive.release_save(),
        }
        let is_done_daily = self.archive.has_won_daily(&playthrough);
        if is_done_daily {
            playthrough = playthrough.practice_from(0);
        }
        playthrough.set_id(self.new_id());
        self.put_on_table(playthrough);
        self.given_up = given_up;
        self.compare_with_best_line();
        self.notice = is_done_daily.then_some(Notice::DailyIsDone);
        self.save();
    }
}

/// Resuming a saved game.
impl Session {
    /// Resumes the game in progress under these rules, or else starts a random one.
    pub fn open(&mut self, game: &Game) {
        if !self.resume_unfinished(game, |_| true) {
            self.start_random(game);
        }
    }

    /// Resumes the saved game of this deal, finished or not, or else [starts](Self::start) it.
    ///
    /// # Errors
    /// If the deal's numbering does not deal this game.
    pub fn open_deal(&mut self, game: &Game, deal: DealId) -> Result<(), DealError> {
        let dealt = Playthrough::dealt(game, deal)?;
        if !self.resume_where(game, |saved| saved.deal_id() == Some(deal)) {
            self.start(dealt);
        }
        Ok(())
    }

    /// Resumes a game that the [archive](Self::archive_mut) has listed, as it is saved now. Says whether it is
    /// still there.
    pub fn resume(&mut self, listed: &Playthrough) -> bool {
        self.resume_where(listed.game(), |saved| saved.id() == listed.id())
    }

    /// The same for a saved game that has been played on since it was loaded: it is resumed as it is here.
    pub fn resume_played_on(&mut self, played_on: &Playthrough) -> bool {
        if !self.resume(played_on) {
            return false;
        }
        if played_on.was_won() && self.playthrough().is_some_and(|saved| !saved.was_won()) {
            self.archive.save_result(played_on, self.host.unix_ms());
        }
        self.put_on_table(played_on.clone());
        self.save();
        true
    }

    /// Takes in what another copy of the program has made of this same game. Says whether that has moved its
    /// cards, in which case the player's next action was meant for cards that are gone. It also tries again
    /// whatever could not be written.
    pub fn sync(&mut self) -> bool {
        self.archive.retry();
        if self.followed().is_some() {
            return self.sync_followed();
        }
        let Some(current) = &mut self.playthrough else { return false };
        if !self.archive.was_changed_elsewhere() {
            return false;
        }
        let Some(mut saved) = self.archive.claim_save(current.game(), |saved| saved.id() == current.id())
        else {
            self.archive.release_save();
            if current.is_at_stake() {
                self.archive.warn_given_up_elsewhere();
            }
            return false;
        };
        if saved.position() == current.position() {
            current.merge(&saved);
            return false;
        }
        saved.merge(current);
        self.put_on_table(saved);
        self.notice = Some(Notice::PlayedElsewhere);
        true
    }

    /// Resumes a game under these rules that is `wanted` and not won, and says whether there was one.
    fn resume_unfinished(&mut self, game: &Game, wanted: impl Fn(&Playthrough) -> bool) -> bool {
        self.resume_where(game, |saved| !saved.position().is_won() && wanted(saved))
    }

    /// Resumes a game under these rules that is `wanted`, unless it is on the table already. Says whether
    /// there was one.
    fn resume_where(&mut self, game: &Game, wanted: impl Fn(&Playthrough) -> bool) -> bool {
        self.set_lesson(None);
        if self.playthrough().is_some_and(|current| has_rules(current, game) && wanted(current)) {
            // The player has come back to it from whatever was to take its place.
            self.unconfirmed_game = None;
            self.request.take_if(|request| matches!(request, Request::Deal(..)));
            return true;
        }
        self.save_time();
        let Some(saved) = self.archive.claim_save(game, wanted) else { return false };
        self.put_on_table(saved);
        true
    }

    /// Makes a game the one on the table.
    fn put_on_table(&mut self, playthrough: Playthrough) {
        self.lesson = None;
        self.given_up = None;
        self.begin_revision(Findings::default());
        let moves = playthrough.moves().len();
        self.notice = (moves > 0).then_some(Notice::Resumed(moves));
        self.ask_for_bank(&playthrough);
        self.count_time_from_now();
        self.playthrough = Some(playthrough);
        self.compare_with_best_line();
        self.autoplay = Autoplay::Off;
    }
}

/// Whether a playthrough shares its save and its results with `game`.
pub(super) fn has_rules(playthrough: &Playthrough, game: &Game) -> bool {
    rules_key(playthrough.game()) == rules_key(game)
}
