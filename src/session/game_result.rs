//! The result of one game, as it is stored. The keys are stored format 1.

use std::collections::BTreeSet;
use std::error::Error;

use serde::{Deserialize, Serialize};

use super::aid::Aid;
use super::count::{Ending, RulesName};
use super::playthrough::Playthrough;
use super::playthrough::kept::KeptGame;
use super::playthrough::saved::SavedRules;
use super::rules_key::deck_key;
use crate::cards::DeckFile;
use crate::text::printable;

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
    /// The game itself. The first release kept none.
    played: Option<KeptGame>,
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
            played: Some(KeptGame::of(playthrough)),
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

    /// When it ended, in milliseconds since 1970.
    pub(super) fn ended_at(&self) -> u64 {
        self.at
    }

    /// The deal's number, or what its file calls it, safe to show.
    pub(super) fn deal_name(&self) -> Option<String> {
        self.deal.as_deref().map(printable)
    }

    /// The points, which in Vegas are the gain or loss.
    pub(super) fn score(&self) -> i32 {
        self.score
    }

    /// How many moves stood at the end.
    pub(super) fn move_count(&self) -> usize {
        self.moves
    }

    /// The kinds of help that it had.
    pub(super) fn aids(&self) -> &BTreeSet<Aid> {
        &self.aids
    }

    /// The name of its rules.
    pub(super) fn rules(&self) -> RulesName {
        RulesName::new(self.game.clone(), self.options.clone(), self.deck.clone())
    }

    /// Its rules, given the `deck` that its checksum stands for.
    pub(super) fn saved_rules(&self, deck: Option<DeckFile>) -> SavedRules {
        SavedRules::new(self.game.clone(), self.options.clone(), deck)
    }

    /// The whole game, if it was kept.
    pub(super) fn replay(&self) -> Result<Option<Playthrough>, Box<dyn Error>> {
        self.played.as_ref().map(|played| played.replay(self)).transpose()
    }

    /// Its rules, and what the statistics need of the rest.
    pub(super) fn into_parts(self) -> (RulesName, Ending) {
        let rules = RulesName::new(self.game, self.options, self.deck);
        let ending = Ending::new(self.id, self.at, self.won, self.score, self.ms, self.aids);
        (rules, ending.of_deal(self.deal.as_deref(), self.label.as_deref()))
    }
}
