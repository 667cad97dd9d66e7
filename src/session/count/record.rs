//! Reading all the results in a folder, through its cache.

use std::collections::BTreeMap;

use super::accuracy::Analyses;
use super::cache::{self, Cache};
use super::ending::{Ending, RulesName};
use crate::session::game_result::GameResult;
use crate::session::names;
use crate::session::stats::Stats;
use crate::session::storage::{Fault, Storage, format};
use crate::sorting::Arrange;

/// A cache is written once it is wrong about this many results. Fewer are read in a few milliseconds.
const FEWEST_TO_CACHE: usize = 200;

/// A name in the storage, and its stamp if it has one.
type Listed = (String, Option<u64>);

/// One result in a [`Record`].
struct Row {
    /// Its name in the storage, or nothing if it has not been written.
    name: String,
    /// The key of its file in a cache, if the file has a stamp.
    key: Option<u64>,
    /// The index of its rules in the record.
    rules: usize,
    /// How the game ended.
    ending: Ending,
}

/// The results of some games.
#[derive(Default)]
pub(in crate::session) struct Record {
    /// The sets of rules that they were played under.
    rules: Vec<RulesName>,
    /// The results: once they are all read, one for each game, in the order of their ids.
    rows: Vec<Row>,
}

impl Record {
    /// The results in a folder and the folders in it, with these `unwritten` ones. Also returns what is wrong with
    /// those that cannot be read, each after its name.
    pub(in crate::session) fn read(
        storage: &mut dyn Storage,
        folder: &str,
        unwritten: &[GameResult],
    ) -> (Self, Vec<(String, Fault)>) {
        let mut record = Self::default();
        let mut faults = Vec::new();
        match storage.list_with_stamps(folder) {
            Ok(listed) => {
                // Each folder has a cache of its own, so that the bank needs only one.
                for (inner, files) in by_folder(&listed) {
                    faults.extend(record.read_folder(storage, inner, &files));
                }
            }
            Err(cause) => faults.push((folder.to_owned(), Fault::unreadable(cause))),
        }
        for result in unwritten {
            let (rules, ending) = result.clone().into_parts();
            record.add("", None, &rules, ending);
        }
        // A game that one copy gave up and another won counts as won.
        record.rows.arrange_by(|one, other| other.ending.cmp(&one.ending));
        record.rows.dedup_by(|one, other| one.ending.id() == other.ending.id());
        record.rows.reverse();
        faults.arrange_by(|(one, _), (other, _)| one.cmp(other));
        (record, faults)
    }

    /// The endings that count as the player's own, oldest first. It is for a record of one set of rules.
    pub(in crate::session) fn own_endings(mut self) -> Vec<Ending> {
        self.rows.arrange_by_key(|row| row.ending.ended_at());
        Ending::own_and_experts(self.rows.into_iter().map(|row| row.ending).collect()).0
    }

    /// The sum of their scores, leaving out the game with this id.
    pub(super) fn sum_without(self, id: &str) -> i64 {
        self.own_endings().iter().filter(|ending| ending.id() != id).map(Ending::score).sum()
    }

    /// The name of each result, the latest first, after its place among those of its own rules, from 1.
    pub(in crate::session) fn latest_first(mut self) -> Vec<(usize, String)> {
        let mut counts = vec![0; self.rules.len()];
        self.rows.arrange_by_key(|row| row.ending.ended_at());
        let numbered = |row: Row| {
            counts[row.rules] += 1;
            (counts[row.rules], row.name)
        };
        self.rows.into_iter().rev().map(numbered).collect()
    }

    /// The statistics of the game with this name; with `None`, of every game. Their accuracy is read from `storage`,
    /// and what is wrong with that is added to `faults`.
    pub(in crate::session) fn stats(
        mut self,
        game_name: Option<&str>,
        storage: &dyn Storage,
        faults: &mut Vec<(String, Fault)>,
    ) -> Stats {
        let mut groups: Vec<_> = self.rules.into_iter().map(|rules| (rules, Vec::new())).collect();
        self.rows.arrange_by_key(|row| row.ending.ended_at());
        // Each group keeps its results oldest first.
        for row in self.rows {
            groups[row.rules].1.push(row.ending);
        }
        let is_wanted = |rules: &RulesName| game_name.is_none_or(|name| rules.game_name() == name);
        groups.retain(|(rules, endings)| is_wanted(rules) && !endings.is_empty());
        groups.arrange_by_key(|(rules, _)| rules.label());
        let mut analyses = Analyses::list(storage, faults);
        Stats::of(groups, |endings| analyses.recent_accuracy(endings))
    }

    /// Adds the results of the `files` that lie in one folder, and returns the faults of the others.
    fn read_folder(
        &mut self,
        storage: &mut dyn Storage,
        folder: &str,
        files: &[&Listed],
    ) -> Vec<(String, Fault)> {
        let mut cache = Cache::load(storage, folder);
        let has_room = !cache.is_full();
        let first_row = self.rows.len();
        let mut uncached = 0;
        let mut faults = Vec::new();
        // Only a file that the cache does not know is opened.
        for (name, stamp) in files {
            let key = stamp.map(|stamp| cache::key(name, stamp));
            if let Some((rules, ending)) = key.and_then(|key| cache.take(key)) {
                self.add(name, key, rules, ending);
                continue;
            }
            match read_result(storage, name) {
                Ok(Some((rules, ending))) => {
                    self.add(name, key, &rules, ending);
                    uncached += usize::from(key.is_some() && has_room);
                }
                Err(fault) if names::must_be_result(name) => faults.push((name.clone(), fault)),
                Ok(None) | Err(_) => {}
            }
        }
        // The entries that are left are those of files that have changed or gone.
        if uncached + cache.len() >= FEWEST_TO_CACHE {
            let entries =
                self.rows[first_row..].iter().filter_map(|row| Some((row.key?, row.rules, &row.ending)));
            cache::store(storage, folder, &self.rules, entries);
        }
        faults
    }

    /// Adds one result.
    fn add(&mut self, name: &str, key: Option<u64>, rules: &RulesName, ending: Ending) {
        // A folder's results share their rules, so the last that were added are the likeliest.
        let known = self.rules.iter().rposition(|known| known == rules);
        if known.is_none() {
            self.rules.push(rules.clone());
        }
        self.rows.push(Row {
            name: name.to_owned(),
            key,
            rules: known.unwrap_or(self.rules.len() - 1),
            ending,
        });
    }
}

/// The names that may hold results, under the folders that they lie in.
fn by_folder(listed: &[Listed]) -> BTreeMap<&str, Vec<&Listed>> {
    let mut folders: BTreeMap<&str, Vec<&Listed>> = BTreeMap::new();
    // Other programs' files go no further than this.
    for file in listed.iter().filter(|(name, _)| names::may_be_result(name)) {
        let (folder, _) = file.0.rsplit_once('/').unwrap_or_default();
        folders.entry(folder).or_default().push(file);
    }
    folders
}

/// The result under a name, unless it has gone since it was listed.
fn read_result(storage: &dyn Storage, name: &str) -> Result<Option<(RulesName, Ending)>, Fault> {
    let Some(text) = storage.read(name).map_err(Fault::unreadable)? else { return Ok(None) };
    Ok(Some(format::read::<GameResult>(&text)?.into_parts()))
}
