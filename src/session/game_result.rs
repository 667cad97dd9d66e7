//! The result of one game, as it is stored. The keys are stored format 1.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::aid::Aid;
use super::count::{Ending, RulesName};
use super::playthrough::Playthrough;
use super::rules_key::deck_key;

/// How one game ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct GameResult {
    /// The id of its save.
    id: String,
    /// When it ended, in milliseconds since 1970.
    at: u64,
    /// The game's name, such as `klondike-3`.
    game: String,
    /// Its options, as they are typed.
    options: Vec<String>,
    /// `standard`, or a checksum of its deck.
    deck: String,
    /// The deal's number, or what its file calls it.
    deal: Option<String>,
    /// What the deal was chosen as, such as `easy`.
    label: Option<String>,
    /// Whether it was won. If not, it was given up.
    won: bool,
    /// How many moves stood at the end.
    moves: usize,
    /// The points, which in Vegas are the gain or loss.
    score: i32,
    /// The time played, in milliseconds.
    ms: u64,
    /// The kinds of help that it had.
    aids: BTreeSet<Aid>,
}

impl GameResult {
    /// The result of a game that ends as it stands, dated `at`.
    pub(super) fn of(playthrough: &Playthrough, at: u64) -> Self {
        Self {
            id: playthrough.stored_id(),
            at,
            game: playthrough.game().name().to_owned(),
            options: playthrough.game().options(),
            deck: deck_key(playthrough.game().deck()),
            deal: playthrough.deal_name().map(str::to_owned),
            label: playthrough.label().map(str::to_owned),
            won: playthrough.position().is_won(),
            moves: playthrough.moves().len(),
            score: playthrough.score() as i32,
            ms: playthrough.elapsed_ms(),
            aids: playthrough.aids().clone(),
        }
    }

    /// The id of its save.
    pub(super) fn id(&self) -> &str {
        &self.id
    }

    /// Whether it was won. If not, it was given up.
    pub(super) fn is_won(&self) -> bool {
        self.won
    }

    /// Its rules, and what the statistics need of the rest.
    pub(super) fn into_parts(self) -> (RulesName, Ending) {
        let rules = RulesName::new(self.game, self.options, self.deck);
        (rules, Ending::new(self.id, self.at, self.won, self.score, self.ms, self.aids))
    }
}
