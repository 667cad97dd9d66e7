//! Compares settings of the expert on the same deals, each against the first.
//!
//! `cargo run --release --example compare_experts -- GAME FIRST_DEAL DEALS SETTING...`
//!
//! A setting is `FIRST,LATER,RIVALS,LOOKAHEAD`, perhaps with `:NET_FILE` after it: the nodes of the search
//! for plans and of each search after a card has shown, the plans compared, and the nodes of all the later
//! searches. The luck of the cards is taken out of each result, which leaves about half the noise.

use std::error::Error;
use std::time::Instant;

use patience::tools::{Budget, Contender, Net};
use patience::{DealId, Game, Position};

/// What to type.
const USAGE: &str = "usage: compare_experts GAME FIRST_DEAL DEALS FIRST,LATER,RIVALS,LOOKAHEAD[:NET_FILE]...";

/// The contender that a setting describes, for games like that of `start`.
fn contender(setting: &str, start: &Position) -> Result<Contender, Box<dyn Error>> {
    let (numbers, file) =
        setting.split_once(':').map_or((setting, None), |(numbers, file)| (numbers, Some(file)));
    let numbers = numbers.split(',').map(str::parse).collect::<Result<Vec<u64>, _>>()?;
    let net = file.map(std::fs::read).transpose()?.map(|bytes| Net::from_bytes(&bytes));
    let shares = Budget::of(numbers.try_into().map_err(|_| USAGE)?);
    Ok(Contender::new(&start.view(), shares, net).ok_or("that net is for other games")?)
}

/// The mean of some shares as a percentage, with its 95% margin.
fn percentage(shares: &[f64]) -> String {
    let count = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / count;
    let error = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>().sqrt() / count;
    format!("{:.1} ± {:.1}", 100.0 * mean, 196.0 * error)
}

/// Plays the deals with each setting, and prints a line for it.
fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [game, first, deals, settings @ ..] = &args[..] else { return Err(USAGE.into()) };
    let (game, first, deals): (Game, u64, u64) = (game.parse()?, first.parse()?, deals.parse()?);
    let starts = (first..first.saturating_add(deals))
        .map(|number| DealId::from(number).deal(&game))
        .collect::<Result<Vec<_>, _>>()?;
    let mut baseline = None;
    // Differences are taken deal by deal.
    for setting in settings {
        let (contender, began) =
            (contender(setting, starts.first().ok_or("there are no deals")?)?, Instant::now());
        let games: Vec<_> = starts.iter().map(|start| contender.play(start.clone())).collect();
        let results: Vec<f64> = games.iter().map(|&(won, luck, _)| f64::from(won) - luck).collect();
        let baseline = baseline.get_or_insert_with(|| results.clone());
        let gains: Vec<f64> = results.iter().zip(baseline).map(|(result, base)| result - *base).collect();
        let (wins, nodes) =
            (games.iter().filter(|game| game.0).count(), games.iter().map(|game| game.2).sum::<u64>());
        let cost = format!("{} nodes and {:.0?} a game", nodes / deals, began.elapsed() / deals as u32);
        println!("{setting}: won {wins}, rate {}, gain {}, {cost}", percentage(&results), percentage(&gains));
    }
    Ok(())
}
