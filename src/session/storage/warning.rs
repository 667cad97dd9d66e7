//! What can go wrong with what is stored, as values.

use std::fmt::Display;

use crate::text::printable;

/// Something that the player should know about the saves, results or settings. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// What is stored at this [location](super::Storage::location) has this fault, and is left as it is.
    Unusable(String, Fault),
    /// A write failed. It is tried again with each later action.
    WriteFailed {
        /// Where the text was to go.
        location: String,
        /// The storage's error, in its own words.
        cause: String,
    },
    /// No name in the folder at this location can take the save, or the settings.
    NoRoomForSave(String),
    /// Another copy of the program has given this game up. A win here still counts.
    GivenUpElsewhere,
    /// Moves that could not be saved have given way to those that another copy made in the same game meanwhile.
    UnsavedMovesDropped,
    /// The session has ended, and this could still not be written.
    Lost(Loss),
}

/// What a session could not write by its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// How many games that ended will not count.
    results: usize,
    /// How many games will not resume where they were left.
    saves: usize,
    /// Whether changed settings will be forgotten.
    has_settings: bool,
}

impl Loss {
    /// The loss of so many results and saves, and perhaps of the settings.
    pub(in crate::session) fn new(results: usize, saves: usize, has_settings: bool) -> Self {
        Self { results, saves, has_settings }
    }

    /// How many games that ended will not count.
    pub fn results(self) -> usize {
        self.results
    }

    /// How many games will not resume where they were left.
    pub fn saves(self) -> usize {
        self.saves
    }

    /// Whether changed settings will be forgotten.
    pub fn has_settings(self) -> bool {
        self.has_settings
    }
}

/// What is wrong with something that is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The storage failed to read it, for this cause.
    Unreadable(String),
    /// It is not what we write, for this cause.
    Damaged(String),
    /// A later release wrote it.
    NewerFormat {
        /// The format version that it has.
        found: u64,
        /// The newest version that this release reads.
        supported: u64,
    },
}

impl Fault {
    /// Damage with this cause, which may repeat the file's text and so is made safe to show.
    pub(in crate::session) fn damaged(cause: impl Display) -> Self {
        Self::Damaged(printable(&cause.to_string()))
    }

    /// A failure to read, with this cause.
    pub(in crate::session) fn unreadable(cause: impl Display) -> Self {
        Self::Unreadable(cause.to_string())
    }
}
