//! What results must share to be counted together.

use std::fmt;

use patience::Game;
use patience::text::printable;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::args::player::PlayerSettings;

/// A game, its rules and who plays. Limits are no part of it, as they change no decided verdict.
///
/// Rules and settings stay plain JSON, so that a key which a later release adds still tells two apart.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Experiment {
    /// The game's name.
    game: String,
    /// Its `options` and its `deck`.
    rules: Value,
    /// The player's name; there is none when the solver decides.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    player: Value,
    /// The player's settings.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    settings: Value,
}

impl Experiment {
    /// Solving deals of `game`.
    pub fn solving(game: &Game) -> Self {
        let deck: Value = serde_json::from_str(&game.deck().identity()).expect("a deck's identity is JSON");
        let rules = json!({ "deck": deck, "options": game.options() });
        Self { game: game.name().to_owned(), rules, player: Value::Null, settings: Value::Null }
    }

    /// Letting a player play deals of `game`.
    pub fn playing(game: &Game, seat: PlayerSettings) -> Self {
        Self { player: json!(seat.name()), settings: json!(seat), ..Self::solving(game) }
    }

    /// The game's name.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// Whether a player plays, and not the solver.
    pub fn has_player(&self) -> bool {
        !self.player.is_null()
    }

    /// Refuses a result that belongs to this experiment where one of `wanted` should be.
    pub fn must_be(&self, wanted: &Self) -> Result<(), String> {
        if self == wanted {
            return Ok(());
        }
        let (found, expected) = (self.to_string(), wanted.to_string());
        let difference = match found == expected {
            false => format!("of {found}, not of {expected}"),
            true if self.rules["deck"] != wanted.rules["deck"] => {
                format!("of {} on another deck", wanted.game)
            }
            true => format!("of {found} under other rules or settings"),
        };
        Err(format!("this result is {}; different experiments are not mixed", printable(&difference)))
    }
}

impl fmt::Display for Experiment {
    /// Writes it much as it is typed, made fit for a terminal.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = self.rules["options"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let mut words: Vec<String> = [self.game()].into_iter().chain(options).map(str::to_owned).collect();
        if let Some(player) = self.player.as_str() {
            words.push(format!("--player {player} --player-seed {}", self.settings["seed"]));
            words.extend(self.settings["effort"].as_u64().map(|effort| format!("--effort {effort}")));
        }
        if self.rules["deck"].is_object() {
            words.push("on a deck of its own".to_owned());
        }
        f.write_str(&printable(&words.join(" ")))
    }
}
