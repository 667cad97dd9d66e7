//! The player's hand: the cards that it holds, and where it points. It never changes the cards itself.

use patience::Move;
use patience::internal::{Action, Grip, Place, Sitting};
use ratatui::layout::Position;

use super::layout::Layout;

/// What the player holds and points at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    /// The cards that are picked up.
    grip: Option<Grip>,
    /// The place that the arrow keys point at, and how many of its cards, once they have been used.
    cursor: Option<(Place, usize)>,
    /// Where the mouse button went down on the held cards, and where it has been dragged to.
    drag: Option<(Position, Option<Position>)>,
}

impl Hand {
    /// The cards that are picked up.
    pub fn grip(&self) -> Option<Grip> {
        self.grip
    }

    /// The place that the arrow keys point at, and how many of its cards.
    pub fn cursor(&self) -> Option<(Place, usize)> {
        self.cursor
    }

    /// Where the mouse button went down on the held cards, and where it has been dragged to.
    pub fn drag(&self) -> Option<(Position, Option<Position>)> {
        self.drag
    }

    /// Lets go of the cards.
    pub fn let_go(&mut self) {
        (self.grip, self.drag) = (None, None);
        self.cursor = self.cursor.map(|(place, _)| (place, 1));
    }

    /// Hides the cursor, as the player is moving in another way.
    pub fn hide_cursor(&mut self) {
        self.cursor = None;
    }

    /// Picks cards up, or tells why not. At the stock, it deals.
    pub fn pick_up(&mut self, sitting: &mut Sitting, place: Place, count: Option<usize>) {
        self.grip = None;
        sitting.act(Action::Cancel);
        match sitting.table().map(|table| Grip::new(&table.view(), place, count)) {
            _ if sitting.victory().is_some() => {}
            _ if place == Place::Stock => _ = sitting.play(Move::Deal),
            Some(Ok(grip)) => self.grip = Some(grip),
            Some(Err(reason)) => sitting.refuse(reason),
            None => {}
        }
    }

    /// Puts the held cards down there, or else in the best place, or tells why not. Says whether they moved.
    pub fn put_down(&mut self, sitting: &mut Sitting, target: Option<Place>) -> bool {
        let held = self.grip.zip(sitting.table().map(|table| table.view()));
        let chosen = held.map(|(grip, view)| grip.put_down(&view, target));
        self.let_go();
        chosen.is_some_and(|chosen| sitting.try_play(chosen))
    }

    /// Answers a place that is named by its key. Named again, a pile lets go of one card after another.
    pub fn name(&mut self, sitting: &mut Sitting, place: Place) {
        match self.grip {
            None => self.pick_up(sitting, place, None),
            Some(grip) if grip.place() == place => {
                if !self.regrip(sitting, -1) {
                    self.let_go();
                }
            }
            Some(_) => _ = self.put_down(sitting, Some(place)),
        }
    }

    /// Answers Enter: shows the cursor, picks up what it points at, or puts down there.
    pub fn enter(&mut self, sitting: &mut Sitting) {
        match (self.grip, self.cursor) {
            (None, None) => self.cursor = Some((Place::Pile(0), 1)),
            // One card stands for as many as fit, so that a run need not be climbed.
            (None, Some((place, count))) => self.pick_up(sitting, place, (count > 1).then_some(count)),
            (Some(grip), cursor) => {
                _ = self
                    .put_down(sitting, cursor.map(|(place, _)| place).filter(|&place| place != grip.place()));
            }
        }
    }

    /// Moves the cursor along its row, round the ends.
    pub fn step_sideways(&mut self, layout: &Layout, step: isize) {
        let Some(from) = self.cursor.map(|(place, _)| place).or(self.grip.map(Grip::place)) else {
            return self.cursor = Some((Place::Pile(0), 1));
        };
        let row = layout.row(matches!(from, Place::Pile(_)));
        let index = row.iter().position(|&(_, place)| place == from).unwrap_or(0) as isize + step;
        self.cursor =
            row.get(index.rem_euclid(row.len().max(1) as isize) as usize).map(|&(_, place)| (place, 1));
    }

    /// Takes in one more card of a pile or one fewer, and past the ends moves to the other row.
    pub fn step_upward(&mut self, sitting: &Sitting, layout: &Layout, step: isize) {
        let Some(view) = sitting.table().map(|table| table.view()) else { return };
        let (from, count) =
            self.cursor.or(self.grip.map(|grip| (grip.place(), 1))).unwrap_or((Place::Pile(0), 0));
        let (is_pile, wanted) = (matches!(from, Place::Pile(_)), count.saturating_add_signed(step));
        if self.grip.is_some_and(|grip| grip.place() == from) && self.regrip(sitting, step) {
            return;
        }
        match self.grip {
            _ if count == 0 || is_pile && wanted == 0 => self.cursor = Some((from, 1)),
            None if is_pile && wanted <= from.most_lifted(&view) => self.cursor = Some((from, wanted)),
            _ => {
                let x =
                    layout.row(is_pile).into_iter().find(|&(_, place)| place == from).map_or(0, |(x, _)| x);
                let nearest = layout.row(!is_pile).into_iter().min_by_key(|(other, _)| other.abs_diff(x));
                self.cursor = nearest.map(|(_, place)| (place, 1));
            }
        }
    }

    /// Moves the cursor to the next place that takes the held cards.
    pub fn step_to_target(&mut self, sitting: &Sitting) {
        let Some((grip, table)) = self.grip.zip(sitting.table()) else { return };
        let targets = grip.targets(&table.view());
        let next =
            targets.iter().position(|&place| Some((place, 1)) == self.cursor).map_or(0, |index| index + 1);
        self.cursor = targets.get(next).or(targets.first()).map(|&place| (place, 1)).or(self.cursor);
    }

    /// Notes that the mouse button went down on the held cards.
    pub fn press(&mut self, point: Position) {
        self.drag = self.grip.map(|_| (point, None));
    }

    /// Notes where the mouse has been dragged to.
    pub fn drag_to(&mut self, point: Position) {
        self.drag = self.drag.map(|(from, to)| (from, (to.is_some() || point != from).then_some(point)));
    }

    /// Holds so many more cards or fewer, and says whether it could.
    fn regrip(&mut self, sitting: &Sitting, step: isize) -> bool {
        let held = self.grip.zip(sitting.table().map(|table| table.view()));
        let grip = held.and_then(|(grip, view)| {
            Grip::new(&view, grip.place(), grip.len(&view).checked_add_signed(step)).ok()
        });
        self.grip = grip.or(self.grip);
        grip.is_some()
    }
}
