//! What comes of importing a backup.

use crate::session::storage::Fault;

/// Why a backup was not imported, or not to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BackupError {
    /// It has more than [`MAX_BACKUP_BYTES`](super::MAX_BACKUP_BYTES).
    TooLarge,
    /// It is no backup that this release can read.
    Unusable(Fault),
    /// Something in it could not be stored, for this cause. Importing it again doubles nothing.
    WriteFailed(String),
}

/// Why something in a backup was not imported.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omission {
    /// It cannot be read.
    Unusable(Fault),
    /// This release stores nothing under its name.
    Foreign,
    /// The same game is here with other moves, and stays as it is.
    PlayedOtherwise,
    /// Every name that it might have is taken.
    NoRoom,
}

impl From<Fault> for Omission {
    fn from(fault: Fault) -> Self {
        Self::Unusable(fault)
    }
}

/// What importing a backup has done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many finished games were new.
    pub(super) results: usize,
    /// How many games in progress were new, or further on.
    pub(super) saves: usize,
    /// Whether it has changed the settings.
    pub(super) changed_settings: bool,
    /// The names in it that were left out, each with the reason.
    pub(super) left_out: Vec<(String, Omission)>,
}

impl Imported {
    /// How many finished games were new.
    pub fn results(&self) -> usize {
        self.results
    }

    /// How many games in progress were new, or further on.
    pub fn saves(&self) -> usize {
        self.saves
    }

    /// Whether it has changed the settings.
    pub fn changed_settings(&self) -> bool {
        self.changed_settings
    }

    /// The names in it that were left out, each with the reason.
    pub fn left_out(&self) -> &[(String, Omission)] {
        &self.left_out
    }
}
