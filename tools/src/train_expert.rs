//! Trains one of the expert's nets on its own games. `docs/expert.md` has the schedule of each.
//!
//! `cargo run --release --example train_expert -- FILE GAME,GAME... GAMES NODES RATE RATE TRACE CONSOLATION OTHERS SEED`
//!
//! It carries on from the net in `FILE`, if there is one, and writes it back after each twentieth of the
//! games. The rate of learning falls from the first `RATE` to the second. The unseen cards of each game
//! are shuffled anew, so no numbered deal is ever played. It reads no clock.

use std::error::Error;

use patience::tools::{Net, Trainer, TrainingConfig};
use patience::{DealId, Deck, Game};

/// How many times the net is saved and the share of wins printed.
const REPORTS: u64 = 20;
/// What to type.
const USAGE: &str =
    "usage: train_expert FILE GAME,GAME... GAMES NODES RATE RATE TRACE CONSOLATION OTHERS SEED";

/// A game, perhaps with a deck file after a colon.
fn game(name: &str) -> Result<Game, Box<dyn Error>> {
    let Some((name, deck)) = name.split_once(':') else { return Ok(name.parse()?) };
    Ok(name.parse::<Game>()?.with_deck(Deck::from_toml(std::fs::read(deck)?)?)?)
}

/// Trains, and reports.
fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [file, games, numbers @ ..] = &args[..] else { return Err(USAGE.into()) };
    let numbers = numbers.iter().map(|arg| arg.parse()).collect::<Result<Vec<f64>, _>>()?;
    let &[count, nodes, first_rate, last_rate, trace, consolation, others, seed] = &numbers[..] else {
        return Err(USAGE.into());
    };
    let games = games.split(',').map(game).collect::<Result<Vec<_>, _>>()?;
    let deal = |number: u64| {
        DealId::from(((seed as u64) << 40) + number).deal(&games[number as usize % games.len()])
    };
    let net = std::fs::read(file).ok().map(|bytes| Net::from_bytes(&bytes));
    let (mut trainer, batch) = (
        Trainer::new(&deal(0)?.view(), net, seed as u64).ok_or("that net is for other games")?,
        count as u64 / REPORTS,
    );
    // The games take turns, and each has its own count of wins.
    for report in 0..REPORTS {
        let mut wins = vec![0; games.len()];
        for number in report * batch..(report + 1) * batch {
            let rate = first_rate * (last_rate / first_rate).powf(number as f64 / count);
            let lesson = TrainingConfig::new(
                nodes as u64,
                rate as f32,
                trace as f32,
                consolation as f32,
                others as usize,
            );
            wins[number as usize % games.len()] += u32::from(trainer.practise(&deal(number)?.view(), lesson));
        }
        std::fs::write(file, trainer.net().to_bytes())?;
        let shares: Vec<_> =
            wins.iter().map(|&wins| 100.0 * f64::from(wins) * games.len() as f64 / batch as f64).collect();
        println!("{} games: {shares:.1?} per cent won", (report + 1) * batch);
    }
    Ok(())
}
