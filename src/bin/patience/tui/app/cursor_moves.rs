//! How the cursor moves over the board, and what it does to the card under it.

use patience::Place;
use patience::session::Selection;

use super::App;
use crate::tui::pointer::Cursor;

impl App {
    /// Picks up the card under the cursor, or puts the held cards down there. With no cursor, held cards go
    /// to the best place; and with neither, the cursor appears.
    pub(super) fn activate_cursor(&mut self) {
        let was_holding = self.session.held().is_some();
        match self.cursor {
            Some(cursor) => self.session.activate(cursor.place(), cursor.depth()),
            None if was_holding => {
                self.session.put_down(None);
            }
            None => self.cursor = Some(Cursor::START),
        }
        if was_holding {
            self.reset_pointers();
        }
    }

    /// Moves the cursor one place to the right, or with -1 to the left. It wraps round at the ends.
    pub(super) fn move_cursor_sideways(&mut self, step: isize) {
        self.cursor = match self.cursor_or_held() {
            Some(from) => self.layout().place_beside(from.place(), step).map(Cursor::on_top_of),
            None => Some(Cursor::START),
        };
    }

    /// Moves the cursor one card up the screen, or with -1 down. On held cards, it takes one more or one
    /// fewer. Where no more cards can move together, it crosses between the piles and the top row.
    pub(super) fn move_cursor_up(&mut self, step: isize) {
        let held_place = self.session.held().map(Selection::place);
        let from = self.cursor_or_held();
        if from.is_some_and(|from| held_place == Some(from.place())) && self.session.adjust_held(step) {
            return;
        }
        let Some(view) = self.session.view() else { return };
        let Some(from) = from else {
            self.cursor = Some(Cursor::START);
            return;
        };
        let place = from.place();
        let is_pile = matches!(place, Place::Pile(_));
        let depth = from.depth().saturating_add_signed(step);
        self.cursor = if is_pile && depth == 0 {
            // Nothing lies below the top card of a pile.
            Some(Cursor::on_top_of(place))
        } else if is_pile && held_place.is_none() && depth <= view.movable_at(place) {
            Some(Cursor::new(place, depth))
        } else {
            self.layout().nearest_in_other_row(place).map(Cursor::on_top_of)
        };
    }

    /// Moves the cursor to the next place that takes the held cards, and from the last to the first.
    pub(super) fn move_cursor_to_next_target(&mut self) {
        let Some(held) = self.session.held() else { return };
        let Some(view) = self.session.view() else { return };
        let targets = held.targets(&view);
        let current = targets.iter().position(|&place| self.cursor == Some(Cursor::on_top_of(place)));
        let next = current.map_or(0, |index| (index + 1) % targets.len());
        if let Some(&place) = targets.get(next) {
            self.cursor = Some(Cursor::on_top_of(place));
        }
    }

    /// Where an arrow key moves from: the cursor, or else the cards that were picked up in another way.
    fn cursor_or_held(&self) -> Option<Cursor> {
        let on_held_cards = self.session.held().map(|held| Cursor::on_top_of(held.place()));
        self.cursor.or(on_held_cards)
    }
}
