//! `versus-coolo`: times coolo/spider and then our solver on the same four-suit deals, one thread each.

use std::num::NonZero;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Args;
use patience::{Card, Game, Position, Verdict};

use super::attempt::{Attempt, numbered_deals};
use super::report::report;
use crate::error::{Fallible, cannot, failed};

/// The flags of `versus-coolo`.
#[derive(Args)]
pub(crate) struct VersusCoolo {
    /// coolo/spider's program, spider_rust
    #[arg(long, value_name = "PATH")]
    program: PathBuf,
    /// The number of the first deal, in PySolFC's numbering
    #[arg(long, value_name = "N", default_value_t = 50_001)]
    first_deal: u32,
    /// How many deals to solve
    #[arg(long, value_name = "N", default_value = "100")]
    count: NonZero<u32>,
}

impl VersusCoolo {
    /// Runs one solver after the other, and prints the table.
    pub(crate) fn run(&self) -> Fallible<()> {
        let game: Game = "spider-4".parse()?;
        let (deals, range) = numbered_deals("pysol", self.first_deal, self.count)?;
        let positions = deals.iter().map(|deal| deal.deal(&game)).collect::<Result<Vec<_>, _>>()?;
        eprintln!("timing coolo/spider");
        let theirs: Vec<_> =
            positions.iter().map(|position| self.run_peer(position)).collect::<Fallible<_>>()?;
        eprintln!("timing patience");
        let ours: Vec<_> = positions.iter().map(Attempt::ours).collect::<Fallible<_>>()?;
        print!("{game}, {range}\n{}", report("coolo/spider", &deals, &theirs, &ours)?);
        Ok(())
    }

    /// The peer's attempt at one deal, with its own default width. Its beam cannot prove a loss.
    fn run_peer(&self, position: &Position) -> Fallible<Attempt> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("deal.game");
        std::fs::write(&file, game_file(position))?;
        let began = Instant::now();
        let output =
            Command::new(&self.program).args(["--suits", "4"]).arg(file).stdin(Stdio::null()).output();
        let ms = began.elapsed().as_secs_f64() * 1000.0;
        let output = output.map_err(|error| cannot("run", &self.program, &error))?;
        // It prints no moves when its beam runs dry.
        if String::from_utf8_lossy(&output.stdout).contains("Move 1:") {
            Ok(Attempt::new(Verdict::Winnable, ms))
        } else if output.status.success() {
            Ok(Attempt::new(Verdict::Unknown, ms))
        } else {
            Err(failed(&self.program, &output).into())
        }
    }
}

/// A fresh deal in the peer's format.
fn game_file(position: &Position) -> String {
    let name = |card: &Card| card.display(position.game().deck()).to_string().replace("10", "T");
    let mut text = String::new();
    // Each pile goes from the bottom up, with a bar before each face-down card.
    for (number, pile) in position.piles().iter().enumerate() {
        let hidden = pile.face_down().iter().flatten().map(|card| format!("|{}", name(card)));
        let mut cards: Vec<_> = pile.face_up().iter().map(name).chain(hidden).collect();
        cards.reverse();
        text += &format!("Play{number}: {}\n", cards.join(" "));
    }
    let stock: Vec<_> = position.stock().iter().flatten().map(name).collect();
    // The stock follows, row by row.
    for (number, row) in stock.chunks(position.piles().len()).enumerate() {
        text += &format!("Deal{number}: {}\n", row.join(" "));
    }
    text + "Off:\n"
}
