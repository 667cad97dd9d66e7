//! Reading the games of a player's survey, which may be another release's.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use patience::results::Experiment;
use patience::{DealId, Game, Goal, Move};
use serde::Deserialize;
use serde_json::Value;

use crate::error::{Fallible, cannot};

/// What is read of a line of `patience survey --player PLAYER --moves`.
#[derive(Deserialize)]
struct Line {
    /// The game's name.
    game: String,
    /// Its deck and options.
    rules: Value,
    /// The deal's name.
    deal: String,
    /// How long the game took, in milliseconds.
    ms: f64,
    /// The moves, as they are typed.
    moves: Vec<String>,
}

/// The games of a survey, by the names of their deals.
pub(crate) struct Surveyed(BTreeMap<String, Line>);

impl Surveyed {
    /// Reads the `file` of a survey of `game`.
    pub(crate) fn read(file: &Path, game: &Game) -> Fallible<Self> {
        let text = std::fs::read_to_string(file).map_err(|error| cannot("read", file, &error))?;
        let wanted = serde_json::to_value(Experiment::solving(game, Goal::Win))?;
        let mut lines = BTreeMap::new();
        // A fault names its line.
        for (number, line) in (1..).zip(text.lines()) {
            let line: Line =
                serde_json::from_str(line).map_err(|error| format!("{file:?}, line {number}: {error}"))?;
            if line.game != game.name() {
                return Err(format!("{file:?}, line {number}: the game is not {}", game.name()).into());
            }
            if line.rules != wanted["rules"] {
                return Err(format!("{file:?}, line {number}: the deck or the options differ").into());
            }
            if let Some(earlier) = lines.insert(line.deal.clone(), line) {
                return Err(format!("{file:?}, line {number}: deal {:?} is there twice", earlier.deal).into());
            }
        }
        Ok(Self(lines))
    }

    /// The moves that were made in a `deal` of `game`, and the time that they took.
    pub(crate) fn game(&self, game: &Game, deal: &DealId) -> Result<(Vec<Move>, Duration), String> {
        let line = self.0.get(&deal.to_string()).ok_or("the survey does not have it")?;
        let parse = |text: &String| Move::parse(game.deck(), text).map_err(|error| error.to_string());
        let moves = line.moves.iter().map(parse).collect::<Result<_, _>>()?;
        let time = Duration::try_from_secs_f64(line.ms / 1000.0).map_err(|error| error.to_string())?;
        Ok((moves, time))
    }
}
