//! Getting what is waiting into the storage, though the disk may be full and other copies write at the same time.
//!
//! A save, or the settings, replace only the text that was seen when their name was chosen. If another copy has
//! written there since, the storage refuses them, and the choice is made again.

use super::Archive;
use crate::session::names::{self, SAVES_FOLDER};
use crate::session::storage::{Loss, Warning};

/// The most times that a name is chosen in one go. Each refusal means that some other copy has got through.
const MOST_TRIES: usize = 200;

impl Archive {
    /// Tries again to write whatever could not be.
    pub(in crate::session) fn retry(&mut self) {
        if self.write_failure.is_some() {
            self.flush();
        }
    }

    /// Ends the archive. Returns the warnings that have not been taken, and last any about what is lost.
    pub(in crate::session) fn close(mut self) -> Vec<Warning> {
        if let Some(failure) = self.write_failure.take() {
            let loss = self.loss();
            self.warnings.extend([failure, Warning::Lost(loss)]);
        }
        self.warnings
    }

    /// Writes all that can be written. Returns the ids of the games whose saves gave way to another copy's.
    pub(super) fn flush(&mut self) -> Vec<u64> {
        let mut dropped_ids = Vec::new();
        let has_waited = self.write_failure.is_some();
        // Whatever is refused is given a name afresh in the next round.
        for _ in 0..MOST_TRIES {
            dropped_ids.extend(self.place_saves());
            self.place_settings();
            let (failure, refused) = self.storage.flush();
            self.write_failure = failure;
            if refused.is_empty() {
                break;
            }
            // A followed game gives way: the next sync takes in what the other copy wrote.
            for replacement in refused.iter().filter(|refused| !names::is_followed(refused.name())) {
                if names::is_save(replacement.name()) {
                    self.take_back_save(replacement);
                } else {
                    self.take_back_settings(replacement);
                }
            }
        }
        self.write_failure = self.write_failure.take().or_else(|| self.lack_of_names());
        if has_waited && !dropped_ids.is_empty() {
            self.warnings.push(Warning::UnsavedMovesDropped);
        }
        dropped_ids
    }

    /// The warning that a save, or the settings, have found no name.
    fn lack_of_names(&self) -> Option<Warning> {
        if !self.unplaced_saves.is_empty() {
            return Some(Warning::NoRoomForSave(self.storage.location(SAVES_FOLDER)));
        }
        self.unplaced_settings.map(|_| Warning::NoRoomForSave(self.storage.location("")))
    }

    /// All that is waiting to be written.
    fn loss(&self) -> Loss {
        let (saves, settings): (Vec<&str>, Vec<&str>) =
            self.storage.waiting_names().partition(|name| names::is_save(name) || names::is_followed(name));
        let has_settings = !settings.is_empty() || self.unplaced_settings.is_some();
        Loss::new(self.storage.waiting_results().len(), saves.len() + self.unplaced_saves.len(), has_settings)
    }
}
