//! What is pointed out on the table.

use crate::rules::{MoveDetails, Place};

/// The cards and places that a front end should light up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spotlight {
    /// Where the cards lie that are to move.
    source: Place,
    /// How many they are, from the top.
    count: usize,
    /// Where they go, or the place that a question is about.
    target: Place,
}

impl Spotlight {
    /// Where the cards lie that are to move. If none is, this is the target.
    pub fn source(self) -> Place {
        self.source
    }

    /// How many they are, from the top.
    pub fn count(self) -> usize {
        self.count
    }

    /// Where they go, or the place that a question is about.
    pub fn target(self) -> Place {
        self.target
    }

    /// The light on the top `count` cards of a `source`, and on a `target`.
    pub(super) fn new(source: Place, count: usize, target: Place) -> Self {
        Self { source, count, target }
    }

    /// The light on one place.
    pub(super) fn on(place: Place) -> Self {
        Self { source: place, count: 0, target: place }
    }

    /// The light on both ends of a move.
    pub fn on_move(details: &MoveDetails) -> Self {
        Self { source: details.source(), count: details.cards().len(), target: details.target() }
    }
}
