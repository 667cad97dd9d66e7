//! What takes the place of the game on the table for a while: going over a game, solving a puzzle, stepping through
//! a best line, or following a game on another table.

mod attempt;
mod post_mortem;
mod task;
mod walkthrough;

pub use attempt::{Attempt, AttemptState};
pub use post_mortem::PostMortem;
pub(super) use task::{LessonOutput, LessonTask};
pub use walkthrough::Walkthrough;

use super::followed::{FollowedGame, SavedFollowedGame};
use super::notice::Waiting;
use super::playthrough::saved::SavedRules;
use crate::rules::{Game, View};

/// A lesson that is open. The game on the table waits meanwhile, and its clock stands still.
#[derive(Debug)]
pub(super) enum Lesson {
    /// A game is being gone over.
    PostMortem(Box<PostMortem>),
    /// A puzzle of this game is being made, from the deals that start at this number.
    NewPuzzle(Game, u32),
    /// A puzzle is being solved.
    Puzzle(Box<Attempt>),
    /// A best line is being stepped through.
    Walkthrough(Box<Walkthrough>),
    /// A game on another table is being followed. The second takes its place if the player confirms that.
    Following(Box<FollowedGame>, Option<Box<FollowedGame>>),
}

impl Lesson {
    /// The cards that it shows, once it has any.
    pub(super) fn view(&self) -> Option<View<'_>> {
        match self {
            Self::PostMortem(post_mortem) => Some(post_mortem.view()),
            Self::NewPuzzle(..) => None,
            Self::Puzzle(attempt) => Some(attempt.view()),
            Self::Walkthrough(walkthrough) => Some(walkthrough.view()),
            Self::Following(followed, _) => Some(followed.view()),
        }
    }

    /// What it is waiting for, if anything.
    pub(super) fn waiting_for(&self) -> Option<Waiting> {
        match self {
            Self::PostMortem(post_mortem) => post_mortem.is_working().then_some(Waiting::Analysis),
            Self::NewPuzzle(..) => Some(Waiting::Puzzle),
            Self::Puzzle(attempt) => (attempt.state() == AttemptState::Judging).then_some(Waiting::Answer),
            Self::Walkthrough(_) => None,
            Self::Following(followed, _) => followed.needs_advice().then_some(Waiting::Hint),
        }
    }

    /// The work that gives that.
    pub(super) fn task(&self) -> Option<LessonTask> {
        self.waiting_for()?;
        Some(match self {
            Self::PostMortem(post_mortem) => post_mortem.task(),
            Self::NewPuzzle(game, number) => LessonTask::NewPuzzle(SavedRules::of(game), *number),
            Self::Puzzle(attempt) => attempt.task(),
            Self::Walkthrough(_) => return None,
            Self::Following(followed, _) => LessonTask::Route(SavedFollowedGame::of(followed, 0)),
        })
    }
}
