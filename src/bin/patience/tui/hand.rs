//! Where the player points, with the arrow keys or in a drag. The session holds the cards themselves.

use patience::Place;
use patience::session::{Selection, Session};
use ratatui::layout::Position;

use super::layout::Layout;

/// What the player points at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    /// The place that the arrow keys point at, and how many of its cards, once they have been used.
    cursor: Option<(Place, usize)>,
    /// Where the mouse button went down on the held cards, and where it has been dragged to.
    drag: Option<(Position, Option<Position>)>,
}

impl Hand {
    /// The place that the arrow keys point at, and how many of its cards.
    pub fn cursor(&self) -> Option<(Place, usize)> {
        self.cursor
    }

    /// Where the mouse button went down on the held cards, and where it has been dragged to.
    pub fn drag(&self) -> Option<(Position, Option<Position>)> {
        self.drag
    }

    /// Ends any drag, and brings the cursor back to the top card.
    pub fn reset(&mut self) {
        self.drag = None;
        self.cursor = self.cursor.map(|(place, _)| (place, 1));
    }

    /// Hides the cursor, as the player is moving in another way.
    pub fn hide_cursor(&mut self) {
        self.cursor = None;
    }

    /// Answers Enter: shows the cursor, picks up what it points at, or puts down there.
    pub fn enter(&mut self, session: &mut Session) {
        let was_holding = session.held().is_some();
        match self.cursor {
            Some((place, depth)) => session.activate(place, depth),
            None if was_holding => _ = session.put_down(None),
            None => self.cursor = Some((Place::Pile(0), 1)),
        }
        if was_holding {
            self.reset();
        }
    }

    /// Moves the cursor along its row, round the ends.
    pub fn step_sideways(&mut self, session: &Session, layout: &Layout, step: isize) {
        let Some(from) = self.cursor.map(|(place, _)| place).or(session.held().map(Selection::place)) else {
            return self.cursor = Some((Place::Pile(0), 1));
        };
        let row = layout.row(matches!(from, Place::Pile(_)));
        let index = row.iter().position(|&(_, place)| place == from).unwrap_or(0) as isize + step;
        self.cursor =
            row.get(index.rem_euclid(row.len().max(1) as isize) as usize).map(|&(_, place)| (place, 1));
    }

    /// Takes in one more card of a pile or one fewer, and past the ends moves to the other row.
    pub fn step_upward(&mut self, session: &mut Session, layout: &Layout, step: isize) {
        let held = session.held().map(Selection::place);
        let (from, count) = self.cursor.or(held.map(|place| (place, 1))).unwrap_or((Place::Pile(0), 0));
        let (is_pile, wanted) = (matches!(from, Place::Pile(_)), count.saturating_add_signed(step));
        if held == Some(from) && session.hold_more(step) {
            return;
        }
        let Some(view) = session.view() else { return };
        match held {
            _ if count == 0 || is_pile && wanted == 0 => self.cursor = Some((from, 1)),
            None if is_pile && wanted <= view.movable_at(from) => self.cursor = Some((from, wanted)),
            _ => {
                let x =
                    layout.row(is_pile).into_iter().find(|&(_, place)| place == from).map_or(0, |(x, _)| x);
                let nearest = layout.row(!is_pile).into_iter().min_by_key(|(other, _)| other.abs_diff(x));
                self.cursor = nearest.map(|(_, place)| (place, 1));
            }
        }
    }

    /// Moves the cursor to the next place that takes the held cards.
    pub fn step_to_target(&mut self, session: &Session) {
        let Some((held, view)) = session.held().zip(session.view()) else { return };
        let targets = held.targets(&view);
        let next =
            targets.iter().position(|&place| Some((place, 1)) == self.cursor).map_or(0, |index| index + 1);
        self.cursor = targets.get(next).or(targets.first()).map(|&place| (place, 1)).or(self.cursor);
    }

    /// Notes that the mouse button went down on the held cards, if there are any.
    pub fn press(&mut self, session: &Session, point: Position) {
        self.drag = session.held().map(|_| (point, None));
    }

    /// Notes where the mouse has been dragged to.
    pub fn drag_to(&mut self, point: Position) {
        self.drag = self.drag.map(|(from, to)| (from, (to.is_some() || point != from).then_some(point)));
    }
}
