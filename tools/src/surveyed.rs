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

#[test]
fn a_survey_of_another_game_or_rules_or_with_a_deal_twice_is_refused() {
    let game: Game = "klondike-3".parse().unwrap();
    let rules = serde_json::to_value(Experiment::solving(&game, Goal::Win)).unwrap()["rules"].clone();
    let line = |name: &str, rules: &Value, deal: &str| {
        format!(r#"{{"game": "{name}", "rules": {rules}, "deal": "{deal}", "ms": 2000, "moves": ["d"]}}"#)
    };
    let read_with = |second: String| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, [line("klondike-3", &rules, "patience:1"), second].join("\n")).unwrap();
        Surveyed::read(file.path(), &game).map_err(|error| error.to_string())
    };
    let survey = read_with(line("klondike-3", &rules, "patience:2")).unwrap();
    assert_eq!(survey.game(&game, &"2".parse().unwrap()), Ok((vec![Move::Deal], Duration::from_secs(2))));
    for (second, reason) in [
        (line("klondike-1", &rules, "patience:2"), "line 2: the game is not klondike-3"),
        (line("klondike-3", &Value::Null, "patience:2"), "line 2: the deck or the options differ"),
        (line("klondike-3", &rules, "patience:1"), "line 2: deal \"patience:1\" is there twice"),
    ] {
        let error = read_with(second).err().unwrap();
        assert!(error.ends_with(reason), "{error}");
    }
}
