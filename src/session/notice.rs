//! What a session has to tell the player, as values.

use crate::coach::{Advice, DeadEnd, NoWinnableDeal};
use crate::rules::{MoveDetails, Refusal};
use crate::solve::{SolveError, Verdict};

/// The answer to the player's last action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// It was not carried out.
    Rejected(Rejection),
    /// This is the hint.
    Hint(Advice),
    /// There is no hint, as no useful move is left.
    DeadEnd(DeadEnd),
    /// This is the verdict, with every card known.
    Verdict(Verdict),
    /// A move of the solution was made.
    SolutionStep {
        /// The move's cards and places.
        details: MoveDetails,
        /// How many moves of the solution are still to come.
        moves_left: usize,
    },
    /// The game has gone back to the last position that the review found winnable.
    WentBack {
        /// The number, from 1, of the first move that was taken back.
        before_move: usize,
        /// A move in its place that keeps the win.
        winning_move: MoveDetails,
    },
    /// The expert has stopped, as it finds no useful move.
    ExpertGaveUp,
    /// The daily deal that has just begun was won before, so this game is practice.
    DailyIsDone,
    /// A saved game with this many moves is on the table.
    Resumed(usize),
    /// Another copy of the program has made moves in this game, and they are now on the table.
    PlayedElsewhere,
}

/// Why a session did not do what was asked. It displays as part of a sentence, such as `the game is won`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rejection {
    /// The rules refuse the move.
    Refused(Refusal),
    /// No game is on the table.
    NoGame,
    /// The game is won, so nothing is left to play.
    GameWon,
    /// There is no move to undo.
    NothingToUndo,
    /// There is no move to redo.
    NothingToRedo,
    /// There is no move that a restart would take back.
    AlreadyAtStart,
    /// No review has found a position to go back to.
    NoWayBack,
    /// A card on a foundation was given no place to go, and a stray click must not take it back.
    TakeBackNeedsPile,
    /// Obvious moves do not finish the game yet.
    NoObviousFinish,
    /// The solver cannot search this position.
    Solver(SolveError),
    /// No deal of the kind that was asked for was found.
    NoDeal(NoWinnableDeal),
    /// A search ended without a result.
    SearchFailed,
    /// Another copy of the program moved in this game at the same moment, and its move stands.
    PlayedElsewhere,
    /// A post-mortem or a puzzle is open, and this has no meaning there.
    InLesson,
    /// This has a meaning only in a post-mortem.
    NoPostMortem,
    /// The analysis has found no mistake to show.
    NoMistake,
    /// No puzzle is waiting for a move.
    NoPuzzleOpen,
    /// No puzzle could be made.
    NoPuzzle,
    /// No line is known that beats the player's own, or the game is not over.
    NoBestLine,
    /// The game is over, and its best line is still being looked for.
    BestLineNotReady,
    /// A game on another table is being followed, and this has no meaning there.
    Following,
    /// No such game is being followed.
    NotFollowing,
    /// The followed game's question must be answered first.
    QuestionOpen,
    /// It has no question that this answers.
    NoQuestion,
    /// It has no instruction to accept.
    NoAdvice,
    /// What was typed is no card's name.
    NoSuchCard,
    /// No card that has been named is the one given, or lies at the place given.
    NoSuchNamedCard,
    /// The card cannot be renamed, as it was home from the start or went there in a whole suit.
    NotCorrectable,
    /// So many cards are left for a Spider stock, and they are not whole rows.
    StockNotRows(usize),
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// What the player has asked for and is waiting for, while a [`Job`](super::Job) works it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Waiting {
    /// A winnable deal.
    Deal,
    /// The fair player's move.
    Hint,
    /// Whether the game can be won.
    Verdict,
    /// The move that lost the game.
    Review,
    /// The next move of a win.
    Solution,
    /// More of a post-mortem.
    Analysis,
    /// A new puzzle.
    Puzzle,
    /// The judgement of an answer to a puzzle.
    Answer,
}

/// What the player must confirm with [`Action::Accept`](super::Action::Accept) before a new game starts.
/// A game of the player's own that is given up counts as not won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Confirmation {
    /// Giving up the game in progress for another deal.
    GiveUpForAnotherDeal,
    /// Giving it up to start the same deal afresh.
    GiveUpForSameDeal,
    /// Discarding the game that is being followed, to follow another.
    DiscardFollowed,
}
