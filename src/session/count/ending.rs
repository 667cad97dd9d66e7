//! A result, cut down to what the bank and the statistics need.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize, Serializer};

use crate::coach::Date;
use crate::session::aid::Aid;
use crate::session::rules_key::{key_of_parts, label_of_parts, title_of_parts};
use crate::sorting::Arrange;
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

    /// The same in a player's words.
    pub(in crate::session) fn title(&self) -> String {
        printable(&title_of_parts(&self.game, &self.options, &self.deck))
    }

    /// The same as the names in a storage have it.
    pub(in crate::session) fn key(&self) -> String {
        key_of_parts(&self.game, &self.options, &self.deck)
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
    /// Its deal's number, if that is one which a daily deal might have.
    deal: Option<u32>,
    /// The day whose daily deal it was, if it was one.
    day: Option<Date>,
}

impl Serialize for Ending {
    /// Writes the fields in order and without their names, which halves a cache.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { id, won, at, score, ms, aids, deal, day } = self;
        (id, won, at, score, ms, aids, deal, day).serialize(serializer)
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
        Self { id, won, at, score, ms, aids, deal: None, day: None }
    }

    /// The same ending, of the deal with this name and this label.
    pub(in crate::session) fn of_deal(self, name: Option<&str>, label: Option<&str>) -> Self {
        let deal = name.and_then(|name| name.strip_prefix("patience:")?.parse().ok());
        Self { deal, day: label.and_then(Date::of_label), ..self }
    }

    /// The `endings` that are the player's own, and those in which the expert played. Both run oldest first, as
    /// `endings` must. Among the player's own, a daily deal counts once: its first win, or else its first game.
    pub(in crate::session) fn own_and_experts(endings: Vec<Self>) -> (Vec<Self>, Vec<Self>) {
        let (mut own, mut experts): (Vec<Self>, _) = (Vec::new(), Vec::new());
        let mut dailies: BTreeMap<u32, usize> = BTreeMap::new();
        // A later game of a daily deal is one more try at it, even if it was opened by its number.
        for ending in endings {
            match ending.deal.and_then(|deal| dailies.get(&deal)) {
                _ if ending.aids.contains(&Aid::Expert) => experts.push(ending),
                Some(&first) if ending.won && !own[first].won => {
                    own[first] = Self { day: own[first].day, ..ending }
                }
                Some(_) => {}
                None => {
                    dailies.extend(ending.day.and(ending.deal).map(|deal| (deal, own.len())));
                    own.push(ending);
                }
            }
        }
        own.arrange_by_key(Self::ended_at);
        (own, experts)
    }

    /// The day whose daily deal it won, and that deal's number, if it won one.
    pub(in crate::session) fn daily_won(&self) -> Option<(Date, u32)> {
        self.day.zip(self.deal).filter(|_| self.won)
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
