//! Keeping saves, results and settings on a shelf, so that nothing is lost. `docs/saves.md` explains it.

mod backlog;
mod results;
mod saves;

use std::collections::BTreeSet;

use backlog::Backlog;

use super::{MemoryShelf, Settings, Shelf, stored};

/// The name of the settings, without its ending.
const SETTINGS: &str = "settings";
/// The most names that are tried for one thing.
const MOST_SLOTS: usize = 100;

/// All that is kept of a player's games.
pub struct Archive {
    /// Where it is kept.
    shelf: Backlog,
    /// Whether games are saved at all.
    saves_games: bool,
    /// The name and the text of the save that was last read or written.
    held: Option<(String, Vec<u8>)>,
    /// Why the last write failed, if it did.
    trouble: Option<String>,
    /// The warnings that have not been passed on.
    warnings: Vec<String>,
    /// Every warning so far, so that none is given twice.
    warned: BTreeSet<String>,
}

impl Archive {
    /// The archive on a shelf. Nothing is read yet.
    pub fn new(shelf: impl Shelf + 'static) -> Self {
        Self {
            shelf: Backlog::new(shelf),
            saves_games: true,
            held: None,
            trouble: None,
            warnings: Vec::new(),
            warned: BTreeSet::new(),
        }
    }

    /// An archive for games that are neither saved nor counted. It only carries the bank from game to game.
    pub fn unsaved() -> Self {
        Self { saves_games: false, ..Self::new(MemoryShelf::default()) }
    }

    /// The warnings about what could not be read, since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// The warning that nothing is being saved, for as long as that is so.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// The stored settings, or the usual ones.
    pub fn settings(&mut self) -> Settings {
        self.settings_slot().and_then(|(_, settings)| settings).unwrap_or_default()
    }

    /// Stores the settings.
    pub(super) fn keep_settings(&mut self, settings: &Settings) {
        if let Some((name, _)) = self.settings_slot() {
            self.write(&name, &stored::write(settings));
        }
    }

    /// The first name for the settings that is free or can be read, and what it holds.
    fn settings_slot(&mut self) -> Option<(String, Option<Settings>)> {
        slots(SETTINGS).find_map(|name| self.read(&name, stored::read).map(|found| (name, found)))
    }

    /// What a name holds, or `Some(None)` if it is free. Anything else is warned of, and gives `None`.
    fn read<T>(&mut self, name: &str, parse: impl FnOnce(&[u8]) -> Result<T, String>) -> Option<Option<T>> {
        let bytes = self.shelf.read(name).map_err(|cause| format!("cannot be read ({cause})"));
        let read = bytes.and_then(|bytes| bytes.as_deref().map(parse).transpose());
        read.inspect_err(|fault| self.warn(name, fault)).ok()
    }

    /// The names of the files in a folder.
    fn list(&mut self, folder: &str) -> Vec<String> {
        let listed = self.shelf.list(folder);
        let listed = listed.inspect_err(|cause| self.warn(folder, &format!("cannot be read ({cause})")));
        let mut names = listed.unwrap_or_default();
        names.retain(|name| name.ends_with(".json"));
        names.sort();
        names.dedup();
        names
    }

    /// Stores a text, at once or when that can be done.
    fn write(&mut self, name: &str, text: &str) {
        self.trouble = self.shelf.write(name, text).err().map(|cause| format!("Not saved: {cause}."));
    }

    /// Warns, once, that something is wrong with what a name holds.
    fn warn(&mut self, name: &str, fault: &str) {
        if self.warned.insert(name.to_owned()) {
            self.warnings.push(format!("{} {fault}. It is kept as it is.", self.shelf.place_of(name)));
        }
    }
}

/// The names that one thing may have: its own, and others for when that is taken.
fn slots(stem: &str) -> impl Iterator<Item = String> {
    let others = (2..=MOST_SLOTS).map(move |number| format!("{stem}~{number}.json"));
    [format!("{stem}.json")].into_iter().chain(others)
}
