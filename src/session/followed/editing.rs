//! Copying a game in progress from the other table: a place, and then its cards.

use super::{FollowedGame, Mode};
use crate::rules::{Notes, Place, Refusal, RefusalReason};
use crate::session::notice::Rejection;

impl FollowedGame {
    /// Starts to edit the table as it stands, until [`play_on`](Self::play_on). [`point_at`](Self::point_at) chooses
    /// a place, and [`name`](Self::name) lays a card there. All the cards that are not placed count as the stock.
    ///
    /// Once anything has changed, this is the game's first position.
    ///
    /// # Errors
    /// While a move waits for the name of a card.
    pub fn edit(&mut self) -> Result<(), Rejection> {
        if !self.can_edit() {
            return Err(Rejection::QuestionOpen);
        }
        self.typed.clear();
        self.mode = Mode::Editing(Place::Pile(0));
        Ok(())
    }

    /// Whether [`edit`](Self::edit) would be allowed now.
    pub fn can_edit(&self) -> bool {
        self.pending.is_none()
    }

    /// Takes the last card off the place that is being edited. A pile's only face-up card is turned face down.
    ///
    /// # Errors
    /// If no place is being edited, or it shows no card.
    pub fn remove_card(&mut self) -> Result<(), Rejection> {
        let place = self.edited_place()?;
        self.edit_notes(|notes| notes.take(place))
    }

    /// Puts one more unknown card under the pile or the waste that is being edited, or takes one away. At the stock,
    /// it counts the passes.
    ///
    /// # Errors
    /// If no place is being edited, or its count cannot change that way.
    pub fn change_count(&mut self, is_more: bool) -> Result<(), Rejection> {
        let place = self.edited_place()?;
        self.edit_notes(
            |notes| if is_more { notes.count_one_more(place) } else { notes.count_one_fewer(place) },
        )
    }

    /// Ends editing, or gives up a correction.
    ///
    /// # Errors
    /// If the cards that are left for a Spider stock are not whole rows. Editing then goes on.
    pub fn play_on(&mut self) -> Result<(), Rejection> {
        let stock = self.view().stock_len();
        let is_editing = matches!(self.mode, Mode::Editing(_));
        if is_editing && !self.game().has_waste() && !stock.is_multiple_of(self.game().piles()) {
            return Err(Rejection::StockNotRows(stock));
        }
        self.mode = Mode::Playing;
        self.positions[0] = self.notes.position().deduced();
        self.settle();
        // Changes that came to nothing cost no moves.
        if let Some(before) = self.before_change.take_if(|before| is_editing && before.shown == self.shown) {
            self.go_back_to(*before);
        }
        Ok(())
    }

    /// The notes on the position that is on show.
    pub(super) fn notes_on_show(&self) -> Notes {
        Notes::of(&self.shown)
    }

    /// Makes a `change` to the position on show, which is then the first position.
    pub(super) fn edit_notes(
        &mut self,
        change: impl FnOnce(&mut Notes) -> Result<(), RefusalReason>,
    ) -> Result<(), Rejection> {
        let mut notes = self.notes_on_show();
        change(&mut notes).map_err(|reason| Refusal::new(reason, self.game().deck().clone()))?;
        if !self.moves.is_empty() {
            self.before_change = Some(Box::new(self.clone()));
        }
        self.moves_dropped = 0;
        self.positions = vec![notes.position()];
        self.notes = Notes::of(&self.positions[0]);
        self.moves.clear();
        self.just_named.clear();
        self.directions = None;
        self.settle();
        Ok(())
    }

    /// The place that is being edited.
    fn edited_place(&self) -> Result<Place, Rejection> {
        if let Mode::Editing(place) = self.mode { Ok(place) } else { Err(Rejection::NoQuestion) }
    }
}
