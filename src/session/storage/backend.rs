//! The storage that a front end supplies: files in a terminal, the browser's storage on a page.

use std::collections::BTreeMap;
use std::io;

/// The most bytes that are read under one name: enough for a game of about two million moves.
pub const MAX_STORED_BYTES: usize = 16 << 20;

/// A store of small texts, under names such as `saves/klondike-3.json`.
///
/// Several copies of a program may share one. An error's text is shown to the player as the cause.
pub trait Storage {
    /// The text under a name, if there is one. Reading may stop one byte past [`MAX_STORED_BYTES`]. For a file
    /// that an editor may have saved, [`text::decode`](crate::text::decode()) gives the text.
    ///
    /// # Errors
    /// If something is there that cannot be read.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Stores a text under a name: all of it, or else nothing changes.
    ///
    /// # Errors
    /// If there is no room, or no right to write.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    /// The same, but only if the name still holds what was `seen` there, where `None` is nothing. Says whether
    /// the text was stored.
    ///
    /// A storage that other programs write to at the same time must make this one step: of two that have seen
    /// the same text, only one may succeed.
    ///
    /// # Errors
    /// As for [`write`](Self::write).
    fn replace(&mut self, name: &str, seen: Option<&str>, text: &str) -> io::Result<bool> {
        let is_unchanged = self.read(name).is_ok_and(|stored| stored.as_deref() == seen);
        if is_unchanged {
            self.write(name, text)?;
        }
        Ok(is_unchanged)
    }

    /// Every name that starts with `folder` and a slash, in any order.
    ///
    /// # Errors
    /// If the folder is there and cannot be read.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// The same names, each with a *stamp* if the storage has one: a number that changes whenever the text does,
    /// and is quicker to get. Results that have stamps are cached, and read again only when those change.
    ///
    /// # Errors
    /// As for [`list`](Self::list).
    fn list_with_stamps(&self, folder: &str) -> io::Result<Vec<(String, Option<u64>)>> {
        Ok(self.list(folder)?.into_iter().map(|name| (name, None)).collect())
    }

    /// Where a user finds what is stored under a name, such as the path of its file. Warnings show it.
    fn location(&self, name: &str) -> String {
        name.to_owned()
    }
}

/// A [`Storage`] that lasts only as long as the value does.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(BTreeMap<String, String>);

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.0.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.0.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        Ok(self.0.keys().filter(|name| name.starts_with(&prefix)).cloned().collect())
    }
}
