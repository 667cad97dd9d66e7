//! What can go wrong with what is stored, as values.

use std::fmt::Display;

use crate::text::printable;

/// Something that the player should know about the saves, results or settings. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// What is stored at this [location](super::Storage::location) has this fault, and is left as it is.
    Unusable(String, Fault),
    /// A write to this location failed, for this cause. It is tried again with each later write.
    WriteFailed(String, String),
    /// No name in the folder at this location can take the save.
    NoRoomForSave(String),
    /// Another copy of the program has given this game up. A win here still counts.
    GivenUpElsewhere,
}

/// What is wrong with something that is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The storage failed to read it, for this cause.
    Unreadable(String),
    /// It is not what we write, for this cause.
    Damaged(String),
    /// It has the first of these format versions, and this release reads up to the second.
    NewerFormat(u64, u64),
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
