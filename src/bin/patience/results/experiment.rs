//! What results must share to be counted together.

use std::fmt;

use patience::text::printable;
use patience::{Game, Goal};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::args::player::{PlayerName, PlayerSettings};

/// The version of the expert and its hints. It goes up in each release in which they play differently, so that
/// the games of two experts are never counted together. Results without a version are of version 1.
const EXPERT_VERSION: u64 = 2;

/// A game, its rules, and who plays or what is looked for. Limits are no part of it, as they change no decided verdict.
///
/// Rules and settings stay plain JSON, so that a key which a later release adds still tells two apart.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Experiment {
    /// The game's name, such as `klondike-3`.
    game: String,
    /// An object with the game's `options` and the identity of its `deck`.
    rules: Value,
    /// The player's name; there is none when the solver decides.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    player: Value,
    /// The player's `seed`, `effort` and `version`; null when the solver decides.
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

    /// The experiment of letting `player` play deals of `game`.
    pub fn playing(game: &Game, player: PlayerSettings) -> Self {
        let mut settings = json!(player);
        if player.name() != PlayerName::Basic {
            settings["version"] = json!(EXPERT_VERSION);
        }
        Self { player: json!(player.name()), settings, ..Self::solving(game, Goal::Win) }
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
    pub fn standard_game(&self) -> Option<Game> {
        self.named_game().filter(|_| self.rules["deck"] == "standard")
    }

    /// Checks that a deal has the same cards here as in the `other` experiment.
    pub fn must_deal_like(&self, other: &Self) -> Result<(), String> {
        let deals_alike = match (self.named_game(), other.named_game()) {
            (Some(game), Some(other_game)) => game.deals_like(&other_game),
            _ => self.game == other.game,
        };
        if !deals_alike {
            let games = format!("{} and {}", self.game, other.game);
            return Err(format!("{} deal different cards", printable(&games)));
        }
        if self.rules["deck"] != other.rules["deck"] {
            return Err("the two experiments are on different decks".into());
        }
        Ok(())
    }

    /// Checks that this is the `wanted` experiment. The error tells the user how the two differ.
    pub fn must_be(&self, wanted: &Self) -> Result<(), String> {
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
        Err(format!("this result is {}; different experiments are not mixed", printable(&difference)))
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
            words.push(format!("--player {player} --player-seed {}", self.settings["seed"]));
            if let Some(effort) = self.settings["effort"].as_u64() {
                let version = self.settings["version"].as_u64().unwrap_or(1);
                words.push(format!("--effort {effort} (expert version {version})"));
            }
        }
        if self.rules["deck"].is_object() {
            words.push("on a deck of its own".to_owned());
        }
        f.write_str(&printable(&words.join(" ")))
    }
}
