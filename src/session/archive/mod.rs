//! Keeping saves, results and settings in a storage, so that nothing is lost. `docs/saves.md` explains it.

mod results;
mod saves;

use std::collections::BTreeSet;
use std::fmt;

use super::settings::Settings;
use super::storage::{Fault, MemoryStorage, Storage, Warning, WriteQueue, format};

/// The folder of the results. Its name sorts before that of the saves, so results are written first.
const RESULTS_FOLDER: &str = "results";
/// The folder of the saves.
const SAVES_FOLDER: &str = "saves";
/// The name of the settings, without its ending.
const SETTINGS_STEM: &str = "settings";
/// The most names that are tried for one save, or for the settings.
const MOST_NAMES: usize = 100;

/// A save as this copy of the program last read or wrote it.
struct SaveFile {
    /// Its name in the storage.
    name: String,
    /// What it held then.
    text: String,
}

/// A player's saves, results and settings, kept in a [`Storage`].
///
/// Nothing that cannot be read is ever overwritten, and several copies of a program may share the storage.
/// No method fails: what goes wrong becomes a [`Warning`].
pub struct Archive {
    /// The storage, with what is waiting to be written to it.
    storage: WriteQueue,
    /// Whether games are saved at all.
    saves_games: bool,
    /// The save of the game on the table. While no other copy has changed it, it is ours to overwrite.
    own_save: Option<SaveFile>,
    /// Why the last write failed, if it did.
    write_failure: Option<Warning>,
    /// The warnings that have not been taken yet.
    warnings: Vec<Warning>,
    /// The names that have been warned of, so that none is twice.
    warned_names: BTreeSet<String>,
}

impl Archive {
    /// The archive in a storage. Nothing is read yet.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            // No save may end a game whose result is not stored.
            storage: WriteQueue::new(storage, RESULTS_FOLDER),
            saves_games: true,
            own_save: None,
            write_failure: None,
            warnings: Vec::new(),
            warned_names: BTreeSet::new(),
        }
    }

    /// An archive for games that are not saved. It holds their results in memory, for the Vegas bank.
    pub fn unsaved() -> Self {
        Self { saves_games: false, ..Self::new(MemoryStorage::default()) }
    }

    /// The warnings since the last call. Each is given once.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    /// The warning that nothing is being saved, for as long as that is so.
    pub fn write_failure(&self) -> Option<&Warning> {
        self.write_failure.as_ref()
    }

    /// The stored settings, or the default ones.
    pub(super) fn settings(&mut self) -> Settings {
        let stored = self.find_settings().and_then(|(_, settings)| settings);
        stored.unwrap_or_default()
    }

    /// Stores the settings.
    pub(super) fn save_settings(&mut self, settings: &Settings) {
        if let Some((name, _)) = self.find_settings() {
            self.write(&name, &format::write(settings));
        }
    }

    /// The first name for the settings that is free or can be read, and what it holds.
    fn find_settings(&mut self) -> Option<(String, Option<Settings>)> {
        names_for(SETTINGS_STEM).find_map(|name| {
            let settings = self.read(&name, format::read).ok()?;
            Some((name, settings))
        })
    }

    /// What a name holds, or `None` if it is free. A fault is warned of too.
    fn read<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let text = self.storage.read(name).map_err(Fault::unreadable);
        let parsed = text.and_then(|text| text.as_deref().map(parse).transpose());
        if let Err(fault) = &parsed {
            self.warn(name, fault.clone());
        }
        parsed
    }

    /// The names of the JSON files in a folder, in order.
    fn list(&mut self, folder: &str) -> BTreeSet<String> {
        match self.storage.list(folder) {
            Ok(names) => names.into_iter().filter(|name| name.ends_with(".json")).collect(),
            Err(cause) => {
                self.warn(folder, Fault::unreadable(cause));
                BTreeSet::new()
            }
        }
    }

    /// Stores a text, at once or when that can be done.
    fn write(&mut self, name: &str, text: &str) {
        self.write_failure = self.storage.write(name, text).err();
    }

    /// Warns, once, that something is wrong with what a name holds.
    fn warn(&mut self, name: &str, fault: Fault) {
        if self.warned_names.insert(name.to_owned()) {
            self.warnings.push(Warning::Unusable(self.storage.location(name), fault));
        }
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Archive").field("write_failure", &self.write_failure).finish_non_exhaustive()
    }
}

/// The names that one thing may have: `STEM.json`, and for when that is taken `STEM~2.json` and so on.
fn names_for(stem: &str) -> impl Iterator<Item = String> {
    let others = (2..=MOST_NAMES).map(move |number| format!("{stem}~{number}.json"));
    [format!("{stem}.json")].into_iter().chain(others)
}
