//! `compare`: plays the same deals with several versions of the expert, and measures each against the first.
//!
//! The luck of the cards is taken out of each result, which leaves about half the noise.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use clap::Args;
use patience::tools::{Budget, Contender, SearchSize, TrialResult};
use patience::{DealRange, ExpertPlayer, Game, Position, View};

use crate::chances;
use crate::error::Fallible;
use crate::games::{parse_game, read_net_file};
use crate::parallel;
use crate::statistics::percentage;

/// The flags of `compare`.
#[derive(Args)]
pub(crate) struct Compare {
    /// The game to play, perhaps with its passes and a deck file
    #[arg(long, value_name = "GAME[/PASSES][:DECK]", default_value = "klondike-3", value_parser = parse_game)]
    game: Game,
    /// The deals, both ends included
    #[arg(long, value_name = "[SCHEME:]A..B", default_value = "9000000..9000799")]
    deals: DealRange,
    /// A version of the expert: `default`, or changes to it as KEY=VALUE,...; give it once for each version
    ///
    /// The keys are effort, first-search (the nodes of the search for plans), later-search (the nodes of each
    /// search after a card has shown), first-finalists and later-finalists (the plans of those searches that the
    /// judge values), candidates (the plans compared), lookahead (the nodes of all the later searches),
    /// rollout-plans (the most searches of a rollout) and net (a net's file).
    #[arg(long = "contender", value_name = "SETTINGS", default_value = "default")]
    contenders: Vec<String>,
    /// Also print how each one's chances compare with its results, and the weights that would fit them best
    #[arg(long)]
    chances: bool,
    /// Also print each deal's number and its result less the luck, to pair with another run
    #[arg(long)]
    each_deal: bool,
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
        let began = Instant::now();
        // Gains are taken deal by deal, which cancels much of the noise.
        for (name, contender) in self.contenders.iter().zip(contenders) {
            let games = parallel::map(&starts, |start| contender.play(start.clone(), || began.elapsed()));
            let scores: Vec<f64> = games.iter().map(TrialResult::score).collect();
            let baseline = baseline.get_or_insert_with(|| scores.clone());
            let gains: Vec<f64> = scores.iter().zip(baseline).map(|(score, base)| score - *base).collect();
            println!(
                "{name}: {}, rate {}, gain {}, {}",
                wins(&games),
                percentage(&scores),
                percentage(&gains),
                cost(&games)
            );
            if self.each_deal {
                self.print_each_deal(&games);
            }
            if self.chances {
                chances::print(&games);
            }
        }
        Ok(())
    }

    /// Prints a line for each game: its deal, the cards that went home, and its result less the luck.
    fn print_each_deal(&self, games: &[TrialResult]) {
        // The games are in the order of their deals.
        for (deal, game) in self.deals.clone().zip(games) {
            println!("  {deal} {} {:.4}", game.end().cards_home(), game.score());
        }
    }
}

/// How many of the games were won, and how many of those had a row dealt on an empty pile.
fn wins(games: &[TrialResult]) -> String {
    let won = games.iter().filter(|game| game.end().is_won());
    match won.clone().filter(|game| game.dealt_on_empty_pile()).count() {
        0 => format!("won {}", won.count()),
        on_empty => format!("won {} ({on_empty} with a row on an empty pile)", won.count()),
    }
}

/// The nodes and the time of a game, in the mean.
fn cost(games: &[TrialResult]) -> String {
    let nodes = games.iter().map(TrialResult::nodes).sum::<u64>() / games.len() as u64;
    let time = games.iter().map(TrialResult::time).sum::<Duration>() / games.len() as u32;
    format!("{nodes} nodes and {time:.0?} a game")
}

/// The contender that a `--contender` flag describes, for games like that of `view`.
fn parse_contender(text: &str, view: &View<'_>) -> Fallible<Contender> {
    let mut settings = BTreeMap::new();
    for setting in text.split(',').filter(|&setting| setting != "default") {
        let (key, value) = setting.split_once('=').ok_or(format!("{setting:?} is not KEY=VALUE"))?;
        settings.insert(key, value);
    }
    let net = settings.remove("net").map(|file| read_net_file(Path::new(file), view)).transpose()?;
    let budget = take_budget(&mut settings, view)?;
    match settings.keys().next() {
        Some(key) => Err(format!("{key:?} is no setting; --help lists them").into()),
        None => Ok(Contender::new(budget, net)),
    }
}

/// The usual budget for `view`, with each part replaced that `settings` names. Those settings are removed.
fn take_budget(settings: &mut BTreeMap<&str, &str>, view: &View<'_>) -> Fallible<Budget> {
    let mut number = |key: &str, usual: u64| match settings.remove(key) {
        Some(value) => value.parse().map_err(|_| format!("{key} needs a whole number")),
        None => Ok(usual),
    };
    let usual = Contender::usual_budget(view, number("effort", ExpertPlayer::default_effort(view.game()))?);
    let mut search = |which: &str, usual: SearchSize| -> Fallible<SearchSize> {
        let nodes = number(&format!("{which}-search"), usual.nodes())?;
        let finalists = SearchSize::usual(view.game().family(), nodes).finalists();
        Ok(SearchSize::new(nodes, number(&format!("{which}-finalists"), finalists as u64)? as usize))
    };
    let first_search = search("first", usual.first_search())?;
    let later_search = search("later", usual.later_search())?;
    let candidates = number("candidates", usual.candidates() as u64)? as usize;
    let rollout_plans = number("rollout-plans", usual.rollout_plans() as u64)? as usize;
    Ok(Budget::new(
        first_search,
        later_search,
        candidates,
        number("lookahead", usual.lookahead())?,
        rollout_plans,
    ))
}
