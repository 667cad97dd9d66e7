//! Times coolo/spider and then our solver on the same four-suit `pysol` deals, one thread each.
//!
//! `cargo run --release --example versus_coolo -- PATH/TO/spider_rust FIRST COUNT`

mod versus;

use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use patience::text::{printable};
use patience::{Card, DealId, DealRange, Game, Position, Verdict};
use versus::{Attempt, Fallible, report};

/// How the program is called.
const USAGE: &str = "usage: versus_coolo PATH/TO/spider_rust FIRST COUNT";

/// Prints the comparison, or why there is none.
fn main() -> ExitCode {
    versus::run(compare)
}

/// Runs one solver after the other, and returns the table.
fn compare(args: &[String]) -> Fallible<String> {
    let [program, first, count] = args else { return Err(USAGE.into()) };
    let (game, range) = ("spider-4".parse::<Game>()?, versus::range("pysol", first, count, USAGE)?);
    let deals: Vec<DealId> = range.parse::<DealRange>()?.collect();
    let positions = deals.iter().map(|deal| deal.deal(&game)).collect::<Result<Vec<_>, _>>()?;
    eprintln!("timing coolo/spider");
    let theirs: Vec<_> =
        positions.iter().map(|position| run_peer(program, position)).collect::<Fallible<_>>()?;
    eprintln!("timing patience");
    let ours: Vec<_> = positions.iter().map(Attempt::ours).collect::<Fallible<_>>()?;
    Ok(format!("{game}, {range}\n{}", report("coolo/spider", &deals, &theirs, &ours)?))
}

/// The peer's attempt at one deal, with its own default width. Its beam cannot prove a loss.
fn run_peer(program: &str, position: &Position) -> Fallible<Attempt> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("deal.game");
    std::fs::write(&file, game_file(position))?;
    let began = Instant::now();
    let output = Command::new(program).args(["--suits", "4"]).arg(file).stdin(Stdio::null()).output();
    let output = output.map_err(|error| format!("cannot run {}: {error}", printable(program)))?;
    let (ms, text) = (began.elapsed().as_secs_f64() * 1000.0, String::from_utf8_lossy(&output.stdout));
    // It prints no moves when its beam runs dry.
    match (text.contains("Move 1:"), output.status.success()) {
        (true, _) => Ok(Attempt::new(Verdict::Winnable, ms)),
        (_, true) => Ok(Attempt::new(Verdict::Unknown, ms)),
        _ => Err(format!("the peer failed: {}", printable(&String::from_utf8_lossy(&output.stderr))).into()),
    }
}

/// A fresh deal in the peer's format: the piles with a bar before each face-down card, and then the rows.
fn game_file(position: &Position) -> String {
    let name = |card: &Card| card.display(position.game().deck()).to_string().replace("10", "T");
    let piles = position.piles().iter().enumerate().map(|(number, pile)| {
        let hidden = pile.face_down().iter().flatten().map(|card| format!("|{}", name(card)));
        let mut cards: Vec<_> = pile.face_up().iter().map(name).chain(hidden).collect();
        cards.reverse();
        format!("Play{number}: {}\n", cards.join(" "))
    });
    let stock: Vec<_> = position.stock().iter().flatten().map(name).collect();
    let rows = stock
        .chunks(position.piles().len())
        .enumerate()
        .map(|(number, row)| format!("Deal{number}: {}\n", row.join(" ")));
    piles.chain(rows).chain(["Off:\n".into()]).collect()
}
