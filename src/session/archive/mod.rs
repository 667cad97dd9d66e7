//! Keeping saves, results and settings in a storage, so that nothing is lost. `docs/saves.md` explains it.

mod backup;
mod followed;
mod imported;
mod learning;
mod results;
mod saves;
mod settings;
mod writing;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::storage::{Fault, MemoryStorage, Storage, Warning, WriteQueue};
pub use backup::MAX_BACKUP_BYTES;
pub use imported::{BackupError, Imported, Omission};
use saves::UnplacedSave;
use settings::SettingsChange;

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
    /// The id of the game on the table.
    own_id: Option<u64>,
    /// Its save. While no other copy has changed it, it is ours to overwrite.
    own_save: Option<SaveFile>,
    /// The same for the game on another table that is being followed.
    own_followed: Option<SaveFile>,
    /// The saves that are not queued, as they need a name first, by their games' ids.
    unplaced_saves: BTreeMap<u64, UnplacedSave>,
    /// The same for a change of the settings.
    unplaced_settings: Option<SettingsChange>,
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
            storage: WriteQueue::new(storage),
            saves_games: true,
            own_id: None,
            own_save: None,
            own_followed: None,
            unplaced_saves: BTreeMap::new(),
            unplaced_settings: None,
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

    /// The names in a folder, in order.
    fn list(&mut self, folder: &str) -> BTreeSet<String> {
        match self.storage.list(folder) {
            Ok(names) => names.into_iter().collect(),
            Err(cause) => {
                self.warn(folder, Fault::unreadable(cause));
                BTreeSet::new()
            }
        }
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
