//! `compare`: plays the same deals with several versions of the expert, and measures each against the first.
//!
//! The luck of the cards is taken out of each result, which leaves about half the noise.

use std::path::Path;
use std::time::Instant;

use clap::Args;
use patience::tools::{Budget, Contender, Net, TrialResult};
use patience::{DealRange, Game, Position, View};

use crate::error::{Fallible, cannot};

/// How many standard errors a 95% margin is.
const MARGIN_95: f64 = 1.96;

/// The flags of `compare`.
#[derive(Args)]
pub(crate) struct Compare {
    /// The game to play
    #[arg(long, default_value = "klondike-3")]
    game: Game,
    /// The deals, both ends included
    #[arg(long, value_name = "[SCHEME:]A..B", default_value = "9000000..9000799")]
    deals: DealRange,
    /// A version of the expert: `default`, or changes to it as KEY=VALUE,...; give it once for each version
    ///
    /// The keys are first-search (the nodes of the search for plans), later-search (the nodes of each search
    /// after a card has shown), candidates (the plans compared), lookahead (the nodes of all the later searches)
    /// and net (a net's file).
    #[arg(long = "contender", value_name = "SETTINGS", default_value = "default")]
    contenders: Vec<String>,
}

impl Compare {
    /// Plays the deals with each contender, and prints a line for it.
    pub(crate) fn run(&self) -> Fallible<()> {
        let starts: Vec<Position> =
            self.deals.clone().map(|deal| deal.deal(&self.game)).collect::<Result<_, _>>()?;
        let view = starts.first().ok_or("there are no deals")?.view();
        let contenders: Vec<_> =
            self.contenders.iter().map(|text| parse_contender(text, &view)).collect::<Fallible<_>>()?;
        let mut baseline = None;
        // Gains are taken deal by deal, which cancels much of the noise.
        for (name, contender) in self.contenders.iter().zip(contenders) {
            let began = Instant::now();
            let games: Vec<TrialResult> = starts.iter().map(|start| contender.play(start.clone())).collect();
            let time = began.elapsed() / games.len() as u32;
            let scores: Vec<f64> = games.iter().map(TrialResult::score).collect();
            let baseline = baseline.get_or_insert_with(|| scores.clone());
            let gains: Vec<f64> = scores.iter().zip(baseline).map(|(score, base)| score - *base).collect();
            let wins = games.iter().filter(|game| game.is_won()).count();
            let nodes = games.iter().map(TrialResult::nodes).sum::<u64>() / games.len() as u64;
            println!(
                "{name}: won {wins}, rate {}, gain {}, {nodes} nodes and {time:.0?} a game",
                percentage(&scores),
                percentage(&gains)
            );
        }
        Ok(())
    }
}

/// The contender that a `--contender` flag describes, for games like that of `view`.
fn parse_contender(text: &str, view: &View<'_>) -> Fallible<Contender> {
    let usual = Contender::usual_budget(view);
    let mut first_search = usual.first_search();
    let mut later_search = usual.later_search();
    let mut candidates = usual.candidates();
    let mut lookahead = usual.lookahead();
    let mut net = None;
    // Each setting replaces one part of the usual expert.
    for setting in text.split(',').filter(|&setting| setting != "default") {
        let not_a_number = |_| format!("{setting:?} needs a whole number");
        match setting.split_once('=') {
            Some(("first-search", nodes)) => first_search = nodes.parse().map_err(not_a_number)?,
            Some(("later-search", nodes)) => later_search = nodes.parse().map_err(not_a_number)?,
            Some(("candidates", count)) => candidates = count.parse().map_err(not_a_number)?,
            Some(("lookahead", nodes)) => lookahead = nodes.parse().map_err(not_a_number)?,
            Some(("net", file)) => {
                let bytes = std::fs::read(file).map_err(|error| cannot("read", Path::new(file), &error))?;
                net = Some(Net::from_bytes(&bytes));
            }
            _ => return Err(format!("{setting:?} is no setting; --help lists them").into()),
        }
    }
    let budget = Budget::new(first_search, later_search, candidates, lookahead);
    Ok(Contender::new(view, budget, net).ok_or("that net is for other games")?)
}

/// The mean of some shares as a percentage, with its 95% margin.
fn percentage(shares: &[f64]) -> String {
    let count = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / count;
    let standard_error = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>().sqrt() / count;
    format!("{:.1} ± {:.1}", 100.0 * mean, 100.0 * MARGIN_95 * standard_error)
}
