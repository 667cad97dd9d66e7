//! The stored settings. A copy writes only those that its player has changed, and so undoes no other copy's.

use super::Archive;
use crate::session::names;
use crate::session::settings::Settings;
use crate::session::storage::{Replacement, format};

/// A change of the settings that is not queued yet.
#[derive(Clone, Copy)]
pub(super) struct SettingsChange {
    /// The settings that it started from.
    before: Settings,
    /// The same with the player's changes.
    after: Settings,
}

impl Archive {
    /// The stored settings, or the default ones, with any change that is still to be written.
    pub(in crate::session) fn settings(&mut self) -> Settings {
        let stored = self.find_settings().and_then(|(_, stored)| stored);
        let settings = stored.map(|(_, settings)| settings).unwrap_or_default();
        self.unplaced_settings.map_or(settings, |change| settings.with_changes(change.before, change.after))
    }

    /// Stores the settings that differ between `before` and `after`, at once or when that can be done.
    pub(in crate::session) fn save_settings(&mut self, before: Settings, after: Settings) {
        let before = self.unplaced_settings.map_or(before, |earlier| earlier.before);
        self.unplaced_settings = Some(SettingsChange { before, after });
        self.flush();
    }

    /// Takes back settings that were not written, as another copy had changed the stored ones.
    pub(super) fn take_back_settings(&mut self, refused: &Replacement) {
        let before = refused.seen().and_then(|text| format::read(text).ok()).unwrap_or_default();
        let after = format::read(refused.text()).unwrap_or(before);
        self.unplaced_settings = Some(SettingsChange { before, after });
    }

    /// Queues the stored settings with the player's change, if there is one and a name can be found.
    pub(super) fn place_settings(&mut self) {
        let Some(SettingsChange { before, after }) = self.unplaced_settings else { return };
        let Some((name, stored)) = self.find_settings() else { return };
        let (seen, stored) = stored.unzip();
        let settings = stored.map_or(after, |stored| stored.with_changes(before, after));
        self.storage.replace(&name, seen, format::write(&settings));
        self.unplaced_settings = None;
    }

    /// The first name for the settings that is free or can be read, and the text and the settings that it holds.
    pub(super) fn find_settings(&mut self) -> Option<(String, Option<(String, Settings)>)> {
        names::for_settings().find_map(|name| {
            let stored = self.read(&name, |text| Ok((text.to_owned(), format::read(text)?))).ok()?;
            Some((name, stored))
        })
    }
}
