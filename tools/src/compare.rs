//! `compare`: plays the same deals with several versions of the expert, and measures each against the first.
//!
//! The luck of the cards is taken out of each result, which leaves about half the noise.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use clap::Args;
use patience::tools::{Budget, Contender, SearchSize, TrialResult, first_setback};
use patience::{DealId, DealRange, ExpertPlayer, Game, Hint, Position, View};

use crate::chances;
use crate::error::Fallible;
use crate::games::{parse_game, read_net_file};
use crate::parallel;
use crate::statistics::percentage;
use crate::surveyed::Surveyed;

/// The flags of `compare`.
#[derive(Args)]
pub(crate) struct Compare {
    /// The game to play, perhaps with its passes and a deck file
    #[arg(long, value_name = "GAME[/PASSES][:DECK]", default_value = "klondike-3", value_parser = parse_game)]
    game: Game,
    /// The deals, both ends included
    #[arg(long, value_name = "[SCHEME:]A..B", default_value = "9000000..9000799")]
    deals: DealRange,
    /// A version of the expert: `default`, changes to it as KEY=VALUE,..., or survey=FILE; give it once for each
    ///
    /// The keys are effort, first-search (the nodes of the search for plans), later-search (the nodes of each
    /// search after a card has shown), first-finalists and later-finalists (the plans of those searches that the
    /// judge values), candidates (the plans compared), lookahead (the nodes of all the later searches),
    /// rollout-plans (the most searches of a rollout), exact-cards (the most unseen cards with which expectimax takes
    /// the place of rollouts) and net (a net's file).
    ///
    /// survey=FILE takes the games from `patience survey --player PLAYER --moves`, of any release.
    #[arg(long = "contender", value_name = "SETTINGS", default_value = "default")]
    contenders: Vec<String>,
    /// Also print how each one's chances compare with its results, and the weights that would fit them best
    #[arg(long)]
    chances: bool,
    /// More deals for --chances: the usual expert takes over each in which a hasty one falls below about 40%
    #[arg(long, value_name = "[SCHEME:]A..B", requires = "chances")]
    setbacks: Option<DealRange>,
}

/// Where a contender's games come from.
enum Entrant {
    /// They are played now.
    Expert(Contender),
    /// They were played in a survey.
    Survey(Surveyed),
}

impl Compare {
    /// Plays the deals with each contender, and prints a line for it.
    pub(crate) fn run(&self) -> Fallible<()> {
        let deals = self.dealt(&self.deals)?;
        let view = deals.first().ok_or("there are no deals")?.1.view();
        let entrants: Vec<_> =
            self.contenders.iter().map(|text| parse_entrant(text, &view)).collect::<Fallible<_>>()?;
        let setbacks = self.play_setbacks(&view)?;
        let mut baseline = None;
        // Gains are taken deal by deal, which cancels much of the noise.
        for (name, entrant) in self.contenders.iter().zip(entrants) {
            let measure = |(deal, start): &(DealId, Position)| {
                self.measure(&entrant, deal, start).map_err(|error| format!("{name}: {deal}: {error}"))
            };
            let (games, times): (Vec<_>, Vec<_>) =
                parallel::map(&deals, measure).into_iter().collect::<Result<_, _>>()?;
            let scores: Vec<f64> = games.iter().map(TrialResult::score).collect();
            let baseline = baseline.get_or_insert_with(|| scores.clone());
            let gains: Vec<f64> = scores.iter().zip(baseline).map(|(score, base)| score - *base).collect();
            let time = times.iter().sum::<Duration>() / times.len() as u32;
            println!(
                "{name}: {}, rate {}, gain {}, {} ms a game",
                wins(&games),
                percentage(&scores),
                percentage(&gains),
                time.as_millis()
            );
            if !setbacks.is_empty() {
                println!("  with {} games that the usual expert played from a setback", setbacks.len());
            }
            if self.chances {
                chances::print(&[games, setbacks.clone()].concat());
            }
        }
        Ok(())
    }

    /// Each of the `deals`, with its start.
    fn dealt(&self, deals: &DealRange) -> Fallible<Vec<(DealId, Position)>> {
        let deal = |deal: DealId| deal.deal(&self.game).map(|start| (deal, start));
        Ok(deals.clone().map(deal).collect::<Result<_, _>>()?)
    }

    /// How the usual expert of games like that of `view` does from the setbacks that were asked for.
    fn play_setbacks(&self, view: &View<'_>) -> Fallible<Vec<TrialResult>> {
        let Some(deals) = &self.setbacks else { return Ok(Vec::new()) };
        if deals.clone().any(|deal| self.deals.index_of(deal).is_some()) {
            return Err("--setbacks and --deals overlap, so some deals would count twice".into());
        }
        let expert = Entrant::Expert(parse_contender("default", view)?);
        let play = |(deal, start)| Some(self.measure(&expert, &deal, &first_setback(start)?));
        let games = parallel::map(self.dealt(deals)?, play).into_iter().flatten();
        Ok(games.map(|game| game.map(|(result, _)| result)).collect::<Result<_, _>>()?)
    }

    /// How an entrant did in a `deal` that begins at `start`, and the time that it took.
    fn measure(
        &self,
        entrant: &Entrant,
        deal: &DealId,
        start: &Position,
    ) -> Result<(TrialResult, Duration), String> {
        let began = Instant::now();
        let (moves, time) = match entrant {
            Entrant::Expert(contender) => (contender.play(start.clone()), began.elapsed()),
            Entrant::Survey(survey) => survey.game(&self.game, deal)?,
        };
        let hint_effort = self.chances.then_some(Hint::DEFAULT_EFFORT);
        let result =
            TrialResult::new(start.clone(), &moves, hint_effort).map_err(|error| error.to_string())?;
        Ok((result, time))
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

/// The entrant that a `--contender` flag describes, for games like that of `view`.
fn parse_entrant(text: &str, view: &View<'_>) -> Fallible<Entrant> {
    match text.strip_prefix("survey=") {
        Some(file) => Ok(Entrant::Survey(Surveyed::read(Path::new(file), view.game())?)),
        None => Ok(Entrant::Expert(parse_contender(text, view)?)),
    }
}

/// The expert with the changes that `text` lists, for games like that of `view`.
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
    let usual = Budget::usual(view, number("effort", ExpertPlayer::default_effort(view.game()))?);
    let mut search = |which: &str, usual: SearchSize| -> Fallible<SearchSize> {
        let nodes = number(&format!("{which}-search"), usual.nodes())?;
        let finalists = SearchSize::usual(view.game().family(), nodes).finalists();
        Ok(SearchSize::new(nodes, number(&format!("{which}-finalists"), finalists as u64)? as usize))
    };
    let first_search = search("first", usual.first_search())?;
    let later_search = search("later", usual.later_search())?;
    let candidates = number("candidates", usual.candidates() as u64)? as usize;
    let rollout_plans = number("rollout-plans", usual.rollout_plans() as u64)? as usize;
    let lookahead = number("lookahead", usual.lookahead())?;
    let exact_cards = number("exact-cards", usual.exact_cards() as u64)? as usize;
    Ok(Budget::new(first_search, later_search, candidates, lookahead, rollout_plans, exact_cards))
}

#[test]
fn setbacks_may_not_share_a_deal_with_the_comparison() {
    let compare = Compare {
        game: "klondike-3".parse().unwrap(),
        deals: "1..3".parse().unwrap(),
        contenders: Vec::new(),
        chances: true,
        setbacks: Some("3..5".parse().unwrap()),
    };
    assert!(compare.run().unwrap_err().to_string().contains("--setbacks and --deals overlap"));
}
