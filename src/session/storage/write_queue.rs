//! Keeping in memory what a storage cannot write, and trying again with each later write.

use std::collections::BTreeMap;
use std::io;

use super::backend::Storage;
use super::warning::Warning;

/// A storage, and the texts that are waiting to be written to it. Reads see those texts as if they were stored.
pub(in crate::session) struct WriteQueue {
    /// Where the texts belong.
    storage: Box<dyn Storage>,
    /// The texts that could not be written yet, by name.
    waiting: BTreeMap<String, String>,
    /// A text in this folder that cannot be written holds back those whose names sort after it.
    blocking_folder: &'static str,
}

impl WriteQueue {
    /// An empty queue for a storage.
    pub(in crate::session) fn new(storage: impl Storage + 'static, blocking_folder: &'static str) -> Self {
        Self { storage: Box::new(storage), waiting: BTreeMap::new(), blocking_folder }
    }

    /// What is waiting under a name, or else what is stored there.
    pub(in crate::session) fn read(&self, name: &str) -> io::Result<Option<String>> {
        match self.waiting.get(name) {
            Some(text) => Ok(Some(text.clone())),
            None => self.storage.read(name),
        }
    }

    /// Writes a text and all that is waiting. If any of it must go on waiting, gives the first cause.
    pub(in crate::session) fn write(&mut self, name: &str, text: &str) -> Result<(), Warning> {
        self.waiting.insert(name.to_owned(), text.to_owned());
        let mut first_failure = None;
        let mut is_blocked = false;
        // Texts are tried in the order of their names, and those that are written leave the queue.
        self.waiting.retain(|name, text| {
            if is_blocked {
                return true;
            }
            let Err(cause) = self.storage.write(name, text) else { return false };
            first_failure.get_or_insert_with(|| Warning::WriteFailed {
                location: self.storage.location(name),
                cause: cause.to_string(),
            });
            is_blocked = name.starts_with(self.blocking_folder);
            true
        });
        first_failure.map_or(Ok(()), Err)
    }

    /// The names in a folder, stored or waiting. One that is both comes twice.
    pub(in crate::session) fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        let mut names = self.storage.list(folder)?;
        names.extend(self.waiting.keys().filter(|name| name.starts_with(&prefix)).cloned());
        Ok(names)
    }

    /// Where a user finds what is stored under a name.
    pub(in crate::session) fn location(&self, name: &str) -> String {
        self.storage.location(name)
    }
}
