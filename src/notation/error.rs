//! What is wrong with a text, and where.

use std::fmt;

use crate::text::TextError;

/// Why a text could not be read, or a position could not be built or written. It names the place and the
/// cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(pub(super) String);

impl From<TextError> for NotationError {
    fn from(error: TextError) -> Self {
        Self(error.to_string())
    }
}

/// Where in its input a card or a fault was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Location {
    /// On this line, counted from 1.
    Line(usize),
    /// In this pile of a JSON position or a builder.
    Pile(usize),
    /// Under this key of a JSON position, or in this part of a builder.
    Key(&'static str),
}

impl Location {
    /// An error that names this place, and then `cause`.
    pub(super) fn error(self, cause: impl fmt::Display) -> NotationError {
        NotationError(format!("{self}: {cause}"))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Pile(number) => write!(f, "pile {number}"),
            Self::Key(key) => f.write_str(key),
        }
    }
}
