//! A player's record, in figures. The keys are those of `patience stats --json`.

use std::cmp::Reverse;

use serde::Serialize;

use super::aid::Aid;
use super::count::{Ending, RulesName};
use super::rules_key::game_label;
use crate::coach::Date;
use crate::rules::Game;
use crate::sorting::Arrange;

/// How many of the last games are listed.
pub(super) const RECENT_GAMES: usize = 40;

/// The figures of some games.
#[derive(Clone, Debug, Serialize)]
pub struct Tally {
    /// How many were won or given up.
    games: usize,
    /// How many were won.
    wins: usize,
    /// The shortest time of a win.
    best_ms: Option<u64>,
    /// The highest score of a win.
    best_score: Option<i64>,
}

impl Tally {
    /// The figures of those of the `results` that count.
    fn of(results: &[Ending], counts: impl Fn(&Ending) -> bool) -> Self {
        let games = results.iter().filter(|result| counts(result));
        let wins = games.clone().filter(|result| result.is_won());
        Self {
            games: games.count(),
            wins: wins.clone().count(),
            best_ms: wins.clone().map(Ending::elapsed_ms).min(),
            best_score: wins.map(Ending::score).max(),
        }
    }

    /// How many games were won or given up.
    pub fn games(&self) -> usize {
        self.games
    }

    /// How many were won.
    pub fn wins(&self) -> usize {
        self.wins
    }

    /// The shortest time of a win, in milliseconds.
    pub fn best_ms(&self) -> Option<u64> {
        self.best_ms
    }

    /// The highest score of a win.
    pub fn best_score(&self) -> Option<i64> {
        self.best_score
    }
}

/// The figures of one set of rules: a game with its options and its deck.
#[derive(Clone, Debug, Serialize)]
pub struct RuleStats {
    /// The game, its options and its deck.
    rules: String,
    /// The game's name alone.
    game: String,
    /// The rules in a player's words.
    #[serde(skip)]
    title: String,
    /// All the player's own games. A daily deal counts once.
    #[serde(flatten)]
    all: Tally,
    /// The games with no help of any kind.
    unaided: Tally,
    /// The games that used undo.
    with_undo: Tally,
    /// The games that used a hint or the coach.
    with_coach: Tally,
    /// The games that began from a file or after given moves.
    set_up: Tally,
    /// The games in which the expert played. They count nowhere else.
    by_expert: Tally,
    /// The days whose daily deals were won, in order.
    #[serde(skip)]
    days_won: Vec<Date>,
    /// The wins since the last game that was not won.
    streak: usize,
    /// The most wins in a row.
    best_streak: usize,
    /// The sum of the gains and losses, in a game for money.
    bank: Option<i64>,
    /// Whether each of the last games was won, oldest first.
    recent: Vec<bool>,
    /// The accuracy of each of the last games that have been analysed, oldest first.
    accuracy: Vec<f64>,
}

impl RuleStats {
    /// The figures of these rules, from the player's own `results`, the `experts` and the `accuracy`, all oldest first.
    fn of(rules: &RulesName, results: &[Ending], experts: &[Ending], accuracy: Vec<f64>) -> Self {
        let mut days_won: Vec<Date> =
            results.iter().filter_map(Ending::daily_won).map(|(day, _)| day).collect();
        days_won.arrange_by(Date::cmp);
        days_won.dedup();
        let game = rules.game_name();
        let is_for_money = game.parse().is_ok_and(|game: Game| game.is_for_money());
        let with_any =
            |aids: &[Aid]| Tally::of(results, |result| aids.iter().any(|aid| result.aids().contains(aid)));
        let streaks = results.split(|result| !result.is_won()).map(<[Ending]>::len);
        let recent = &results[results.len().saturating_sub(RECENT_GAMES)..];
        Self {
            rules: rules.label(),
            game: game.to_owned(),
            all: Tally::of(results, |_| true),
            unaided: Tally::of(results, |result| result.aids().is_empty()),
            with_undo: with_any(&[Aid::Undo]),
            with_coach: with_any(&[Aid::Hint, Aid::Coach]),
            set_up: with_any(&[Aid::Setup]),
            by_expert: Tally::of(experts, |_| true),
            days_won,
            title: rules.title(),
            streak: streaks.clone().next_back().unwrap_or(0),
            best_streak: streaks.max().unwrap_or(0),
            bank: is_for_money.then(|| results.iter().map(Ending::score).sum()),
            recent: recent.iter().map(Ending::is_won).collect(),
            accuracy,
        }
    }

    /// The game and its options as they are typed, and its deck unless that is the standard one.
    pub fn rules(&self) -> &str {
        &self.rules
    }

    /// The same in a player's words.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The games in which the expert played. They count nowhere else.
    pub fn by_expert(&self) -> &Tally {
        &self.by_expert
    }

    /// The days whose daily deals were won, in order.
    pub fn days_won(&self) -> &[Date] {
        &self.days_won
    }

    /// How many of those come in a row, up to `today`, or up to yesterday while today's is still to be won.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_won = |day: &Date| self.days_won.binary_search(day).is_ok();
        let last = Some(today).filter(is_won).or(today.day_before());
        std::iter::successors(last, |day| day.day_before()).take_while(is_won).count()
    }

    /// All the player's own games. A daily deal counts once.
    pub fn all(&self) -> &Tally {
        &self.all
    }

    /// The games with no help of any kind.
    pub fn unaided(&self) -> &Tally {
        &self.unaided
    }

    /// The games that used undo or a restart.
    pub fn with_undo(&self) -> &Tally {
        &self.with_undo
    }

    /// The games that used a hint or the coach.
    pub fn with_coach(&self) -> &Tally {
        &self.with_coach
    }

    /// The games that began from a file or after given moves.
    pub fn set_up(&self) -> &Tally {
        &self.set_up
    }

    /// The wins since the last game that was not won.
    pub fn streak(&self) -> usize {
        self.streak
    }

    /// The most wins in a row.
    pub fn best_streak(&self) -> usize {
        self.best_streak
    }

    /// The sum of the gains and losses, in a game for money.
    pub fn bank(&self) -> Option<i64> {
        self.bank
    }

    /// Whether each of the last 40 games was won, oldest first.
    pub fn recent(&self) -> &[bool] {
        &self.recent
    }

    /// The [accuracy](crate::coach::Analysis::accuracy) of the last 40 games that have been analysed, oldest first.
    pub fn accuracy(&self) -> &[f64] {
        &self.accuracy
    }
}

/// A player's record, from [`Archive::stats`](super::Archive::stats).
#[derive(Clone, Debug, Serialize)]
pub struct Stats {
    /// How many games were won or given up.
    games: usize,
    /// How many were won.
    wins: usize,
    /// The figures of each set of rules, the last played first.
    by_rules: Vec<RuleStats>,
}

impl Stats {
    /// The figures of these results, which run oldest first under each set of rules, with the `accuracy` of each set.
    pub(super) fn of(
        mut groups: Vec<(RulesName, Vec<Ending>)>,
        mut accuracy: impl FnMut(&[Ending]) -> Vec<f64>,
    ) -> Self {
        groups.arrange_by_key(|(_, results)| Reverse(results.last().map(Ending::ended_at)));
        let of_group = |(rules, results)| {
            let (own, experts) = Ending::own_and_experts(results);
            RuleStats::of(&rules, &own, &experts, accuracy(&own))
        };
        let by_rules: Vec<RuleStats> = groups.into_iter().map(of_group).collect();
        let games = by_rules.iter().map(|stats| stats.all.games).sum();
        let wins = by_rules.iter().map(|stats| stats.all.wins).sum();
        Self { games, wins, by_rules }
    }

    /// How many games were won or given up, under all rules.
    pub fn games(&self) -> usize {
        self.games
    }

    /// How many were won.
    pub fn wins(&self) -> usize {
        self.wins
    }

    /// The figures of each set of rules, the last played first.
    pub fn by_rules(&self) -> &[RuleStats] {
        &self.by_rules
    }

    /// Those of one set, if a game of it has ended.
    pub fn of_rules(&self, game: &Game) -> Option<&RuleStats> {
        let label = game_label(game);
        self.by_rules.iter().find(|stats| stats.rules == label)
    }
}
