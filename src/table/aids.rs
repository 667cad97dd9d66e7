//! The kinds of help that a game may have had.

use serde::{Deserialize, Serialize};

/// Something that sets a game apart in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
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
