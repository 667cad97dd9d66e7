//! The results. Each has a name of its own that is written once, so no two copies can lose or double one.

use std::collections::BTreeMap;

use super::Archive;
use crate::rules::Game;
use crate::table::record::Record;
use crate::table::{Shelf, Stats, Table, rules, stored};

/// The folder of the results.
pub(super) const FOLDER: &str = "results";

impl Archive {
    /// The figures of the game with this name, under all its rules, or else of every game.
    pub fn stats(&mut self, name: Option<&str>) -> Stats {
        let mut records = self.records(None);
        records.retain(|record| name.is_none_or(|name| record.game == name));
        Stats::of(records)
    }

    /// Records that a game has been won, or else given up, at this time.
    pub(in crate::table) fn record(&mut self, table: &Table, at: u64) {
        let record = Record::of(table, at);
        let ending = if record.won { "won" } else { "given-up" };
        let name = format!("{}/{}-{ending}.json", folder(table.game()), record.id);
        if !matches!(self.shelf.read(&name), Ok(Some(_))) {
            self.write(&name, &stored::write(&record));
        }
    }

    /// What the other games under a table's rules have gained or lost, if they are played for money.
    pub(in crate::table) fn bank_before(&mut self, table: &Table) -> Option<i64> {
        let records = table.game().is_for_money().then(|| self.records(Some(table.game())))?;
        let own = table.stored_id();
        let others = records.into_iter().filter(|record| record.id != own);
        Some(others.map(|record| i64::from(record.score)).sum())
    }

    /// One result for each game, oldest first. A game that one copy gave up and another won counts as won.
    fn records(&mut self, game: Option<&Game>) -> Vec<Record> {
        let names = self.list(&game.map_or_else(|| FOLDER.to_owned(), folder));
        let read = |name: &String| self.read::<Record>(name, stored::read)?;
        let mut records: Vec<Record> = names.iter().filter_map(read).collect();
        records.sort_by_key(|record| record.won);
        let by_id: BTreeMap<_, _> = records.into_iter().map(|record| (record.id.clone(), record)).collect();
        let mut records: Vec<Record> = by_id.into_values().collect();
        records.sort_by_key(|record| record.at);
        records
    }
}

/// The folder of one game's results.
fn folder(game: &Game) -> String {
    format!("{FOLDER}/{}", rules::rules_key(game))
}
