//! Making the player's moves, and carrying out the other actions.

use super::{Autoplay, Session};
use crate::cards::Card;
use crate::rules::{Move, MoveEffect};
use crate::session::action::Action;
use crate::session::aid::Aid;
use crate::session::findings::{Findings, Suggestion};
use crate::session::guide::Guide;
use crate::session::notice::{Notice, Rejection, Waiting};
use crate::session::playthrough::{Mover, Playthrough};
use crate::solve::Verdict;

impl Session {
    /// Makes the player's move, saves the game, and says what the move did. Moves that follow by themselves
    /// are left to [`autoplay_step`](Self::autoplay_step).
    ///
    /// # Errors
    /// If the move is not made. In a game, the reason is also the [`notice`](Self::notice).
    pub fn play(&mut self, mv: Move) -> Result<MoveEffect, Rejection> {
        if self.is_in_lesson() {
            self.reject(Rejection::InLesson);
            return Err(Rejection::InLesson);
        }
        self.autoplay = Autoplay::Off;
        self.make_move(Mover::Player, mv)?;
        // A safe card that went home by itself would lead away from a better plan.
        self.autoplay = self.autoplay_after(mv, self.settings.auto_home() && self.guided_moves().is_empty());
        self.playthrough().and_then(Playthrough::last_effect).ok_or(Rejection::NoGame)
    }

    /// The same for a move that shows unknown cards, given their `names` as
    /// [`Position::play_naming`](crate::Position::play_naming) takes them.
    ///
    /// # Errors
    /// If the move is not made. In a game, the reason is also the [`notice`](Self::notice).
    pub fn play_naming(&mut self, mv: Move, names: &[Card]) -> Result<MoveEffect, Rejection> {
        if let Some(playthrough) =
            self.playthrough.as_mut().filter(|_| self.lesson.is_none() && !names.is_empty())
            && let Err(refusal) = playthrough.learn(mv, names)
        {
            self.reject(refusal.clone().into());
            return Err(refusal.into());
        }
        self.play(mv)
    }

    /// Does what the player asks, or begins to if it takes a [`job`](Self::job). The answer, or the reason
    /// why it cannot be done, becomes the [`notice`](Self::notice). Held cards stay in the hand unless the
    /// cards on the table change.
    pub fn act(&mut self, action: Action) {
        if self.is_in_lesson() {
            self.notice = None;
            return self.act_in_lesson(action);
        }
        // Whatever the action is, it stops autoplay and turns down what was on offer.
        let was_watching = std::mem::take(&mut self.autoplay) == Autoplay::Expert;
        let unconfirmed_game = self.unconfirmed_game.take();
        let suggestion =
            self.suggestion.take().or(self.guided_moves().first().copied().map(Suggestion::Solution));
        self.notice = None;
        match action {
            // With no game to go back to, the search for a first deal goes on.
            Action::Cancel if self.playthrough.is_none() => {}
            Action::Cancel => self.cancel(),
            Action::Accept => {
                if let Some(new_game) = unconfirmed_game {
                    self.launch(new_game);
                }
            }
            Action::Analyse => self.open_post_mortem(),
            Action::Puzzle => self.open_puzzle(),
            Action::BestLine => self.open_walkthrough(),
            Action::NextMistake | Action::TryAgain | Action::Stop => self.reject(Rejection::NoPostMortem),
            Action::Undo => _ = self.change_history(|game| game.undo().is_some(), Rejection::NothingToUndo),
            Action::Redo => _ = self.change_history(|game| game.redo().is_some(), Rejection::NothingToRedo),
            Action::Restart => _ = self.change_history(Playthrough::restart, Rejection::AlreadyAtStart),
            Action::GoBack => self.go_back(),
            Action::Review => self.ask_coach(Waiting::Review),
            _ if self.is_won() => self.reject(Rejection::GameWon),
            Action::Follow => {
                if let Some(suggestion) = suggestion {
                    self.follow(suggestion);
                }
            }
            Action::Hint => self.ask_coach(Waiting::Hint),
            Action::Verdict => self.ask_coach(Waiting::Verdict),
            Action::Solution => self.ask_coach(Waiting::Solution),
            Action::Finish => self.finish_now(),
            Action::Watch if was_watching => {}
            Action::Watch => self.start_expert(),
        }
    }

    /// Makes a move that was suggested, and says whether it was made.
    pub(super) fn follow(&mut self, suggestion: Suggestion) -> bool {
        let mv = suggestion.suggested_move();
        // A safe card that went home by itself would lead away from the solution's line.
        let sends_safe_cards = matches!(suggestion, Suggestion::Hint(_)) && self.settings.auto_home();
        let is_made = self.make_move(Mover::Player, mv).is_ok();
        if is_made {
            self.autoplay = self.autoplay_after(mv, sends_safe_cards);
        }
        is_made
    }

    /// Makes a move, stores the result of a win and saves; or tells the player why not.
    pub(super) fn make_move(&mut self, mover: Mover, mv: Move) -> Result<(), Rejection> {
        self.update_clock();
        let playthrough = self.playthrough.as_mut().ok_or(Rejection::NoGame)?;
        let was_won = playthrough.was_won();
        let mv = playthrough.view().without_needless_count(mv);
        let played = if playthrough.position().is_won() {
            Err(Rejection::GameWon)
        } else {
            playthrough.play_as(mover, mv).map_err(Rejection::from)
        };
        if let Err(rejection) = played {
            self.reject(rejection.clone());
            return Err(rejection);
        }
        // The result is written first, so that no save is ever won without one.
        let is_first_win = playthrough.was_won() && !was_won;
        if is_first_win {
            self.archive.save_result(playthrough, self.host.unix_ms());
        }
        let findings = std::mem::take(&mut self.findings).after(mv);
        self.begin_revision(findings);
        self.first_won_in = is_first_win.then_some(self.revision);
        self.save_move()
    }

    /// Moves through the game's history by a `change` that says whether it could, or else gives the `rejection`.
    /// Says whether the change was made.
    fn change_history(
        &mut self,
        change: impl FnOnce(&mut Playthrough) -> bool,
        rejection: Rejection,
    ) -> bool {
        self.update_clock();
        if !self.playthrough.as_mut().is_some_and(change) {
            self.reject(rejection);
            return false;
        }
        self.begin_revision(Findings::default());
        self.save_move().is_ok()
    }

    /// Goes back to the last position that the review found winnable, and suggests the move that wins.
    fn go_back(&mut self) {
        let Some((moves, line)) = self.review().and_then(|review| review.way_back_with_line()) else {
            self.reject(Rejection::NoWayBack);
            return;
        };
        let line = line.to_vec();
        if self.rewind(moves) {
            self.suggest_win(line);
        }
    }

    /// Takes moves back until only so many are left, and says whether that stands.
    pub(super) fn rewind(&mut self, moves: usize) -> bool {
        let rewind = |playthrough: &mut Playthrough| {
            playthrough.rewind(moves);
            true
        };
        self.change_history(rewind, Rejection::NoWayBack)
    }

    /// Suggests the first move of a winning `line` from the position that the player has gone back to.
    pub(super) fn suggest_win(&mut self, line: Vec<Move>) {
        if let Some(&mv) = line.first()
            && let Some(playthrough) = self.playthrough()
            && let Some(details) = playthrough.view().details(mv)
        {
            let before_move = playthrough.moves().len() + 1;
            self.notice = Some(Notice::WentBack { before_move, winning_move: details });
            self.suggestion = Some(Suggestion::Solution(mv));
        }
        self.findings.set_verdict(Verdict::Winnable, line);
    }

    /// Stops waiting, puts the review away, and stops leading through a better plan.
    fn cancel(&mut self) {
        self.cancel_request();
        self.guide = Guide::default();
    }

    /// Lets the expert play on.
    fn start_expert(&mut self) {
        self.cancel_request();
        // That it finds no move would be a hint too. The game is the expert's once it has moved.
        self.add_aid(Aid::Hint);
        self.autoplay = Autoplay::Expert;
    }

    /// Notes that the game has had this help, and saves that.
    pub(super) fn add_aid(&mut self, aid: Aid) {
        if self.playthrough.as_mut().is_some_and(|playthrough| playthrough.add_aid(aid)) {
            self.save();
        }
    }
}
