//! Looking for the best line of a game that is over, and showing it.

use super::Session;
use crate::coach::DeadEnd;
use crate::session::action::Action;
use crate::session::aid::Aid;
use crate::session::best_line::{BestLine, FoundLine, goal_of};
use crate::session::lesson::{Lesson, Walkthrough};
use crate::session::notice::Rejection;
use crate::session::playthrough::Playthrough;
use crate::solve::Goal;

/// What is known of the best line of one game. It outlasts moves and undos, as it starts from the first position.
#[derive(Default)]
pub(super) struct BestLineCache {
    /// The id of the game and the goal that were last searched for.
    searched: Option<(u64, Goal)>,
    /// What that search found, unless it broke down.
    found: Option<FoundLine>,
    /// How that compares with the game as it stands, if that is over.
    best: Option<BestLine>,
}

impl Session {
    /// The best line that is known, once a [`job`](Self::job) has looked for it. That is done for a game that is
    /// won, and for a game for money that has no useful move left or was [just given up](Self::just_given_up).
    pub fn best_line(&self) -> Option<&BestLine> {
        self.best_line_cache.best.as_ref()
    }

    /// The line that is being stepped through, from [`Action::BestLine`] until [`Action::Cancel`]. Meanwhile
    /// [`view`](Self::view) gives its cards, and no move can be made.
    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        match &self.lesson {
            Some(Lesson::Walkthrough(walkthrough)) => Some(walkthrough),
            _ => None,
        }
    }

    /// The game that is over, if there is one whose best line is of interest.
    pub(super) fn finished_game(&self) -> Option<&Playthrough> {
        let is_cashed_in = |game: &Playthrough| {
            game.game().is_for_money() && self.dead_end().is_some_and(DeadEnd::is_proved)
        };
        let on_table = self.playthrough().filter(|game| game.position().is_won() || is_cashed_in(game));
        // A deal that has been begun afresh is not over, and nothing may be told of its hidden cards.
        let start = self.playthrough().map(|game| game.position_after(0));
        let given_up = self
            .just_given_up()
            .filter(|game| game.game().is_for_money() && Some(game.position_after(0)) != start);
        on_table.or(given_up).filter(|game| !game.position_after(0).has_unknown_cards())
    }

    /// Whether a game is over whose best line has not been searched for.
    pub(super) fn needs_best_line(&self) -> bool {
        self.finished_game()
            .is_some_and(|game| self.best_line_cache.searched != Some((game.id(), goal_of(game))))
    }

    /// Takes in what the search for the finished game's best line `found`, if anything.
    pub(super) fn take_best_line(&mut self, found: Option<FoundLine>) {
        let searched = self.finished_game().map(|game| (game.id(), goal_of(game)));
        self.best_line_cache = BestLineCache { searched, found, best: None };
        self.compare_with_best_line();
    }

    /// Brings the best line up to date, after anything that may have ended the game or carried it on.
    pub(super) fn compare_with_best_line(&mut self) {
        let found = self.best_line_cache.found.as_ref().filter(|_| !self.needs_best_line());
        self.best_line_cache.best =
            self.finished_game().zip(found).and_then(|(game, found)| BestLine::new(game, found));
    }

    /// Opens the walkthrough of the best line, if that beats the player's own.
    pub(super) fn open_walkthrough(&mut self) {
        if self.needs_best_line() {
            return self.reject(Rejection::BestLineNotReady);
        }
        let Some(best) = self.best_line().filter(|best| best.is_better()).cloned() else {
            return self.reject(Rejection::NoBestLine);
        };
        // A game that was not won can be taken back, and played again as the line shows.
        if !self.is_won() && self.just_given_up().is_none() {
            self.add_aid(Aid::Coach);
        }
        self.set_lesson(Some(Lesson::Walkthrough(Box::new(Walkthrough::new(best, 0)))));
    }

    /// Carries out an action in a walkthrough that has so many moves `shown`.
    pub(super) fn act_in_walkthrough(&mut self, action: Action, shown: usize) {
        match action {
            Action::Undo => self.show_moves(shown.saturating_sub(1)),
            Action::Redo | Action::Solution | Action::Follow | Action::BestLine => self.show_moves(shown + 1),
            Action::Restart => self.show_moves(0),
            _ => self.reject(Rejection::InLesson),
        }
    }
}
