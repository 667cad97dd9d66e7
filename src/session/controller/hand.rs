//! The player's hand: picking cards up and putting them down, the same in every front end.

use super::Session;
use crate::rules::{Move, Place, Refusal, RefusalReason};
use crate::session::action::Action;
use crate::session::lesson::Attempt;
use crate::session::notice::{Notice, Rejection};
use crate::session::selection::Selection;
use crate::session::spotlight::Spotlight;

impl Session {
    /// The cards that the player holds. The hand is empty again whenever the cards on the table change.
    pub fn held(&self) -> Option<Selection> {
        self.held
    }

    /// What the [`notice`](Self::notice) is about, if it is a refusal that can point at cards or at a place.
    pub fn refused(&self) -> Option<Spotlight> {
        let Some(Notice::Rejected(Rejection::Refused(refusal))) = &self.notice else { return None };
        match refusal.reason() {
            RefusalReason::EmptyPileBlocksDeal(pile) => Some(Spotlight::on(Place::Pile(pile))),
            _ => self.refused,
        }
    }

    /// Picks up the top `count` cards of a place, or with `None` as many as will fit. At the stock, it deals.
    /// If the cards cannot move, the [`notice`](Self::notice) says why. While a followed game has a question, this
    /// [points at](crate::session::FollowedGame::point_at) the card.
    pub fn pick_up(&mut self, place: Place, count: Option<usize>) {
        self.held = None;
        self.interrupt();
        if self.followed().is_some_and(|followed| followed.question().is_some()) {
            self.change_followed(|followed| followed.point_at(place, count.unwrap_or(1)));
            return;
        }
        let Some(view) = self.view().filter(|_| self.takes_move()) else { return };
        if place == Place::Stock {
            // A refusal is told as the notice.
            self.play_by_hand(Move::Deal);
            return;
        }
        match Selection::new(&view, place, count) {
            Ok(selection) => self.held = Some(selection),
            Err(refusal) => self.refuse(refusal, Spotlight::new(place, count.unwrap_or(1), place)),
        }
    }

    /// Puts the held cards down at `target`, or with `None` in [the best place](Selection::best_move). Says
    /// whether they moved; if not, the [`notice`](Self::notice) says why. Either way the hand is then empty.
    pub fn put_down(&mut self, target: Option<Place>) -> bool {
        let Some((held, view)) = self.held.take().zip(self.view()) else { return false };
        let tried = Spotlight::new(held.place(), held.count(&view), target.unwrap_or(held.place()));
        let chosen = match target {
            Some(target) => held.move_to(&view, target),
            None if matches!(held.place(), Place::Foundation(_)) => {
                self.reject(Rejection::TakeBackNeedsPile);
                return false;
            }
            None => held.best_move(&view),
        };
        match chosen {
            Ok(mv) => self.play_by_hand(mv),
            Err(refusal) => {
                self.refuse(refusal, tried);
                false
            }
        }
    }

    /// Leaves the held cards where they lie.
    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// Holds `change` more cards of the same place, or fewer, if they can move together. Says whether it could.
    pub fn adjust_held(&mut self, change: isize) -> bool {
        let Some((held, view)) = self.held.zip(self.view()) else { return false };
        let Some(count) = held.count(&view).checked_add_signed(change) else { return false };
        let Ok(selection) = Selection::new(&view, held.place(), Some(count)) else { return false };
        self.held = Some(selection);
        true
    }

    /// Answers the key that names a place: it picks up there, or puts the held cards down there. Naming the
    /// place of the held cards again lets go of one card after another.
    pub fn name_place(&mut self, place: Place) {
        let Some((held, view)) = self.held.zip(self.view()) else {
            self.pick_up(place, None);
            return;
        };
        match held.count(&view) {
            _ if held.place() != place => _ = self.put_down(Some(place)),
            0 | 1 => self.let_go(),
            count => self.pick_up(place, Some(count - 1)),
        }
    }

    /// Answers Enter on a card, `depth` cards from the top of a place: it picks up from there, or puts the held
    /// cards down there. On the held cards themselves, it puts them in the best place. The stock takes no cards,
    /// so it deals only if the hand is empty.
    pub fn activate(&mut self, place: Place, depth: usize) {
        match self.held {
            None => {
                self.pick_up(place, Some(depth));
                // Where the top card does not fit, it stands for as many as do, so that a run need not be climbed.
                self.held = self.held.map(|held| if depth == 1 { held.or_as_many_as_fit() } else { held });
            }
            Some(held) if held.place() == place => _ = self.put_down(None),
            Some(_) => _ = self.put_down(Some(place)),
        }
    }

    /// Answers a click while cards are held: it puts them down, unless `place` is their own or the stock.
    /// Says whether it tried. If not, the click is free to [pick up](Self::pick_up).
    pub fn drop_on(&mut self, place: Place) -> bool {
        let is_target = self.held.is_some_and(|held| held.place() != place) && place != Place::Stock;
        if is_target {
            self.put_down(Some(place));
        }
        is_target
    }

    /// Cancels whatever is under way or on offer, as reaching for the cards does. Unlike [`Action::Cancel`], it leaves
    /// a lesson open, and goes on leading through a better plan.
    pub fn interrupt(&mut self) {
        if self.is_in_lesson() {
            self.notice = None;
            return;
        }
        let guide = std::mem::take(&mut self.guide);
        self.act(Action::Cancel);
        self.guide = guide;
    }

    /// Tells the player why the move that was `tried` is refused.
    fn refuse(&mut self, refusal: Refusal, tried: Spotlight) {
        self.reject(refusal.into());
        self.refused = Some(tried);
    }

    /// Whether the cards on show may be moved.
    fn takes_move(&self) -> bool {
        match self.followed() {
            Some(followed) => !followed.is_won(),
            None if self.is_in_lesson() => self.attempt().is_some_and(Attempt::takes_move),
            None => !self.is_won(),
        }
    }

    /// Makes a move in the game, the followed game or the puzzle, and says whether it was made.
    fn play_by_hand(&mut self, mv: Move) -> bool {
        match self.followed() {
            Some(_) => self.change_followed(|followed| followed.play(mv, &[])),
            None if self.is_in_lesson() => self.answer(mv).is_ok(),
            None => self.play(mv).is_ok(),
        }
    }
}
