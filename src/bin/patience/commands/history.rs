//! `patience history`: the player's finished games.

use std::io::{self, BufWriter, Write};

use chrono::{DateTime, Local};
use clap::Args;
use patience::notation::move_names;
use patience::session::PastGame;
use patience::{Game, wording};
use serde::Serialize;

use crate::failure::Outcome;
use crate::system::data_dir;
use crate::system::output::write_json;

/// The arguments of `history`.
#[derive(Args)]
pub struct HistoryArgs {
    /// Only this game, without options
    game: Option<String>,
    /// The most games to list
    #[arg(long, value_name = "N", default_value_t = 20, allow_negative_numbers = true)]
    count: usize,
    /// Print a line of JSON for each game, with its moves
    #[arg(long)]
    json: bool,
}

/// A finished game, as JSON.
#[derive(Serialize)]
struct Report {
    /// The game and its options, as they are typed.
    rules: String,
    /// What `--past` calls it.
    past: usize,
    /// When it ended, in milliseconds since 1970.
    at: u64,
    /// The deal's number, or what its file calls it.
    deal: Option<String>,
    /// Whether it was won.
    won: bool,
    /// Its accuracy, if it has been analysed.
    accuracy: Option<f64>,
    /// Its moves, if they were kept.
    moves: Option<Vec<String>>,
}

impl HistoryArgs {
    /// Lists the games, the latest first.
    pub fn run(&self) -> Outcome {
        let game: Option<Game> = self.game.as_deref().map(str::parse).transpose()?;
        let mut archive = data_dir::archive();
        let games = archive.past_games(game.as_ref(), 0, self.count);
        data_dir::tell_warnings(&mut archive);
        let mut out = BufWriter::new(io::stdout());
        // A line starts with the words that name its game to the other commands.
        for past in &games {
            if self.json {
                write_json(&mut out, &report(past))?;
            } else {
                writeln!(
                    out,
                    "{}  {} --past {}: {}",
                    date(past),
                    past.rules(),
                    past.number(),
                    wording::past_game(past)
                )?;
            }
        }
        if !self.json {
            writeln!(
                out,
                "{}",
                if games.is_empty() {
                    "No game has ended yet."
                } else {
                    "# replay, analyse and review take a game's name and its --past."
                }
            )?;
        }
        Ok(out.flush()?)
    }
}

/// The local day and time at which a game ended.
fn date(past: &PastGame) -> String {
    let time = i64::try_from(past.ended_at()).ok().and_then(DateTime::from_timestamp_millis);
    time.map(|time| time.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}

/// A finished game, as JSON.
fn report(past: &PastGame) -> Report {
    let moves = past
        .playthrough()
        .map(|played| move_names(played.game().deck(), &played.moves().collect::<Vec<_>>()));
    Report {
        rules: past.rules(),
        past: past.number(),
        at: past.ended_at(),
        deal: past.deal_name(),
        won: past.is_won(),
        accuracy: past.accuracy(),
        moves,
    }
}
