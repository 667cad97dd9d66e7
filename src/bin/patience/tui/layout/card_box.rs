//! The pieces of a layout: the boxes in which cards are drawn, and the captions over them.

use patience::{Card, Place, Suit};
use ratatui::layout::{Position, Rect};

/// What a [`CardBox`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// A face-up card.
    Up(Card),
    /// One back, which stands for this many face-down cards.
    Down(usize),
    /// The outline of a place with no card; in a foundation, with its suit.
    Empty(Option<Suit>),
    /// The number of cards that are scrolled out of view.
    OutOfView(usize),
}

/// The rectangle in which one card is drawn, or as much of it as is not covered.
#[derive(Clone, Copy, Debug)]
pub struct CardBox {
    /// The cells that it fills.
    area: Rect,
    /// The pile or other place that it belongs to.
    place: Place,
    /// How many cards a click on it picks up: 1 for a top card, 2 for the one under that.
    depth: usize,
    /// What it shows.
    face: Face,
}

impl CardBox {
    /// A box for the card that lies `depth` cards into a place, where 1 is the top card.
    pub fn new(area: Rect, place: Place, depth: usize, face: Face) -> Self {
        Self { area, place, depth, face }
    }

    /// The cells that it fills.
    pub fn area(self) -> Rect {
        self.area
    }

    /// The pile or other place that it belongs to.
    pub fn place(self) -> Place {
        self.place
    }

    /// How many cards a click on it picks up: 1 for a top card.
    pub fn depth(self) -> usize {
        self.depth
    }

    /// What it shows.
    pub fn face(self) -> Face {
        self.face
    }

    /// The same box in other cells.
    pub fn with_area(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    /// The same box showing something else.
    pub fn with_face(self, face: Face) -> Self {
        Self { face, ..self }
    }
}

/// The key that names a place, written over it.
#[derive(Clone, Debug)]
pub struct Caption {
    /// The cell in which the key is written.
    position: Position,
    /// The place that the key names.
    place: Place,
    /// The key: a pile's number, or a letter.
    key: String,
}

impl Caption {
    /// The caption of a place, in the row above `area` and in the middle of its width.
    pub fn over(area: Rect, place: Place, key: impl ToString) -> Self {
        let position = Position::new(area.x + area.width / 2, area.y.saturating_sub(1));
        Self { position, place, key: key.to_string() }
    }

    /// The cell in which the key is written.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The place that the key names.
    pub fn place(&self) -> Place {
        self.place
    }

    /// The key: a pile's number, or a letter.
    pub fn key(&self) -> &str {
        &self.key
    }
}
