//! The [`Session`]: its state is here, and each thing that it does has a file of its own beside this one.

mod actions;
mod autoplay;
mod best_line;
mod clock;
mod coaching;
mod counting;
mod following;
mod hand;
mod lessons;
mod new_game;

use std::collections::VecDeque;
use std::fmt;

use super::archive::{Archive, BackupError, Imported};
use super::findings::{Findings, Suggestion};
use super::guide::Guide;
use super::host::Host;
use super::lesson::Lesson;
use super::notice::{Notice, Rejection, Waiting};
use super::playthrough::Playthrough;
use super::selection::Selection;
use super::settings::Settings;
use super::spotlight::Spotlight;
use super::storage::Warning;
use crate::coach::{DealKind, DealRequest, Puzzle};
use crate::rules::{Game, Move, View};
use best_line::BestLineCache;
use counting::Counts;

/// Which moves are being made with no key pressed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Autoplay {
    /// No move is.
    #[default]
    Off,
    /// This safe card goes home next.
    SafeCard(Move),
    /// These obvious moves win.
    Finish(VecDeque<Move>),
    /// The expert is playing.
    Expert,
}

/// A game that the player wants to start.
#[derive(Clone, Debug)]
enum NewGame {
    /// One that is laid out.
    Ready(Box<Playthrough>),
    /// One whose deal is still to be chosen.
    Requested(Game, DealRequest),
}

/// What the player has asked for and is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Request {
    /// Something from the coach about the game on the table.
    Coach(Waiting),
    /// A new deal that takes a search.
    Deal(Game, DealRequest),
}

/// One player's time with the program: the game on the table, its clock, the coach and the saves.
///
/// Every change is saved at once. The [module](crate::session) shows how a front end drives it.
pub struct Session {
    /// The system's time and randomness.
    host: Box<dyn Host>,
    /// The saves, results and settings.
    archive: Archive,
    /// The player's choices, as they are stored.
    settings: Settings,
    /// The kind of deal that is wanted in this session alone, whatever the settings say.
    preferred_deals: Option<DealKind>,
    /// The game on the table, once one has been chosen.
    playthrough: Option<Playthrough>,
    /// The bank and the statistics, which are counted from the stored results.
    counts: Counts,
    /// When the game's time was last brought up to date, on the monotonic clock; `None` while the player is away.
    clock_updated_at: Option<u64>,
    /// The game that starts if the player confirms giving this one up.
    unconfirmed_game: Option<NewGame>,
    /// The cards in the player's hand.
    held: Option<Selection>,
    /// What the coach has worked out about the position.
    findings: Findings,
    /// How well the game could have gone, once it has been over.
    best_line_cache: BestLineCache,
    /// The move that a hint or a review points out.
    suggestion: Option<Suggestion>,
    /// Whether a step of the solution led to this position.
    is_following_solution: bool,
    /// The game that was given up for the one on the table, if one was.
    given_up: Option<Playthrough>,
    /// The better plan that the player is being led through.
    guide: Guide,
    /// The post-mortem or the puzzle that is open.
    lesson: Option<Lesson>,
    /// Counts the changes after which earlier jobs for lessons are no longer wanted.
    lesson_step: u32,
    /// The player's own mistakes that have been put as puzzles in this session.
    puzzles_put: Vec<Puzzle>,
    /// What the player is waiting for.
    request: Option<Request>,
    /// Which moves are being made with no key pressed.
    autoplay: Autoplay,
    /// Counts the changes after which earlier jobs are no longer wanted.
    revision: u32,
    /// The answer to the player's last action.
    notice: Option<Notice>,
    /// The cards and the place of the move by hand that this refuses, if it refuses one.
    refused: Option<Spotlight>,
    /// The revision in which the game on the table was first won, if that was in this session.
    first_won_in: Option<u32>,
}

impl Session {
    /// A session with no game on the table yet. It reads the archive's settings.
    pub fn new(host: impl Host + 'static, mut archive: Archive) -> Self {
        Self {
            clock_updated_at: Some(host.monotonic_ms()),
            host: Box::new(host),
            settings: archive.settings(),
            archive,
            preferred_deals: None,
            playthrough: None,
            counts: Counts::default(),
            unconfirmed_game: None,
            held: None,
            findings: Findings::default(),
            best_line_cache: BestLineCache::default(),
            suggestion: None,
            is_following_solution: false,
            given_up: None,
            guide: Guide::default(),
            lesson: None,
            lesson_step: 0,
            puzzles_put: Vec::new(),
            request: None,
            autoplay: Autoplay::Off,
            revision: 0,
            notice: None,
            refused: None,
            first_won_in: None,
        }
    }

    /// The game on the table, once one has been chosen.
    pub fn playthrough(&self) -> Option<&Playthrough> {
        self.playthrough.as_ref()
    }

    /// What the player sees of that game, or of the lesson or the followed game that has taken its place.
    pub fn view(&self) -> Option<View<'_>> {
        self.lesson.as_ref().and_then(Lesson::view).or(self.playthrough().map(Playthrough::view))
    }

    /// Whether a post-mortem, a puzzle or a walkthrough is open, a puzzle is being made, or a game on another table is
    /// being followed.
    pub fn is_in_lesson(&self) -> bool {
        self.lesson.is_some()
    }

    /// Whether a game is on the table, and is won.
    pub fn is_won(&self) -> bool {
        self.playthrough().is_some_and(|playthrough| playthrough.position().is_won())
    }

    /// Whether the last move won it for the first time, which is when a front end celebrates.
    pub fn is_just_won(&self) -> bool {
        self.first_won_in == Some(self.revision)
    }

    /// Saves the game with its time, and tries once more to write whatever could not be. Returns the warnings
    /// that have not been taken, and last any about what is lost.
    pub fn close(mut self) -> Vec<Warning> {
        self.set_away(true);
        self.archive.close()
    }

    /// The archive, for the statistics, the list of games in progress and the warnings.
    pub fn archive_mut(&mut self) -> &mut Archive {
        &mut self.archive
    }

    /// The warning that nothing is being saved, for as long as that is so.
    pub fn write_failure(&self) -> Option<&Warning> {
        self.archive.write_failure()
    }

    /// The player's choices.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes the player's choices, and stores them.
    pub fn set_settings(&mut self, settings: Settings) {
        if settings.deal_kind() != self.settings.deal_kind() {
            self.preferred_deals = None;
        }
        if settings != self.settings {
            // Whether a dead game stops the clock may change.
            self.update_clock();
            self.archive.save_settings(self.settings, settings);
            self.settings = settings;
        }
    }

    /// Reads the stored choices again, since another copy of the program may have changed them.
    pub fn reload_settings(&mut self) {
        self.settings = self.archive.settings();
    }

    /// [Imports](Archive::import) a backup, and takes in what that has changed of the settings, the bank and the game
    /// on the table.
    ///
    /// # Errors
    /// As for [`Archive::import`].
    pub fn import(&mut self, backup: &str) -> Result<Imported, BackupError> {
        let imported = self.archive.import(backup);
        self.reload_settings();
        self.sync();
        if let Some(playthrough) = self.playthrough.clone() {
            self.ask_for_bank(&playthrough);
        }
        imported
    }

    /// A number that changes whenever the cards on the table do, so that a front end can end a drag or an animation.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The answer to the player's last action. It stays until the next.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// The same, for a front end that tells it once.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    /// An id for a new game.
    fn new_id(&self) -> u64 {
        u64::from(self.host.random()) << 32 | u64::from(self.host.random())
    }

    /// Tells the player why something was not done.
    fn reject(&mut self, rejection: Rejection) {
        self.notice = Some(Notice::Rejected(rejection));
        self.refused = None;
    }

    /// Saves the game on the table, with its time up to date. Says whether it stands: it does not if another copy
    /// has moved since the last [`sync`](Self::sync).
    fn save(&mut self) -> bool {
        self.update_clock();
        self.playthrough
            .as_ref()
            .is_none_or(|playthrough| self.archive.save(playthrough, self.host.unix_ms()))
    }

    /// Saves a change of the cards. If another copy has moved first, takes its move in and tells the player.
    fn save_move(&mut self) -> Result<(), Rejection> {
        if self.save() || !self.sync() {
            return Ok(());
        }
        self.reject(Rejection::PlayedElsewhere);
        Err(Rejection::PlayedElsewhere)
    }

    /// Drops all that belonged to the last position. Only these `findings` hold for the new one.
    fn begin_revision(&mut self, findings: Findings) {
        self.findings = findings;
        self.held = None;
        self.suggestion = None;
        self.is_following_solution = false;
        self.request = None;
        self.notice = None;
        self.unconfirmed_game = None;
        self.revision = self.revision.wrapping_add(1);
        self.compare_with_best_line();
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field("view", &self.view())
            .field("notice", &self.notice)
            .finish_non_exhaustive()
    }
}
