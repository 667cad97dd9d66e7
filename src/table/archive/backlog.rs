//! A shelf that keeps in memory what it cannot write, and tries again with each later write.

use std::collections::BTreeMap;

use super::results;
use crate::table::Shelf;

/// A shelf, and what is waiting to go on it.
pub(super) struct Backlog {
    /// The shelf.
    shelf: Box<dyn Shelf>,
    /// The texts that could not be written, by name.
    waiting: BTreeMap<String, String>,
}

impl Backlog {
    /// A shelf with nothing waiting.
    pub(super) fn new(shelf: impl Shelf + 'static) -> Self {
        Self { shelf: Box::new(shelf), waiting: BTreeMap::new() }
    }
}

impl Shelf for Backlog {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.waiting
            .get(name)
            .map_or_else(|| self.shelf.read(name), |text| Ok(Some(text.clone().into_bytes())))
    }

    /// Fails for as long as anything is still waiting, with the first cause and its place.
    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.waiting.insert(name.to_owned(), text.to_owned());
        let (mut outcome, mut lacks_result) = (Ok(()), false);
        // Names are in order, so the results come first. No save may end a game whose result is not stored.
        self.waiting.retain(|name, text| {
            if lacks_result {
                return true;
            }
            let Err(cause) = self.shelf.write(name, text) else { return false };
            outcome = outcome.clone().and(Err(format!("{cause} ({})", self.shelf.place_of(name))));
            lacks_result = name.starts_with(results::FOLDER);
            true
        });
        outcome
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        let prefix = format!("{folder}/");
        let waiting = self.waiting.keys().filter(|name| name.starts_with(&prefix)).cloned();
        Ok(self.shelf.list(folder)?.into_iter().chain(waiting).collect())
    }

    fn place_of(&self, name: &str) -> String {
        self.shelf.place_of(name)
    }
}
