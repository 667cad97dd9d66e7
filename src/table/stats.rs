//! A player's record, in figures and in lines of text.

use std::collections::BTreeMap;

use serde::Serialize;

use super::record::Record;
use super::{Aid, clock_face};
use crate::rules::Game;
use crate::text::counted;

/// How many games the chart shows.
const RECENT: usize = 40;

/// The figures of some games. Times and scores are those of the wins.
#[derive(Clone, Debug, Serialize)]
struct Tally {
    /// How many ended.
    games: usize,
    /// How many were won.
    wins: usize,
    /// The shortest time.
    best_ms: Option<u64>,
    /// The highest score.
    best_score: Option<i32>,
}

impl Tally {
    /// The figures of those of the `records` that count.
    fn of(records: &[Record], counts: impl Fn(&Record) -> bool) -> Self {
        let games = records.iter().filter(|record| counts(record));
        let wins = games.clone().filter(|record| record.won);
        Self {
            games: games.count(),
            wins: wins.clone().count(),
            best_ms: wins.clone().map(|record| record.ms).min(),
            best_score: wins.map(|record| record.score).max(),
        }
    }

    /// A row of the table, unless there are no such games.
    fn row(&self, heading: &str) -> Option<Row> {
        let percent = (200 * self.wins + self.games).checked_div(2 * self.games)?;
        let time = self.best_ms.map_or_else(|| "-".into(), clock_face);
        let score = self.best_score.map_or_else(|| "-".into(), |score| score.to_string());
        Some([
            heading.into(),
            self.games.to_string(),
            self.wins.to_string(),
            format!("{percent}%"),
            time,
            score,
        ])
    }
}

/// The cells of one row of a table.
type Row = [String; 6];

/// The figures of one rule set, ready to be shown.
#[derive(Clone, Debug, Serialize)]
pub struct Sheet {
    /// The rules, in words.
    title: String,
    /// The table, its headings first.
    rows: Vec<Row>,
    /// The streaks and the bank, in words.
    streaks: String,
    /// Whether each of the last games was won, oldest first.
    recent: Vec<bool>,
}

impl Sheet {
    /// The sheet as text. Its chart marks a win and a game given up with these signs.
    fn lines(&self, [won, lost]: [char; 2]) -> Vec<String> {
        let line = |[name, games, wins, rate, time, score]: &Row| {
            format!("  {name:<16}{games:>6}{wins:>6}{rate:>6}{time:>11}{score:>12}")
        };
        let marks: String = self.recent.iter().map(|&is_won| if is_won { won } else { lost }).collect();
        let chart = format!("  last {}: {marks}  ({won} won)", counted(self.recent.len(), "game"));
        let rows = self.rows.iter().map(line);
        [String::new(), self.title.clone()]
            .into_iter()
            .chain(rows)
            .chain([format!("  {}", self.streaks), chart])
            .collect()
    }
}

/// The figures of one rule set.
#[derive(Clone, Debug, Serialize)]
struct RuleStats {
    /// The game, its options and its deck, in words.
    rules: String,
    /// The game's name.
    game: String,
    /// All its games.
    #[serde(flatten)]
    all: Tally,
    /// The games with no help of any kind.
    unaided: Tally,
    /// The games that used undo.
    with_undo: Tally,
    /// The games that used a hint, the coach or the expert.
    with_coach: Tally,
    /// The games that began from a file or after given moves.
    set_up: Tally,
    /// The wins since the last game that was not won.
    streak: usize,
    /// The most wins in a row.
    best_streak: usize,
    /// The gains and losses, in a game for money.
    bank: Option<i64>,
    /// Whether each of the last games was won, oldest first.
    recent: Vec<bool>,
}

impl RuleStats {
    /// The figures of these rules, from their records, oldest first.
    fn of(rules: String, records: &[Record]) -> Self {
        let game = records.first().map(|record| record.game.clone()).unwrap_or_default();
        let with =
            |aids: &[Aid]| Tally::of(records, |record| aids.iter().any(|aid| record.aids.contains(aid)));
        let streaks = records.split(|record| !record.won).map(<[Record]>::len);
        let is_for_money = game.parse().is_ok_and(|game: Game| game.is_for_money());
        Self {
            all: Tally::of(records, |_| true),
            unaided: Tally::of(records, |record| record.aids.is_empty()),
            with_undo: with(&[Aid::Undo]),
            with_coach: with(&[Aid::Hint, Aid::Coach, Aid::Expert]),
            set_up: with(&[Aid::Setup]),
            streak: streaks.clone().next_back().unwrap_or(0),
            best_streak: streaks.max().unwrap_or(0),
            bank: is_for_money.then(|| records.iter().map(|record| i64::from(record.score)).sum()),
            recent: records[records.len().saturating_sub(RECENT)..].iter().map(|record| record.won).collect(),
            rules,
            game,
        }
    }

    /// The figures, ready to be shown.
    fn sheet(&self) -> Sheet {
        let rows = [
            Some(["", "games", "wins", "rate", "best time", "best score"].map(str::to_owned)),
            self.all.row("all"),
            self.unaided.row("with no help"),
            self.with_undo.row("with undo"),
            self.with_coach.row("with the coach"),
            self.set_up.row("from a set-up"),
        ];
        let bank = self.bank.map(|bank| format!(", bank {bank:+}")).unwrap_or_default();
        Sheet {
            title: self.rules.clone(),
            rows: rows.into_iter().flatten().collect(),
            streaks: format!("streak {}, best streak {}{bank}", self.streak, self.best_streak),
            recent: self.recent.clone(),
        }
    }
}

/// A player's record.
#[derive(Clone, Debug, Serialize)]
pub struct Stats {
    /// How many games ended.
    games: usize,
    /// How many were won.
    wins: usize,
    /// The figures of each rule set, the last played first.
    by_rules: Vec<RuleStats>,
}

impl Stats {
    /// The figures of these records, which run oldest first.
    pub(super) fn of(records: Vec<Record>) -> Self {
        let Tally { games, wins, .. } = Tally::of(&records, |_| true);
        let mut groups: BTreeMap<String, Vec<Record>> = BTreeMap::new();
        records.into_iter().for_each(|record| groups.entry(record.rules()).or_default().push(record));
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|(_, records)| std::cmp::Reverse(records.last().map(|record| record.at)));
        let by_rules = groups.into_iter().map(|(rules, records)| RuleStats::of(rules, &records)).collect();
        Self { games, wins, by_rules }
    }

    /// The record as text, in plain ASCII if need be.
    pub fn lines(&self, ascii: bool) -> Vec<String> {
        if self.games == 0 {
            return vec!["No game has ended yet. A game counts once it is won or given up.".into()];
        }
        let marks = if ascii { ['W', '.'] } else { ['█', '▁'] };
        let total = format!("{}, {}", counted(self.games, "game"), counted(self.wins, "win"));
        [total].into_iter().chain(self.sheets().iter().flat_map(|sheet| sheet.lines(marks))).collect()
    }

    /// The figures of each rule set, ready to be shown.
    pub fn sheets(&self) -> Vec<Sheet> {
        self.by_rules.iter().map(RuleStats::sheet).collect()
    }
}
