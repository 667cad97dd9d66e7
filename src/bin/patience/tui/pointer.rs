//! The two ways to point at cards: the cursor of the arrow keys, and a drag of the mouse. Which cards are
//! held is the session's business.

use patience::Place;
use ratatui::layout::{Offset, Position};

/// The card that the arrow keys point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// The pile or other place in which the card lies.
    place: Place,
    /// The card's position in that place: 1 for the top card, 2 for the one under it.
    depth: usize,
}

impl Cursor {
    /// Where the cursor first appears.
    pub const START: Self = Self::on_top_of(Place::Pile(0));

    /// A cursor `depth` cards into a place, where 1 is the top card.
    pub const fn new(place: Place, depth: usize) -> Self {
        Self { place, depth }
    }

    /// A cursor on the top card of a place.
    pub const fn on_top_of(place: Place) -> Self {
        Self::new(place, 1)
    }

    /// The pile or other place in which the card lies.
    pub fn place(self) -> Place {
        self.place
    }

    /// The card's position in its place: 1 for the top card.
    pub fn depth(self) -> usize {
        self.depth
    }
}

/// A press of the mouse button that picked cards up, and has not been released.
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    /// The cell in which the button went down.
    start: Position,
    /// The cell that the mouse is in now; `None` until it first leaves `start`.
    current: Option<Position>,
}

impl Drag {
    /// A drag that has not yet moved from this cell.
    pub fn new(start: Position) -> Self {
        Self { start, current: None }
    }

    /// The cell in which the button went down.
    pub fn start(self) -> Position {
        self.start
    }

    /// Follows the mouse to a cell.
    pub fn move_to(&mut self, point: Position) {
        if self.current.is_some() || point != self.start {
            self.current = Some(point);
        }
    }

    /// How far the cards have been carried; `None` while the mouse has not moved.
    pub fn offset(self) -> Option<Offset> {
        let current = self.current?;
        let x = i32::from(current.x) - i32::from(self.start.x);
        let y = i32::from(current.y) - i32::from(self.start.y);
        Some(Offset::new(x, y))
    }

    /// Whether releasing the button at `end` is a click. A slip of one column is forgiven.
    pub fn is_click(self, end: Position) -> bool {
        self.start.y == end.y && self.start.x.abs_diff(end.x) <= 1
    }
}
