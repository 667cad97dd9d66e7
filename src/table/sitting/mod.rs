//! A player at the table: the game, the coach, the clock and the saves, as every front end has them.

mod actions;
mod clock;
mod coaching;
mod motion;
mod seating;
mod telling;

pub use actions::Action;
use coaching::Wish;
use motion::Motion;
pub use seating::Next;
use serde::Serialize;

use super::insight::{Insight, Outlook};
use super::question::Topic;
use super::{Archive, Dealing, Settings, Spelling, Table};

/// What the library must be told about the world.
pub trait Host {
    /// The time, in milliseconds since 1970.
    fn now(&self) -> u64;

    /// Milliseconds on a clock that is never set.
    fn ticks(&self) -> u64;

    /// A random number.
    fn random(&self) -> u32;
}

/// How a notice should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// News.
    Plain,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
    /// The reason why something was not done.
    Refusal,
}

/// Something to tell the player. Its cards are written as the board writes them.
pub type Notice = (Tone, String);

/// A player at the table.
pub struct Sitting {
    /// The clocks and the dice.
    host: Box<dyn Host>,
    /// What is kept.
    archive: Archive,
    /// The player's choices.
    settings: Settings,
    /// The deals that are wanted in this sitting, whatever the settings say.
    preferred: Option<Dealing>,
    /// How moves are spelled.
    spelling: Spelling,
    /// The game, once one has been chosen.
    table: Option<Table>,
    /// What the other games have gained, in a game for money.
    bank: Option<i64>,
    /// When the game's time was last brought up to date, unless the player is away.
    clocked: Option<u64>,
    /// The game that waits for the player to give this one up.
    offered: Option<Next>,
    /// What is known about the position.
    insight: Insight,
    /// What the player is waiting for.
    wish: Option<Wish>,
    /// Which moves make themselves.
    motion: Motion,
    /// A number that changes whenever earlier questions lose their point.
    round: u32,
    /// The answer to the player's last action.
    notice: Option<Notice>,
}

impl Sitting {
    /// Sits down at an empty table.
    pub fn new(host: impl Host + 'static, mut archive: Archive) -> Self {
        Self {
            clocked: Some(host.ticks()),
            host: Box::new(host),
            settings: archive.settings(),
            archive,
            preferred: None,
            spelling: Spelling::Typed,
            table: None,
            bank: None,
            offered: None,
            insight: Insight::default(),
            wish: None,
            motion: Motion::Still,
            round: 0,
            notice: None,
        }
    }

    /// The game, once one has been chosen.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// What is kept.
    pub fn archive(&mut self) -> &mut Archive {
        &mut self.archive
    }

    /// The warning that nothing is being saved, for as long as that is so.
    pub fn trouble(&self) -> Option<&str> {
        self.archive.trouble()
    }

    /// The player's choices.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes the player's choices, and stores them.
    pub fn set(&mut self, settings: Settings) {
        self.preferred = self.preferred.filter(|_| settings.dealing() == self.settings.dealing());
        if std::mem::replace(&mut self.settings, settings) != settings {
            self.archive.keep_settings(&settings);
        }
    }

    /// Takes up the choices that are stored, which another copy may have changed.
    pub fn reread_settings(&mut self) {
        self.settings = self.archive.settings();
    }

    /// Takes new games from these deals for the rest of this sitting.
    pub fn prefer(&mut self, dealing: Dealing) {
        self.preferred = Some(dealing);
    }

    /// Spells the moves in hints and reviews in this way.
    #[must_use]
    pub fn spelling(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    /// A number that changes whenever the cards do, so that a front end can drop what it has picked up.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The answer to the player's last action.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// The same, for a front end that tells it once.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    /// Tells the player why something cannot be done.
    pub fn refuse(&mut self, reason: impl ToString) {
        self.notice = Some((Tone::Refusal, reason.to_string()));
    }

    /// Saves the game.
    fn keep(&mut self) {
        self.wind_clock();
        self.table.iter().for_each(|table| self.archive.save(table, self.host.now()));
    }

    /// Starts a new round: what was asked before no longer matters, and this is what is known.
    fn turn_to(&mut self, insight: Insight) {
        (self.insight, self.wish, self.notice, self.offered) = (insight, None, None, None);
        self.round = self.round.wrapping_add(1);
    }
}
