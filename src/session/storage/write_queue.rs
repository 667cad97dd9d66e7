//! Keeping in memory what a storage has not taken yet.

use std::collections::BTreeMap;
use std::io;

use super::backend::Storage;
use super::warning::Warning;

/// A text that may be stored only in place of what was seen under its name.
pub(in crate::session) struct Replacement {
    /// Where it is to go.
    name: String,
    /// What the storage held there when that was decided, if anything.
    seen: Option<String>,
    /// What it is to hold.
    text: String,
}

impl Replacement {
    /// Where it is to go.
    pub(in crate::session) fn name(&self) -> &str {
        &self.name
    }

    /// What the storage held there when that was decided, if anything.
    pub(in crate::session) fn seen(&self) -> Option<&str> {
        self.seen.as_deref()
    }

    /// What it is to hold.
    pub(in crate::session) fn text(&self) -> &str {
        &self.text
    }
}

/// A storage, and the texts that are waiting to be written to it. Reads see those texts as if they were stored.
pub(in crate::session) struct WriteQueue {
    /// Where the texts belong.
    storage: Box<dyn Storage>,
    /// The results that are waiting, by name. No two games share a name, so these replace nothing.
    results: BTreeMap<String, String>,
    /// The saves and settings that are waiting, by name.
    replacements: BTreeMap<String, Replacement>,
}

impl WriteQueue {
    /// An empty queue for a storage.
    pub(in crate::session) fn new(storage: impl Storage + 'static) -> Self {
        Self { storage: Box::new(storage), results: BTreeMap::new(), replacements: BTreeMap::new() }
    }

    /// What is waiting under a name, or else what is stored there.
    pub(in crate::session) fn read(&self, name: &str) -> io::Result<Option<String>> {
        let replacement = self.replacements.get(name).map(|waiting| &waiting.text);
        match replacement.or(self.results.get(name)) {
            Some(text) => Ok(Some(text.clone())),
            None => self.storage.read(name),
        }
    }

    /// Queues a result.
    pub(in crate::session) fn add_result(&mut self, name: String, text: String) {
        self.results.insert(name, text);
    }

    /// Queues a text in place of the one that [`read`](Self::read) gave for its name.
    pub(in crate::session) fn replace(&mut self, name: &str, seen: Option<String>, text: String) {
        // If the text that was read is itself waiting, the storage still holds what that was to replace.
        let seen = self.replacements.remove(name).map_or(seen, |earlier| earlier.seen);
        self.replacements.insert(name.to_owned(), Replacement { name: name.to_owned(), seen, text });
    }

    /// Writes all that it can. Returns the first failure, and the replacements whose names held something else
    /// than was seen there, which leave the queue.
    pub(in crate::session) fn flush(&mut self) -> (Option<Warning>, Vec<Replacement>) {
        let mut failures = Vec::new();
        let mut refused = Vec::new();
        // What fails goes back into the queue.
        for (name, text) in std::mem::take(&mut self.results) {
            if let Err(cause) = self.storage.write(&name, &text) {
                failures.push(self.failure(&name, &cause));
                self.results.insert(name, text);
            }
        }
        // No save may end or replace a game whose result is not stored.
        if self.results.is_empty() {
            for (name, waiting) in std::mem::take(&mut self.replacements) {
                match self.storage.replace(&name, waiting.seen(), waiting.text()) {
                    Ok(true) => {}
                    Ok(false) => refused.push(waiting),
                    Err(cause) => {
                        failures.push(self.failure(&name, &cause));
                        self.replacements.insert(name, waiting);
                    }
                }
            }
        }
        (failures.into_iter().next(), refused)
    }

    /// The warning that a name could not be written.
    fn failure(&self, name: &str, cause: &io::Error) -> Warning {
        Warning::WriteFailed { location: self.location(name), cause: cause.to_string() }
    }

    /// The results that are waiting, each after its name.
    pub(in crate::session) fn waiting_results(&self) -> &BTreeMap<String, String> {
        &self.results
    }

    /// The names of the saves and settings that are waiting.
    pub(in crate::session) fn waiting_names(&self) -> impl Iterator<Item = &str> {
        self.replacements.keys().map(String::as_str)
    }

    /// The names in a folder: those that are stored, and those of waiting saves. One that is both comes twice.
    pub(in crate::session) fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        let mut names = self.storage.list(folder)?;
        names.extend(self.waiting_names().filter(|name| name.starts_with(&prefix)).map(str::to_owned));
        Ok(names)
    }

    /// The storage itself, without what is waiting.
    pub(in crate::session) fn storage_mut(&mut self) -> &mut dyn Storage {
        self.storage.as_mut()
    }

    /// Where a user finds what is stored under a name.
    pub(in crate::session) fn location(&self, name: &str) -> String {
        self.storage.location(name)
    }
}
