//! The recipes of the nets, as `tools/recipes.toml` gives them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use patience::tools::{Net, TrainingConfig};
use patience::{DealId, Game, Position};
use serde::{Deserialize, Deserializer};

use crate::error::{Fallible, cannot};
use crate::games::{parse_game, read_net_file};

/// Each seed has its own 2⁴⁰ deal numbers, for the cards that are face up at the start.
const SEED_SHIFT: u32 = 40;

/// How one net is trained.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Recipe {
    /// The file of the net that it starts from. Without one it starts from nothing.
    start: Option<PathBuf>,
    /// The games, which take turns.
    #[serde(deserialize_with = "games")]
    games: Vec<Game>,
    /// The seed of all that is random. It is at least 1, so that no deal with a small number is played.
    seed: std::num::NonZeroU16,
    /// How many games one net plays, while the next is learned from the games before.
    games_a_round: u64,
    /// The stages, first to last.
    #[serde(rename = "stage")]
    stages: Vec<Stage>,
}

/// Some rounds with the same settings.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stage {
    /// How many rounds.
    rounds: u64,
    /// How their games are played and learned from.
    with: TrainingConfig,
}

/// Reads the names of some games, of which there is at least one.
fn games<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Game>, D::Error> {
    let names = Vec::<String>::deserialize(from)?;
    if names.is_empty() {
        return Err(serde::de::Error::custom("there is no game"));
    }
    names.iter().map(|name| parse_game(name).map_err(serde::de::Error::custom)).collect()
}

impl Recipe {
    /// The recipe of this name in a file.
    pub(super) fn read(file: &Path, name: &str) -> Fallible<Self> {
        let text = std::fs::read_to_string(file).map_err(|error| cannot("read", file, &error))?;
        let mut recipes: BTreeMap<String, Self> = toml::from_str(&text)?;
        let names = Vec::from_iter(recipes.keys().map(String::as_str)).join(", ");
        Ok(recipes.remove(name).ok_or(format!("{file:?} has no recipe {name:?}; these are: {names}"))?)
    }

    /// The net that it starts from, if any.
    pub(super) fn start(&self) -> Fallible<Option<Net>> {
        self.start.as_ref().map(|file| read_net_file(file, &self.deal(0).view())).transpose()
    }

    /// The settings of a round, counted from 0, or `None` past the last.
    pub(super) fn config(&self, mut round: u64) -> Option<&TrainingConfig> {
        // Each stage takes its rounds off the number.
        for stage in &self.stages {
            match round.checked_sub(stage.rounds) {
                Some(later) => round = later,
                None => return Some(&stage.with),
            }
        }
        None
    }

    /// The numbers of a round's games.
    pub(super) fn games_of(&self, round: u64) -> std::ops::Range<u64> {
        round * self.games_a_round..(round + 1) * self.games_a_round
    }

    /// The seed of the game with this number, which no other recipe's game has.
    pub(super) fn seed(&self, number: u64) -> u64 {
        (u64::from(self.seed.get()) << SEED_SHIFT) + number
    }

    /// The start of the game with this number.
    pub(super) fn deal(&self, number: u64) -> Position {
        let game = &self.games[(number % self.games.len() as u64) as usize];
        DealId::from(self.seed(number)).deal(game).expect("our own numbers deal every game")
    }
}
