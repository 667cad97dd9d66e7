//! What a player can do at the table.

use serde::Deserialize;

use super::{Insight, Motion, Outlook, Sitting, Tone, Topic, Wish};
use crate::rules::Move;
use crate::table::play::Turn;
use crate::table::{Aid, Table, move_in_words};

/// Something that a player asks for, besides a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Take a move back.
    Undo,
    /// Make it again.
    Redo,
    /// Start the same deal again.
    Restart,
    /// Point out the fair player's move.
    Hint,
    /// Make the move that is pointed out.
    Follow,
    /// Say whether the game can be won.
    Verdict,
    /// Find the move that lost it.
    Review,
    /// Go back to the last position that the review found winnable.
    GoBack,
    /// Make the next move of a win.
    Solution,
    /// Make the obvious moves that end the game, all at once.
    Finish,
    /// Let the expert play, or stop it.
    Watch,
    /// Give this game up for the one that was offered.
    Accept,
    /// Stop the expert, a search or an offer, and drop any advice.
    Cancel,
}

impl Sitting {
    /// Makes the player's move, or tells why not. Says whether it was made.
    pub fn play(&mut self, mv: Move) -> bool {
        let is_made = self.take_turn((mv, false));
        self.motion = if is_made { self.motion_after(mv, true) } else { Motion::Still };
        is_made
    }

    /// The same for a move that was chosen by hand, or the reason why none could be.
    pub fn try_play(&mut self, chosen: Result<Move, String>) -> bool {
        chosen.map_err(|reason| self.refuse(reason)).is_ok_and(|mv| self.play(mv))
    }

    /// Does what the player asks, or begins to.
    pub fn act(&mut self, action: Action) {
        let was_watching = std::mem::replace(&mut self.motion, Motion::Still) == Motion::Expert;
        let (offered, advice) = (self.offered.take(), self.insight.advice.take());
        self.notice = None;
        match action {
            Action::Cancel if self.table.is_none() => {}
            Action::Cancel => self.drop_wish(),
            Action::Accept => offered.into_iter().for_each(|next| self.start(next)),
            Action::Undo => self.travel(|table| table.undo().is_some(), "there is no move to undo"),
            Action::Redo => self.travel(|table| table.redo().is_some(), "there is no move to redo"),
            Action::Restart => self.travel(Table::restart, "the game is at its start"),
            Action::GoBack => self.go_back(),
            Action::Review => self.wish_for(Wish::Know(Topic::Review)),
            _ if self.victory().is_some() => self.refuse("the game is won"),
            Action::Follow => advice.into_iter().for_each(|(mv, is_solution)| self.follow(mv, is_solution)),
            Action::Hint => self.wish_for(Wish::Know(Topic::Hint)),
            Action::Verdict => self.wish_for(Wish::Know(Topic::Verdict)),
            Action::Solution => self.wish_for(Wish::Step),
            Action::Finish => self.finish(),
            Action::Watch if was_watching => {}
            Action::Watch => self.watch(),
        }
    }

    /// Makes a move that was pointed out.
    fn follow(&mut self, mv: Move, is_solution: bool) {
        if self.take_turn((mv, false)) {
            self.motion = self.motion_after(mv, !is_solution);
        }
    }

    /// Makes the next move of the winning line, and says what it was.
    pub(super) fn step_along(&mut self, mv: Move, left: usize) {
        let words = self.table().map(|table| move_in_words(table.position(), mv)).unwrap_or_default();
        self.follow(mv, true);
        if self.victory().is_none() {
            self.insight.is_solving = true;
            self.notice =
                Some((Tone::Plain, format!("Solution (knows the hidden cards): {words}. {left} to go.")));
        }
    }

    /// Makes a move, records a win and saves. Says whether it was made.
    pub(super) fn take_turn(&mut self, turn: Turn) -> bool {
        self.wind_clock();
        let Some(table) = &mut self.table else { return false };
        let (was_won, mv) = (table.was_won, table.position().plainly(turn.0));
        let played = match table.position().is_won() {
            true => Err("the game is won".to_owned()),
            false => table.take_turn((mv, turn.1)).map_err(|refusal| refusal.to_string()),
        };
        if let Err(reason) = played {
            self.refuse(reason);
            return false;
        }
        // The result is written first, so that no save is ever won without one.
        if table.was_won && !was_won {
            self.archive.record(table, self.host.now());
        }
        let insight = std::mem::take(&mut self.insight).after(mv);
        self.turn_to(insight);
        self.keep();
        true
    }

    /// Moves through the game's history by a `change` that says whether it could, or else gives the `reason`.
    fn travel(&mut self, change: impl FnOnce(&mut Table) -> bool, reason: &str) {
        self.wind_clock();
        if self.table.as_mut().is_some_and(change) {
            self.turn_to(Insight::default());
            self.keep();
        } else {
            self.refuse(reason);
        }
    }

    /// Goes back to the last position that is known to be winnable, and points out the move that wins.
    fn go_back(&mut self) {
        let review = self.review().filter(|review| review.way_back().is_some());
        let Some((moves, line)) =
            review.and_then(|review| review.last_won()).map(|(at, line)| (at, line.to_vec()))
        else {
            return self.refuse("no review has found a position to go back to");
        };
        self.travel(|table| table.rewind(moves), "the game is there already");
        if let Some((table, &mv)) = self.table.as_ref().zip(line.first()) {
            let (number, words) = (moves + 1, move_in_words(table.position(), mv));
            self.notice =
                Some((Tone::Good, format!("Back before move {number}. This keeps the win: {words}.")));
            self.insight.advice = Some((mv, true));
        }
        self.insight.outlook = Some(Outlook::Winnable(line.into()));
    }

    /// Lets the expert play on.
    fn watch(&mut self) {
        self.drop_wish();
        self.note(Aid::Expert);
        self.motion = Motion::Expert;
    }

    /// Notes that the game has had this help, and saves that.
    pub(super) fn note(&mut self, aid: Aid) {
        if self.table.as_mut().is_some_and(|table| table.aids.insert(aid)) {
            self.keep();
        }
    }
}
