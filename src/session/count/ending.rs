//! A result, cut down to what the bank and the statistics need.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize, Serializer};

use crate::session::aid::Aid;
use crate::session::rules_key::label_of_parts;
use crate::text::printable;

/// A set of rules as a result names it, which this release need not know.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::session) struct RulesName {
    /// The game's name, such as `klondike-3`.
    game: String,
    /// Its options, as they are typed.
    options: Vec<String>,
    /// `standard`, or a checksum of its deck.
    deck: String,
}

impl RulesName {
    /// The name that has these parts.
    pub(in crate::session) fn new(game: String, options: Vec<String>, deck: String) -> Self {
        Self { game, options, deck }
    }

    /// The game's name, without its options.
    pub(in crate::session) fn game_name(&self) -> &str {
        &self.game
    }

    /// The game with its options and its deck, safe to show.
    pub(in crate::session) fn label(&self) -> String {
        printable(&label_of_parts(&self.game, &self.options, &self.deck))
    }
}

/// How one game ended. Of two endings of the same game, the greater counts: a win, and else the later one.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(in crate::session) struct Ending {
    /// The id of its save.
    id: String,
    /// Whether it was won. If not, it was given up.
    won: bool,
    /// When it ended, in milliseconds since 1970.
    at: u64,
    /// The points, which in Vegas are the gain or loss.
    score: i32,
    /// The time played, in milliseconds.
    ms: u64,
    /// The kinds of help that it had.
    aids: BTreeSet<Aid>,
}

impl Serialize for Ending {
    /// Writes the fields in order and without their names, which halves a cache.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { id, won, at, score, ms, aids } = self;
        (id, won, at, score, ms, aids).serialize(serializer)
    }
}

impl Ending {
    /// The ending that has these parts of a result.
    pub(in crate::session) fn new(
        id: String,
        at: u64,
        won: bool,
        score: i32,
        ms: u64,
        aids: BTreeSet<Aid>,
    ) -> Self {
        Self { id, won, at, score, ms, aids }
    }

    /// The id of its save.
    pub(super) fn id(&self) -> &str {
        &self.id
    }

    /// When it ended, in milliseconds since 1970.
    pub(in crate::session) fn ended_at(&self) -> u64 {
        self.at
    }

    /// Whether it was won. If not, it was given up.
    pub(in crate::session) fn is_won(&self) -> bool {
        self.won
    }

    /// The points, which in Vegas are the gain or loss.
    pub(in crate::session) fn score(&self) -> i64 {
        self.score.into()
    }

    /// The time played, in milliseconds.
    pub(in crate::session) fn elapsed_ms(&self) -> u64 {
        self.ms
    }

    /// The kinds of help that it had.
    pub(in crate::session) fn aids(&self) -> &BTreeSet<Aid> {
        &self.aids
    }
}
