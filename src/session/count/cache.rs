//! The cache of one folder of results: a line with a checksum, and a line of JSON.
//!
//! An entry is found by its file's name and stamp, so it is never used for a file that has changed or gone. A cache
//! that is missing or damaged, or that cannot be written, only costs time.

use std::hash::Hasher;

use fnv::FnvHasher;
use rustc_hash::FxHashMap;

use super::ending::{Ending, RulesName};
use crate::session::names;
use crate::session::storage::Storage;

/// What the first line starts with. A cache of another layout has another start, and so counts as damaged.
const HEADING: &str = "patience result cache 2";
/// The most entries that are stored, so that the text stays within what a storage reads.
const MOST_ENTRIES: usize = 150_000;

/// What a cache knows of one file: its [key], the index of its rules, and its ending.
type Entry = (u64, usize, Ending);

/// The results that were in a folder when its cache was written.
#[derive(Default)]
pub(super) struct Cache {
    /// The sets of rules that its entries refer to. As a rule there is one.
    rules: Vec<RulesName>,
    /// The index of the rules, and the ending, under each key.
    entries: FxHashMap<u64, (usize, Ending)>,
}

impl Cache {
    /// The cache of a folder, or an empty one if there is none that is sound.
    pub(super) fn load(storage: &dyn Storage, folder: &str) -> Self {
        let text = storage.read(&names::for_cache(folder)).ok().flatten();
        text.and_then(|text| Self::parse(&text)).unwrap_or_default()
    }

    /// Reads what [`store`] wrote.
    fn parse(text: &str) -> Option<Self> {
        let (_, json) = text.split_once('\n').filter(|(first, json)| *first == first_line(json))?;
        let (rules, entries): (Vec<RulesName>, Vec<Entry>) = serde_json::from_str(json).ok()?;
        let entries = entries.into_iter().map(|(key, index, ending)| (key, (index, ending))).collect();
        Some(Self { rules, entries })
    }

    /// Whether it holds as many entries as a cache can.
    pub(super) fn is_full(&self) -> bool {
        self.entries.len() >= MOST_ENTRIES
    }

    /// How many entries have not been taken.
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Takes out the result of the file that has this key, if it is here.
    pub(super) fn take(&mut self, key: u64) -> Option<(&RulesName, Ending)> {
        let (index, ending) = self.entries.remove(&key)?;
        Some((self.rules.get(index)?, ending))
    }
}

/// Writes the cache of a folder, with these entries and the rules that they refer to.
pub(super) fn store<'a>(
    storage: &mut dyn Storage,
    folder: &str,
    rules: &[RulesName],
    entries: impl Iterator<Item = (u64, usize, &'a Ending)>,
) {
    let entries: Vec<_> = entries.take(MOST_ENTRIES).collect();
    if let Ok(json) = serde_json::to_string(&(rules, entries)) {
        let _ = storage.write(&names::for_cache(folder), &format!("{}\n{json}", first_line(&json)));
    }
}

/// What stands for a file with this name and stamp.
pub(super) fn key(name: &str, stamp: u64) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(name.as_bytes());
    hasher.write_u64(stamp);
    hasher.finish()
}

/// The line that vouches for this JSON.
fn first_line(json: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(json.as_bytes());
    format!("{HEADING} {:016x}", hasher.finish())
}
