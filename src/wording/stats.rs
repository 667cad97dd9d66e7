//! A player's record, as tables and as lines of text.

use super::chances::money;
use super::game::clock_face;
use super::graph::bars;
use crate::session::{RuleStats, Stats, Tally};
use crate::text::counted;

/// The headings of a table's columns. The first column names the games that each row counts.
const HEADINGS: [&str; 6] = ["", "games", "wins", "rate", "best time", "best score"];
/// The width of each column in lines of text.
const COLUMN_WIDTHS: [usize; 6] = [16, 6, 6, 6, 11, 12];

/// The record under one set of rules, ready to be laid out.
#[derive(Clone, Debug)]
pub struct StatsTable {
    /// The rules, in words.
    title: String,
    /// The cells of each row, the headings first.
    rows: Vec<Vec<String>>,
    /// The streaks and the bank, in words.
    streaks: String,
    /// Whether each of the last games was won, oldest first.
    recent: Vec<bool>,
    /// The accuracy of each of the last games that were reviewed, oldest first.
    accuracy: Vec<f64>,
}

impl StatsTable {
    /// The table of these figures.
    fn of(stats: &RuleStats) -> Self {
        let tallies = [
            ("all", stats.all()),
            ("with no help", stats.unaided()),
            ("with undo", stats.with_undo()),
            ("with the coach", stats.with_coach()),
            ("from a set-up", stats.set_up()),
            ("by the expert", stats.by_expert()),
        ];
        let mut rows = vec![HEADINGS.map(str::to_owned).into()];
        rows.extend(tallies.into_iter().filter_map(|(name, tally)| row(name, tally, stats.bank().is_some())));
        let mut streaks = format!("streak {}, best streak {}", stats.streak(), stats.best_streak());
        if let Some(bank) = stats.bank() {
            streaks += &format!(", bank {}", money(bank));
        }
        if !stats.days_won().is_empty() {
            streaks += &format!(", {} won", counted(stats.days_won().len(), "daily deal"));
        }
        Self {
            title: stats.title().to_owned(),
            rows,
            streaks,
            recent: stats.recent().to_vec(),
            accuracy: stats.accuracy().to_vec(),
        }
    }

    /// The rules, in words.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The cells of each row, the headings first. The first cell of a row names the games that it counts.
    pub fn rows(&self) -> &[Vec<String>] {
        &self.rows
    }

    /// The streaks and the bank, in words.
    pub fn streaks(&self) -> &str {
        &self.streaks
    }

    /// Whether each of the last games was won, oldest first.
    pub fn recent(&self) -> &[bool] {
        &self.recent
    }

    /// The accuracy of each of the last games that were reviewed, oldest first.
    pub fn accuracy(&self) -> &[f64] {
        &self.accuracy
    }

    /// The same in words, if there are any.
    pub fn accuracy_summary(&self) -> Option<String> {
        let last = self.accuracy.last()?;
        let mean = self.accuracy.iter().sum::<f64>() / self.accuracy.len() as f64;
        Some(format!(
            "accuracy in {}: mean {mean:.0}, last {last:.0}",
            counted(self.accuracy.len(), "reviewed game")
        ))
    }

    /// The table as text, after an empty line. Its charts use block characters, unless it is to be `ascii`.
    fn lines(&self, ascii: bool) -> Vec<String> {
        let (won, given_up) = if ascii { ('W', '.') } else { ('█', '▁') };
        let marks: String = self.recent.iter().map(|&is_won| if is_won { won } else { given_up }).collect();
        let mut lines = vec![String::new(), self.title.clone()];
        lines.extend(self.rows.iter().map(|cells| aligned(cells)));
        lines.push(format!("  {}", self.streaks));
        if !marks.is_empty() {
            lines.push(format!("  last {}: {marks}  ({won} won)", counted(self.recent.len(), "game")));
        }
        if let Some(summary) = self.accuracy_summary() {
            let chart = bars(self.accuracy.iter().map(|accuracy| accuracy.max(1.0) / 100.0), 0, 1, ascii);
            lines.push(format!("  {summary}  {chart}"));
        }
        lines
    }
}

/// A table for each set of rules, the last played first.
pub fn stats_tables(stats: &Stats) -> Vec<StatsTable> {
    stats.by_rules().iter().map(StatsTable::of).collect()
}

/// The whole record as lines of text. Its charts use block characters, unless it is to be `ascii`.
pub fn stats_lines(stats: &Stats, ascii: bool) -> Vec<String> {
    if stats.by_rules().is_empty() {
        return vec!["No game has ended yet. A game counts once it is won or given up.".into()];
    }
    let mut lines = vec![format!("{}, {}", counted(stats.games(), "game"), counted(stats.wins(), "win"))];
    lines.extend(stats_tables(stats).iter().flat_map(|table| table.lines(ascii)));
    lines
}

/// The cells of the row for some games, unless there are none.
fn row(name: &str, tally: &Tally, is_for_money: bool) -> Option<Vec<String>> {
    let rounded_percent = (200 * tally.wins() + tally.games()).checked_div(2 * tally.games())?;
    Some(vec![
        name.to_owned(),
        tally.games().to_string(),
        tally.wins().to_string(),
        format!("{rounded_percent}%"),
        tally.best_ms().map_or_else(|| "-".into(), clock_face),
        tally
            .best_score()
            .map_or_else(|| "-".into(), |score| if is_for_money { money(score) } else { score.to_string() }),
    ])
}

/// A row as a line of text: its name to the left, and its figures to the right of their columns.
fn aligned(cells: &[String]) -> String {
    let pad = |(column, (cell, width))| {
        if column == 0 { format!("  {cell:<width$}") } else { format!("{cell:>width$}") }
    };
    cells.iter().zip(COLUMN_WIDTHS).enumerate().map(pad).collect()
}
