//! Choosing who plays.

use clap::{Args, ValueEnum, value_parser};
use patience::coach::Analysis;
use patience::results::PlayerSettings;
use patience::session::Playthrough;
use patience::{ExpertPlayer, Game, Hint, Playout, Position, play_out};

use crate::failure::{Failure, Outcome};

/// The program's players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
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
    /// Nodes that the expert searches for each plan [default: 300000; 500000 in Spider; 200000 for hints]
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
        let name = name.to_possible_value().expect("no player is hidden");
        PlayerSettings::new(name.get_name(), game, self.player_seed.unwrap_or(0), self.effort)
            .map_err(|error| Failure::input_in("--effort is for --player expert", error))
    }
}

/// Lets a new player with these `settings` play from `start` until it wins or gives up.
pub fn play(settings: PlayerSettings, start: Position) -> Outcome<Playout> {
    let played = play_out(&mut *settings.player(), start);
    played.map_err(|refusal| Failure::input_in("the player cannot go on", refusal))
}
