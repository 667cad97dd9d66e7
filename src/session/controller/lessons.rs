//! Opening and closing lessons, and the actions within them.

use super::{Autoplay, Session};
use crate::coach::Review;
use crate::coach::analysis::Judgement;
use crate::notation::named_moves;
use crate::rules::{Game, Move};
use crate::session::action::Action;
use crate::session::aid::Aid;
use crate::session::guide::Guide;
use crate::session::lesson::{Attempt, AttemptState, Lesson, LessonOutput, PostMortem, Walkthrough};
use crate::session::notice::Rejection;
use crate::session::playthrough::Playthrough;

/// Going over a game.
impl Session {
    /// The game that is being gone over, from [`Action::Analyse`] or [`go_over`](Self::go_over) until
    /// [`Action::Cancel`]. Meanwhile [`view`](Self::view) gives its cards, and no move can be made.
    pub fn post_mortem(&self) -> Option<&PostMortem> {
        match &self.lesson {
            Some(Lesson::PostMortem(post_mortem)) => Some(post_mortem),
            _ => None,
        }
    }

    /// Opens the post-mortem of a [past game](crate::session::PastGame::playthrough).
    pub fn go_over(&mut self, past: Playthrough) {
        self.set_lesson(Some(Lesson::PostMortem(Box::new(PostMortem::new(past, false)))));
    }

    /// The game that was given up for the one on the table, until that has a move. [`Action::Analyse`] then opens it.
    pub fn just_given_up(&self) -> Option<&Playthrough> {
        self.given_up
            .as_ref()
            .filter(|_| self.playthrough().is_some_and(|playthrough| !playthrough.is_begun()))
    }

    /// Has the post-mortem or the walkthrough show the position after so many moves, or the last.
    pub fn show_moves(&mut self, moves: usize) {
        if let Some(Lesson::Walkthrough(walkthrough)) = &mut self.lesson {
            **walkthrough = Walkthrough::new(walkthrough.best().clone(), moves);
            return self.move_cards();
        }
        self.change_post_mortem(|post_mortem| post_mortem.show(moves));
    }

    /// The rest of the better plan that [`Action::TryAgain`] leads through, for as long as the player keeps to it.
    pub fn guided_moves(&self) -> &[Move] {
        match self.playthrough() {
            Some(playthrough) if self.lesson.is_none() => self.guide.moves_left(&playthrough.view()),
            _ => &[],
        }
    }

    /// Opens the post-mortem of the game on the table, or of the one that was just given up for it.
    pub(super) fn open_post_mortem(&mut self) {
        if let Some(given_up) = self.just_given_up().cloned() {
            return self.go_over(given_up);
        }
        let Some(playthrough) = self.playthrough().cloned() else { return self.reject(Rejection::NoGame) };
        self.set_lesson(Some(Lesson::PostMortem(Box::new(PostMortem::new(playthrough, true)))));
        if self.dead_end().is_some() {
            self.keep_dead_game();
        }
    }

    /// Stores the result of the game on the table, which has no way on, before any move of it is taken back. A later
    /// win takes its place.
    fn keep_dead_game(&mut self) {
        if let Some(playthrough) = self.playthrough.as_ref().filter(|playthrough| playthrough.is_at_stake()) {
            self.archive.save_result(playthrough, self.host.unix_ms());
        }
    }

    /// Changes the post-mortem, if one is open, and notes whether that has moved its cards.
    fn change_post_mortem(&mut self, change: impl FnOnce(&mut PostMortem)) {
        let Some(Lesson::PostMortem(post_mortem)) = &mut self.lesson else { return };
        let shown = post_mortem.moves_shown();
        change(post_mortem);
        if post_mortem.moves_shown() != shown {
            self.move_cards();
        }
    }

    /// Carries out an action in this post-mortem. Those that have no meaning there are turned down.
    fn act_in_post_mortem(&mut self, action: Action, post_mortem: &PostMortem) {
        let shown = post_mortem.moves_shown();
        match action {
            Action::Undo => self.show_moves(shown.saturating_sub(1)),
            Action::Redo => self.show_moves(shown + 1),
            Action::NextMistake if post_mortem.mistakes().is_empty() => self.reject(Rejection::NoMistake),
            Action::NextMistake => self.change_post_mortem(PostMortem::show_next_mistake),
            Action::Stop => self.change_post_mortem(PostMortem::stop),
            Action::TryAgain => {
                let guide =
                    post_mortem.mistake().map(|mistake| Guide::new(mistake.position(), mistake.better()));
                self.play_on_from(post_mortem, shown);
                self.guide = guide.unwrap_or_default();
            }
            Action::GoBack => self.go_back_in(post_mortem),
            Action::Review => self.change_post_mortem(PostMortem::ask_for_review),
            Action::Analyse => {}
            _ => self.reject(Rejection::InLesson),
        }
    }

    /// Plays on from the last position that the review found winnable, led by its winning line.
    fn go_back_in(&mut self, post_mortem: &PostMortem) {
        let Some((moves, line)) = post_mortem.review().and_then(Review::way_back_with_line) else {
            return self.reject(Rejection::NoWayBack);
        };
        self.play_on_from(post_mortem, moves);
        if self.playthrough().map(Playthrough::position)
            == Some(post_mortem.playthrough().position_after(moves))
        {
            self.suggest_win(line.to_vec());
        }
    }

    /// Closes a post-mortem, and puts its game on the table as it stood after so many moves. A past game is practice.
    fn play_on_from(&mut self, post_mortem: &PostMortem, moves: usize) {
        self.set_lesson(None);
        if post_mortem.is_on_table() {
            self.rewind(moves);
        } else {
            self.start(post_mortem.playthrough().practice_from(moves));
        }
    }

    /// Takes in the judgement of a stretch, and keeps the analysis once that was the last.
    fn take_judgement(&mut self, judgement: Judgement) {
        self.change_post_mortem(|post_mortem| post_mortem.take_judgement(judgement));
        if self.post_mortem().is_some_and(|post_mortem| post_mortem.is_on_table() && post_mortem.is_dead()) {
            self.keep_dead_game();
        }
        if let Some(Lesson::PostMortem(post_mortem)) = &self.lesson
            && let Some(analysis) = post_mortem.analysis()
        {
            self.archive.keep_analysis(post_mortem.playthrough(), analysis, self.host.unix_ms());
        }
    }

    /// Notes that the game on the table has had this help, if it is the one that is gone over and may yet be won.
    fn add_aid_of_post_mortem(&mut self, aid: Aid) {
        if self.post_mortem().is_some_and(PostMortem::is_on_table) && !self.is_won() {
            self.add_aid(aid);
        }
    }
}

/// Puzzles.
impl Session {
    /// The puzzle that is being solved, from [`Action::Puzzle`] until [`Action::Cancel`]. Meanwhile
    /// [`view`](Self::view) gives its cards, and the hand and [`answer`](Self::answer) move them.
    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.lesson {
            Some(Lesson::Puzzle(attempt)) => Some(attempt),
            _ => None,
        }
    }

    /// Tries a move in the puzzle. A [`job`](Self::job) then judges it.
    ///
    /// # Errors
    /// If the move is not made. The reason is also the [`notice`](Self::notice).
    pub fn answer(&mut self, mv: Move) -> Result<(), Rejection> {
        let outcome = match &mut self.lesson {
            Some(Lesson::Puzzle(attempt)) if attempt.takes_move() => {
                attempt.play(mv).map_err(Rejection::from)
            }
            Some(Lesson::PostMortem(_) | Lesson::Walkthrough(_) | Lesson::Following(..)) => {
                Err(Rejection::InLesson)
            }
            _ => Err(Rejection::NoPuzzleOpen),
        };
        match &outcome {
            Ok(()) => self.begin_lesson_step(),
            Err(rejection) => self.reject(rejection.clone()),
        }
        outcome
    }

    /// Opens one of the player's own mistakes that has not been put in this session, or else has a puzzle made.
    pub(super) fn open_puzzle(&mut self) {
        let Some(game) = self.view().map(|view| view.game().clone()) else {
            return self.reject(Rejection::NoGame);
        };
        let own = self.archive.own_puzzle(&game, |puzzle| !self.puzzles_put.contains(puzzle));
        let lesson = match own {
            Some((puzzle, name)) => {
                self.puzzles_put.push(puzzle.clone());
                Lesson::Puzzle(Box::new(Attempt::new(puzzle, Some(name))))
            }
            None => Lesson::NewPuzzle(game, self.host.random()),
        };
        self.set_lesson(Some(lesson));
    }

    /// Carries out an action while a puzzle is open or being made.
    fn act_in_puzzle(&mut self, action: Action) {
        let Some(Lesson::Puzzle(attempt)) = &mut self.lesson else { return };
        match action {
            Action::Undo | Action::Restart => attempt.reset(AttemptState::Fresh),
            Action::Hint | Action::Solution => attempt.reset(AttemptState::Revealed),
            _ => return self.reject(Rejection::InLesson),
        }
        self.begin_lesson_step();
    }

    /// Takes in what was found for the puzzle of this game.
    fn take_puzzle_output(&mut self, game: &Game, output: LessonOutput) {
        match (output, &mut self.lesson) {
            (LessonOutput::Answer(answer), Some(Lesson::Puzzle(attempt))) => {
                attempt.take_answer(answer);
                if let Some(name) = attempt.solved_in() {
                    self.archive.mark_as_solved(name, attempt.puzzle(), self.host.unix_ms());
                }
                self.move_cards();
            }
            (LessonOutput::Puzzle(Some(stored)), _) => match stored.read(game) {
                Ok(puzzle) => self.set_lesson(Some(Lesson::Puzzle(Box::new(Attempt::new(puzzle, None))))),
                Err(_) => self.drop_lesson_job(Rejection::SearchFailed),
            },
            _ => self.drop_lesson_job(Rejection::NoPuzzle),
        }
    }
}

/// What all kinds of lesson share.
impl Session {
    /// Carries out an action while a lesson is open.
    pub(super) fn act_in_lesson(&mut self, action: Action) {
        match (action, self.post_mortem().cloned()) {
            _ if self.followed().is_some() => self.act_in_followed(action),
            (Action::Cancel, _) => self.set_lesson(None),
            (Action::Puzzle, _) => self.open_puzzle(),
            (_, Some(post_mortem)) => self.act_in_post_mortem(action, &post_mortem),
            (_, None) => match self.walkthrough() {
                Some(walkthrough) => self.act_in_walkthrough(action, walkthrough.moves_shown()),
                None => self.act_in_puzzle(action),
            },
        }
    }

    /// Takes in the result of a lesson's job.
    pub(super) fn take_lesson_output(&mut self, output: LessonOutput) {
        let game = match &self.lesson {
            Some(Lesson::NewPuzzle(game, _)) => game.clone(),
            lesson => match lesson.as_ref().and_then(Lesson::view) {
                Some(view) => view.game().clone(),
                None => return,
            },
        };
        let parse = |names: &[String]| named_moves(game.deck(), names);
        self.lesson_step = self.lesson_step.wrapping_add(1);
        match output {
            LessonOutput::Sketches(sketches) => {
                let sketches = sketches.iter().map(|sketch| sketch.map(&parse)).collect();
                self.change_post_mortem(|post_mortem| post_mortem.take_sketches(sketches));
                self.add_aid_of_post_mortem(Aid::Hint);
            }
            LessonOutput::Judgement(judgement) => self.take_judgement(judgement.map(&parse)),
            LessonOutput::Hindsight(last_won, first_lost, foresight) => {
                let last_won = last_won.map(|(moves, line)| (moves, parse(&line)));
                self.change_post_mortem(|post_mortem| {
                    let review = Review::new(post_mortem.playthrough().moves().len(), last_won, first_lost);
                    post_mortem.take_hindsight(review, foresight);
                });
                self.add_aid_of_post_mortem(Aid::Coach);
            }
            LessonOutput::Route(route) => self.take_route(Some(route)),
            LessonOutput::Puzzle(_) | LessonOutput::Answer(_) => self.take_puzzle_output(&game, output),
        }
    }

    /// Gives up on a lesson's job, and tells the player why.
    pub(super) fn drop_lesson_job(&mut self, rejection: Rejection) {
        match &mut self.lesson {
            Some(Lesson::PostMortem(post_mortem)) => post_mortem.stop(),
            Some(Lesson::Puzzle(attempt)) => attempt.reset(AttemptState::Fresh),
            Some(Lesson::Following(..)) => self.take_route(None),
            Some(Lesson::NewPuzzle(..) | Lesson::Walkthrough(_)) | None => self.set_lesson(None),
        }
        self.move_cards();
        self.reject(rejection);
    }

    /// Opens a lesson, or with `None` closes the open one. The time until now counts only if none was open.
    pub(super) fn set_lesson(&mut self, lesson: Option<Lesson>) {
        if lesson.is_none() && self.lesson.is_none() {
            return;
        }
        self.save_time();
        self.cancel_request();
        self.autoplay = Autoplay::Off;
        self.unconfirmed_game = None;
        self.suggestion = None;
        self.lesson = lesson;
        self.begin_lesson_step();
    }

    /// Notes that a lesson's cards have moved, and that any job for it is no longer wanted.
    pub(super) fn begin_lesson_step(&mut self) {
        self.lesson_step = self.lesson_step.wrapping_add(1);
        self.move_cards();
    }

    /// Notes that other cards are on show, though the game on the table is as it was.
    fn move_cards(&mut self) {
        self.held = None;
        self.notice = None;
        self.revision = self.revision.wrapping_add(1);
    }
}
