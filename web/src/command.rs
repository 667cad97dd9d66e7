//! What the page can ask the session to do.

use patience::coach::{Date, DealKind};
use patience::session::{Action, Settings};
use serde::Deserialize;
use ts_rs::TS;

use crate::follow_command::FollowCommand;
use crate::hand::HandCommand;

/// Something that the player does, or that happens in the browser. A game's `rules` are written as in a
/// link: `klondike-3+passes-2`.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Opens the game that was played last, or else a first one.
    OpenLast,
    /// Resumes the game or the deal that this link names, or else starts it. It may be a whole address.
    OpenLink(String),
    /// Starts a game.
    Start {
        /// The game and its options.
        rules: String,
        /// Where its cards come from.
        deal: DealChoice,
    },
    /// Starts another random deal of the game in progress.
    StartAnother,
    /// Picks cards up or puts them down.
    Hand(HandCommand),
    /// Tells the followed game something.
    Follow(FollowCommand),
    /// Leaves the followed game for the player's own.
    StopFollowing,
    /// Undoes a move, asks the coach, or takes any other action that is not a move.
    Act(Action),
    /// Cancels what is under way or on offer, but leaves a review, a puzzle or a better plan as it is.
    Interrupt,
    /// Has the review show the position after so many moves.
    ShowMoves(usize),
    /// Opens the review of the finished game that has this index in the list of them.
    GoOver(usize),
    /// Takes the warnings about a pasted position or link off the page.
    DismissWarnings,
    /// Changes the settings, and stores them.
    SetSettings(Settings),
    /// Makes the next move that makes itself.
    AutoplayStep,
    /// Makes at once the moves that are under way.
    FinishAutoplay,
    /// Stops the clock while the page is out of sight, or starts it again.
    SetAway(bool),
    /// Drops the job that is running, as its worker has failed or its nets cannot be had.
    AbandonJob,
    /// Gives the hint that is awaited without the expert, whose net cannot be had.
    GiveBasicHint,
    /// Takes in the settings and the moves that another tab has stored.
    Sync,
}

/// Where the cards of a new game come from.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DealChoice {
    /// A random deal of this kind. Later random deals are of the same kind.
    Random(DealKind),
    /// The deal of a day, in the player's time zone.
    Daily(Date),
    /// The deal that this number, link or deck string names. A saved game of that number is resumed.
    Typed(String),
    /// The position that this text holds, in any format that the library reads. One with unknown cards is followed.
    Pasted(String),
    /// A new deal on another table, which can undo if this is `true`.
    Elsewhere(bool),
}
