//! A player at the table: the game, the coach, the clock and the saves, as every front end has them.

mod actions;
mod coaching;
mod motion;
mod seating;

pub use actions::Action;
use coaching::Wish;
use motion::Motion;
pub use seating::Next;
use serde::Serialize;

use super::insight::{Insight, Outlook};
use super::question::Topic;
use super::{Archive, Dealing, Review, Settings, Table, clock_face};
use crate::rules::{Family, Move};
use crate::text::counted;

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
        if std::mem::replace(&mut self.settings, settings) != settings {
            self.archive.keep_settings(&settings);
        }
    }

    /// Takes new games from these deals from now on. That is stored only with the next change of settings.
    pub fn prefer(&mut self, dealing: Dealing) {
        self.settings = self.settings.with_dealing(dealing);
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

    /// The word that the game is over, if it is and has not been won.
    pub fn dead_end(&self) -> Option<&'static str> {
        Some(self.insight.stuck??.in_words(&self.table()?.view()))
    }

    /// The word that the game is won, if it is.
    pub fn victory(&self) -> Option<String> {
        let table = self.table().filter(|table| table.position().is_won())?;
        Some(format!(
            "You won in {}, with a score of {}.",
            counted(table.moves().len(), "move"),
            table.score()
        ))
    }

    /// The verdict, if it is shown all the time.
    pub fn verdict(&self) -> Option<Notice> {
        self.table().filter(|table| self.settings.verdict() && !table.position().is_won())?;
        Some(Outlook::in_words(self.insight.outlook.as_ref()))
    }

    /// Whether the player has been told that the game cannot be won.
    pub fn is_known_lost(&self) -> bool {
        self.dead_end().is_some() || self.insight.outlook == Some(Outlook::Lost)
    }

    /// The move that a hint or a review points out.
    pub fn advice(&self) -> Option<Move> {
        self.insight.advice.map(|(mv, _)| mv)
    }

    /// The review of the moves so far, if one has been asked for since the last move.
    pub fn review(&self) -> Option<&Review> {
        self.insight.review.as_ref()
    }

    /// What the player is waiting for, in words.
    pub fn waiting_for(&self) -> Option<&'static str> {
        self.wish.as_ref().map(|wish| match wish {
            Wish::Deal(..) => "Looking for a deal that can be won...",
            Wish::Know(Topic::Review) => "Going over the game...",
            _ => "Thinking...",
        })
    }

    /// The score and the other figures that go with the board, each with its name.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let Some(table) = self.table() else { return Vec::new() };
        let view = table.view();
        let bank = self.bank.map(|earlier| ("bank", (earlier + table.score()).to_string()));
        let stock = match (view.game().family(), view.game().passes()) {
            (Family::Spider, _) => ("rows left", (view.stock_len() / view.pile_count()).to_string()),
            (_, Some(passes)) => ("pass", format!("{} of {passes}", view.pass())),
            (_, None) => ("pass", view.pass().to_string()),
        };
        let moves = ("moves", table.moves().len().to_string());
        [("score", table.score().to_string())].into_iter().chain(bank).chain([moves, stock]).collect()
    }

    /// The time played, as a clock shows it.
    pub fn time(&self) -> String {
        clock_face(self.ms())
    }

    /// The milliseconds until the clock shows another time, if it is running.
    pub fn next_second(&self) -> Option<u64> {
        self.running_since().map(|_| 1000 - self.ms() % 1000)
    }

    /// Stops the clock and saves the game while the player is away, or starts the clock again.
    pub fn set_away(&mut self, away: bool) {
        if self.running_since().is_some()
            && self.table().is_some_and(|table| self.archive.unchanged(table.game()).is_some())
        {
            self.keep();
        }
        self.wind_clock();
        self.clocked = (!away).then(|| self.host.ticks());
    }

    /// When the time was last brought up to date, if the clock runs: from the first move to the win.
    fn running_since(&self) -> Option<u64> {
        self.clocked
            .filter(|_| self.table().is_some_and(|table| table.is_begun() && !table.position().is_won()))
    }

    /// The time played.
    fn ms(&self) -> u64 {
        let since = self.running_since().map_or(0, |since| self.host.ticks().saturating_sub(since));
        self.table().map_or(0, |table| table.ms.saturating_add(since))
    }

    /// Brings the game's time up to date.
    fn wind_clock(&mut self) {
        let ms = self.ms();
        self.table.iter_mut().for_each(|table| table.ms = ms);
        self.clocked = self.clocked.map(|_| self.host.ticks());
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
