//! `train`: teaches one of the expert's nets by its own games. `docs/expert.md` has the schedule of each.
//!
//! The unseen cards of each game are shuffled anew, so no numbered deal is ever played. It reads no clock.

use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use patience::tools::{Net, Trainer, TrainingConfig};
use patience::{DealId, Deck, Game, Position};

use crate::error::{Fallible, cannot};

/// How many times the net is saved and the share of wins printed.
const REPORTS: u64 = 20;
/// Each seed has its own 2⁴⁰ deal numbers, for the cards that are face up at the start.
const SEED_SHIFT: u32 = 40;

/// The flags of `train`.
#[derive(Args)]
pub(crate) struct Train {
    /// The net's file; training carries on from it if it exists, and writes it 20 times
    #[arg(long, value_name = "FILE")]
    net: PathBuf,
    /// The games, which take turns; each may have a deck file after a colon
    #[arg(long = "game", value_name = "GAME[:DECK],...", required = true, value_delimiter = ',', value_parser = parse_game)]
    games: Vec<Game>,
    /// How many games to play in all
    #[arg(long, value_name = "N", default_value_t = 40_000, value_parser = value_parser!(u64).range(REPORTS..))]
    count: u64,
    /// The nodes of each search
    #[arg(long, value_name = "N", default_value_t = 60)]
    nodes: u64,
    /// The rate of learning in the first game
    #[arg(long, value_name = "RATE", default_value_t = 0.004)]
    first_rate: f64,
    /// The rate of learning in the last game; it falls by the same factor in every game
    #[arg(long, value_name = "RATE", default_value_t = 0.0005)]
    last_rate: f64,
    /// How much of a position's target comes from later positions than the next, from 0 to 1
    #[arg(long, default_value_t = 0.7)]
    lambda: f32,
    /// The worth of a game that is lost at its very end, where a win is 1
    #[arg(long, value_name = "WORTH", default_value_t = 0.03)]
    consolation: f32,
    /// How many other plans each chosen plan is learned with
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(..=7))]
    alternatives: u8,
    /// The seed of the shuffles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(..1 << (64 - SEED_SHIFT)))]
    seed: u64,
}

impl Train {
    /// Trains, saving the net and printing the win rates as it goes.
    pub(crate) fn run(&self) -> Fallible<()> {
        let mut trainer = Trainer::new(&self.deal(0)?.view(), self.read_net()?, self.seed)
            .ok_or("that net is for other games")?;
        let batch = self.count / REPORTS;
        // The net is saved after each batch, so that a run can be stopped early.
        for report in 0..REPORTS {
            let played = (report + 1) * batch;
            let win_rates = self.play(&mut trainer, report * batch..played)?;
            std::fs::write(&self.net, trainer.net().to_bytes())
                .map_err(|error| cannot("write", &self.net, &error))?;
            println!("{played} games: {win_rates:.1?} per cent won");
        }
        Ok(())
    }

    /// The net to carry on from, if its file exists.
    fn read_net(&self) -> Fallible<Option<Net>> {
        match std::fs::read(&self.net) {
            Ok(bytes) => Ok(Some(Net::from_bytes(&bytes))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(cannot("read", &self.net, &error).into()),
        }
    }

    /// Plays and learns from the games with these numbers, and gives the percentage won of each kind of game.
    fn play(&self, trainer: &mut Trainer, numbers: Range<u64>) -> Fallible<Vec<f64>> {
        let games_of_each = (numbers.end - numbers.start) as f64 / self.games.len() as f64;
        let mut wins = vec![0_u32; self.games.len()];
        // The games take turns, and each has its own count of wins.
        for number in numbers {
            let is_won = trainer.play_and_learn(&self.deal(number)?.view(), self.config(number));
            wins[self.game_index(number)] += u32::from(is_won);
        }
        Ok(wins.into_iter().map(|wins| 100.0 * f64::from(wins) / games_of_each).collect())
    }

    /// The settings for the game with this number.
    fn config(&self, number: u64) -> TrainingConfig {
        let rate =
            self.first_rate * (self.last_rate / self.first_rate).powf(number as f64 / self.count as f64);
        TrainingConfig::new(self.nodes, rate as f32, self.lambda, self.consolation, self.alternatives.into())
    }

    /// The start of the game with this number.
    fn deal(&self, number: u64) -> Fallible<Position> {
        Ok(DealId::from((self.seed << SEED_SHIFT) + number).deal(&self.games[self.game_index(number)])?)
    }

    /// Which of the games has its turn at this number.
    fn game_index(&self, number: u64) -> usize {
        (number % self.games.len() as u64) as usize
    }
}

/// Reads a game's name, perhaps with a deck file after a colon.
fn parse_game(text: &str) -> Result<Game, Box<dyn std::error::Error + Send + Sync>> {
    let Some((name, file)) = text.split_once(':') else { return Ok(text.parse()?) };
    let deck = std::fs::read(file).map_err(|error| cannot("read", Path::new(file), &error))?;
    Ok(name.parse::<Game>()?.with_deck(Deck::from_toml(deck)?)?)
}
