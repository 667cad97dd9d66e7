//! The kinds of help that a game may have had.

use serde::{Deserialize, Serialize};

/// A kind of help. The statistics count the games that had it apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Aid {
    /// A move was taken back, or the deal was started again.
    Undo,
    /// A fair hint was given.
    Hint,
    /// The coach, who knows the hidden cards, gave a verdict, a review or a move.
    Coach,
    /// The expert played.
    Expert,
    /// It began from a file, or after moves that were given with it.
    Setup,
}
