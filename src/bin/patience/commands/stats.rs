//! `patience stats`: the player's record.

use std::io::{self, BufWriter, Write};

use clap::Args;
use patience::{Game, wording};

use crate::failure::Outcome;
use crate::system::data_dir;
use crate::system::output::{locale_has_utf8, write_json};

/// The arguments of `stats`.
#[derive(Args)]
pub struct StatsArgs {
    /// Only this game, with any options and deck
    game: Option<String>,
    /// Print the record as one line of JSON
    #[arg(long)]
    json: bool,
    /// Draw the chart in plain letters
    #[arg(long)]
    ascii: bool,
}

impl StatsArgs {
    /// Prints the record.
    pub fn run(&self) -> Outcome {
        let game: Option<Game> = self.game.as_deref().map(str::parse).transpose()?;
        let mut archive = data_dir::archive();
        let stats = archive.stats(game.as_ref().map(Game::name));
        data_dir::tell_warnings(&mut archive);
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            write_json(&mut out, &stats)?;
        } else {
            let ascii = self.ascii || !locale_has_utf8();
            writeln!(out, "{}", wording::stats_lines(&stats, ascii).join("\n"))?;
        }
        out.flush()?;
        data_dir::sweep();
        Ok(())
    }
}
