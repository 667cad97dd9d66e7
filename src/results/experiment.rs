//! What results must share to be counted together.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{PlayerSettings, SurveyError};
use crate::rules::Game;
use crate::solve::Goal;
use crate::text::printable;

/// A game, its rules, and who plays or what is looked for. The solver's limits are no part of it, as they change no
/// decided verdict.
// Rules and settings stay plain JSON, so that a key which a later release adds still tells two apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Experiment {
    /// The game's name, such as `klondike-3`.
    game: String,
    /// An object with the game's `options` and the identity of its `deck`.
    rules: Value,
    /// The player's name; there is none when the solver decides.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    player: Value,
    /// Whichever the player has of `seed`, `effort`, `version` and `max_moves`; null when the solver decides.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    settings: Value,
    /// What the solver looks for, unless that is any win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
}

impl Experiment {
    /// The experiment of solving deals of `game` for this `goal`.
    pub fn solving(game: &Game, goal: Goal) -> Self {
        let deck: Value = serde_json::from_str(&game.deck().identity()).expect("a deck's identity is JSON");
        let rules = json!({ "deck": deck, "options": game.options() });
        let goal = (goal != Goal::Win).then(|| goal.to_string());
        Self { game: game.name().to_owned(), rules, player: Value::Null, settings: Value::Null, goal }
    }

    /// The experiment of letting one of our players play deals of `game`.
    pub fn playing(game: &Game, player: PlayerSettings) -> Self {
        Self { settings: player.to_json(), ..Self::with_own_player(game, player.name()) }
    }

    /// The experiment of letting a player of your own, with this `name`, play deals of `game`.
    pub fn with_own_player(game: &Game, name: &str) -> Self {
        Self { player: json!(name), settings: json!({}), ..Self::solving(game, Goal::Win) }
    }

    /// The same, but the player's game ends after so many `moves`. An experiment of the solver stays as it is.
    #[must_use]
    pub fn with_max_moves(mut self, moves: u64) -> Self {
        if let Some(settings) = self.settings.as_object_mut() {
            settings.insert("max_moves".into(), moves.into());
        }
        self
    }

    /// Whether a player plays, and not the solver.
    pub fn has_player(&self) -> bool {
        !self.player.is_null()
    }

    /// Whether lost deals have a line too.
    pub fn has_lines_that_lose(&self) -> bool {
        self.has_player() || self.goal == Some(Goal::Cards.to_string())
    }

    /// Whether its scores are money.
    pub fn is_for_money(&self) -> bool {
        self.named_game().is_some_and(|game| game.is_for_money())
    }

    /// Its game without the options, if it is on the standard deck.
    pub(super) fn standard_game(&self) -> Option<Game> {
        self.named_game().filter(|_| self.rules["deck"] == "standard")
    }

    /// Checks that a deal has the same cards here as in the `other` experiment.
    ///
    /// # Errors
    /// If the games deal differently, or the decks differ.
    pub fn must_deal_like(&self, other: &Self) -> Result<(), SurveyError> {
        let deals_alike = match (self.named_game(), other.named_game()) {
            (Some(game), Some(other_game)) => game.deals_like(&other_game),
            _ => self.game == other.game,
        };
        if !deals_alike {
            let games = format!("{} and {}", self.game, other.game);
            return Err(SurveyError(format!("{} deal different cards", printable(&games))));
        }
        if self.rules["deck"] != other.rules["deck"] {
            return Err(SurveyError("the two experiments are on different decks".into()));
        }
        Ok(())
    }

    /// Checks that this is the `wanted` experiment.
    ///
    /// # Errors
    /// If it is another. The message tells the user how the two differ.
    pub fn must_be(&self, wanted: &Self) -> Result<(), SurveyError> {
        if self == wanted {
            return Ok(());
        }
        // Two experiments can read alike, since not all of the deck or the settings is written out.
        let difference = if self.to_string() != wanted.to_string() {
            format!("of {self}, not of {wanted}")
        } else if self.rules["deck"] != wanted.rules["deck"] {
            format!("of {} on another deck", wanted.game)
        } else {
            format!("of {self} under other rules or settings")
        };
        let difference = printable(&difference);
        Err(SurveyError(format!("this result is {difference}; different experiments are not mixed")))
    }

    /// The game of its name, with no options and the standard deck, unless only a later release knows it.
    fn named_game(&self) -> Option<Game> {
        self.game.parse().ok()
    }
}

impl fmt::Display for Experiment {
    /// Writes it much as it is typed, made fit for a terminal.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = vec![self.game.clone()];
        if let Some(options) = self.rules["options"].as_array() {
            words.extend(options.iter().filter_map(Value::as_str).map(str::to_owned));
        }
        words.extend(self.goal.iter().map(|goal| format!("--goal {goal}")));
        if let Some(player) = self.player.as_str() {
            words.push(format!("--player {player}"));
            if let Some(seed) = self.settings["seed"].as_u64() {
                words.push(format!("--player-seed {seed}"));
            }
            if let Some(effort) = self.settings["effort"].as_u64() {
                let version = self.settings["version"].as_u64().unwrap_or(1);
                words.push(format!("--effort {effort} (expert version {version})"));
            }
            if let Some(moves) = self.settings["max_moves"].as_u64() {
                words.push(format!("(at most {moves} moves)"));
            }
        }
        if self.rules["deck"].is_object() {
            words.push("on a deck of its own".to_owned());
        }
        f.write_str(&printable(&words.join(" ")))
    }
}
