//! What a player can ask for, besides a move.

use serde::Deserialize;

/// Something that a player asks of a [`Session`](super::Session), besides a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Take back the last move, with those that followed it by themselves.
    Undo,
    /// Make the moves last undone again.
    Redo,
    /// Start the same deal again.
    Restart,
    /// Suggest the fair player's move.
    Hint,
    /// Make the move that is suggested. In a followed game, accept the next instruction.
    Follow,
    /// Say whether the game can be won.
    Verdict,
    /// Find the move that lost the game.
    Review,
    /// Go back to the last position that the review found winnable.
    GoBack,
    /// Make the next move of a win.
    Solution,
    /// Make the obvious moves that end the game, all at once.
    Finish,
    /// Let the expert play, or stop it.
    Watch,
    /// Confirm that this game is given up for a new one.
    Accept,
    /// Stop the expert or a search, keep this game rather than start a new one, drop any suggestion, and close a
    /// post-mortem, a puzzle or a walkthrough. In a followed game, end editing or a correction.
    Cancel,
    /// Go over the game in a [`PostMortem`](super::PostMortem). There, undo and redo step through it.
    Analyse,
    /// In a post-mortem, show the next worst mistake.
    NextMistake,
    /// In a post-mortem, play on from the position on show, led through the better plan if a mistake was made there.
    TryAgain,
    /// In a post-mortem, stop the work and keep what has been found.
    Stop,
    /// Put the next puzzle. There, undo starts it again, and a hint shows its solution.
    Puzzle,
    /// Show the [best line](super::Session::best_line) of a game that is over, in a
    /// [`Walkthrough`](super::Walkthrough). There, undo and redo step through it.
    BestLine,
}
