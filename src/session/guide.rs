//! A better plan, which the player is led through move by move.

use crate::rules::{Move, Position, View};

/// The moves of a plan, each with the position that it is for. The default has none.
#[derive(Clone, Debug, Default)]
pub(super) struct Guide {
    /// The masked position before each move.
    positions: Vec<Position>,
    /// The moves, of which only the last may show a card.
    moves: Vec<Move>,
}

impl Guide {
    /// The guide through `moves` from a masked position.
    pub(super) fn new(start: &Position, moves: &[Move]) -> Self {
        let mut position = start.clone();
        let mut positions = Vec::new();
        // The position refuses the last move if that shows a card, and is not needed after it.
        for &mv in moves {
            positions.push(position.clone());
            let _ = position.play(mv);
        }
        Self { positions, moves: moves.to_vec() }
    }

    /// The moves that are left in this view. There are none if the player has left the plan.
    pub(super) fn moves_left(&self, view: &View<'_>) -> &[Move] {
        let reached = self.positions.iter().rposition(|position| position.view() == *view);
        reached.map_or(&[], |index| &self.moves[index..])
    }
}
