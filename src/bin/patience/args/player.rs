//! Choosing who plays.

use clap::{Args, ValueEnum, value_parser};
use patience::coach::{Analysis, HintFollower};
use patience::session::Playthrough;
use patience::{BasicPlayer, ExpertPlayer, Game, Hint, Player, Playout, Position, play_out};
use serde::Serialize;

use crate::failure::{Failure, Outcome};

/// The program's players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum PlayerName {
    /// A fixed list of preferences
    Basic,
    /// The strongest fair player
    Expert,
    /// Follows one hint after another, each asked afresh
    Hints,
}

/// The arguments that set how the expert thinks.
#[derive(Args, Clone, Copy)]
pub struct ThinkingArgs {
    /// Seed for the expert's guesses at the unseen cards [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    player_seed: Option<u64>,
    /// Nodes that the expert searches for each plan [default: 250000; 500000 in Spider; 200000 for hints]
    #[arg(long, value_name = "NODES", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u64).range(1..=ExpertPlayer::MAX_EFFORT))]
    effort: Option<u64>,
}

impl ThinkingArgs {
    /// The hint for a position, found with this seed and effort. Unless it `peeks`, it is fair.
    pub fn hint(self, position: &Position, peeks: bool) -> Hint {
        let (seed, effort) = (self.player_seed.unwrap_or(0), self.effort.unwrap_or(Hint::DEFAULT_EFFORT));
        if peeks {
            Hint::peeking(position, seed, effort)
        } else {
            Hint::with_effort(&position.view(), seed, effort)
        }
    }

    /// The first sketch of a game's analysis, by an expert with this seed and effort.
    pub fn sketch(self, playthrough: &Playthrough) -> Analysis {
        playthrough.sketch(self.player_seed.unwrap_or(0), self.effort.unwrap_or(Hint::DEFAULT_EFFORT))
    }

    /// Whether neither the seed nor the effort is given.
    pub fn is_usual(self) -> bool {
        self.player_seed.is_none() && self.effort.is_none()
    }

    /// The settings of the player with this name in `game`.
    pub fn settings(self, name: PlayerName, game: &Game) -> Outcome<PlayerSettings> {
        let effort = match (name, self.effort) {
            (PlayerName::Basic, Some(_)) => {
                return Err(Failure::input(
                    "--effort is for --player expert: the basic player does not search",
                ));
            }
            (PlayerName::Basic, None) => None,
            (PlayerName::Expert, effort) => Some(effort.unwrap_or(ExpertPlayer::default_effort(game))),
            (PlayerName::Hints, effort) => Some(effort.unwrap_or(Hint::DEFAULT_EFFORT)),
        };
        Ok(PlayerSettings { name, seed: self.player_seed.unwrap_or(0), effort })
    }
}

/// A player and its settings. As JSON it is the settings alone.
#[derive(Clone, Copy, Serialize)]
pub struct PlayerSettings {
    /// Which player the settings are for.
    #[serde(skip)]
    name: PlayerName,
    /// The seed of its guesses at the unseen cards.
    seed: u64,
    /// How many nodes it searches for each plan. The basic player does not search.
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<u64>,
}

impl PlayerSettings {
    /// Which player the settings are for.
    pub fn name(self) -> PlayerName {
        self.name
    }

    /// Lets a new player play from `start` until it wins or gives up.
    pub fn play(self, start: Position) -> Outcome<Playout> {
        let effort = self.effort.unwrap_or(0);
        let mut player: Box<dyn Player> = match self.name {
            PlayerName::Basic => Box::new(BasicPlayer::new()),
            PlayerName::Expert => Box::new(ExpertPlayer::new().seed(self.seed).effort(effort)),
            PlayerName::Hints => Box::new(HintFollower::new(self.seed, effort)),
        };
        play_out(&mut *player, start).map_err(|refusal| Failure::input_in("the player cannot go on", refusal))
    }
}
