//! Where saves, results and settings are put: files in a terminal, the browser's storage on a page.

use std::collections::BTreeMap;

/// A store of small texts, under names such as `saves/klondike-3.json`. An error is its cause, in words.
pub trait Shelf {
    /// What is stored under a name, if anything is. It may stop one byte past the
    /// [limit](super::MAX_STORED_BYTES).
    ///
    /// # Errors
    /// If something is there that cannot be read.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Stores a text under a name: all of it, or else nothing changes.
    ///
    /// # Errors
    /// If there is no room, or no right to write.
    fn write(&mut self, name: &str, text: &str) -> Result<(), String>;

    /// The names that start with `folder` and a slash.
    ///
    /// # Errors
    /// If the folder is there and cannot be read.
    fn list(&self, folder: &str) -> Result<Vec<String>, String>;

    /// Where a user finds what is stored under a name.
    fn place_of(&self, name: &str) -> String {
        name.to_owned()
    }
}

/// A shelf that lasts only as long as the program.
#[derive(Clone, Debug, Default)]
pub struct MemoryShelf(BTreeMap<String, String>);

impl Shelf for MemoryShelf {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.get(name).map(|text| text.clone().into_bytes()))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.0.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        let prefix = format!("{folder}/");
        Ok(self.0.keys().filter(|name| name.starts_with(&prefix)).cloned().collect())
    }
}
