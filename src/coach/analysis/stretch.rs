//! The moves from one showing of cards to the next.

use crate::cards::Card;
use crate::rules::{Move, MoveEffect, Position};

/// Moves of which only the last may show cards. It names no card that was unseen at its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    /// How many moves of the game came before it.
    first: usize,
    /// The masked position before each move, and after the last unless that shows cards.
    positions: Vec<Position>,
    /// Its moves. A game's last stretch may have none.
    moves: Vec<Move>,
}

impl Stretch {
    /// Cuts a game into stretches, given its `moves` and its `positions`: the first, and the one after each move.
    pub(crate) fn all(positions: &[&Position], moves: &[Move]) -> Vec<Self> {
        let mut stretches = Vec::new();
        let mut stretch = Self::starting(0, positions[0]);
        // A masked position refuses a legal move only if it would show a card.
        for (number, &mv) in (1..).zip(moves) {
            let mut next = stretch.positions[stretch.moves.len()].clone();
            stretch.moves.push(next.without_needless_count(mv));
            match next.play(mv) {
                Ok(()) => stretch.positions.push(next),
                Err(_) => {
                    stretches
                        .push(std::mem::replace(&mut stretch, Self::starting(number, positions[number])));
                }
            }
        }
        stretches.push(stretch);
        stretches
    }

    /// A stretch with no moves yet, from the `position` after so many moves of the game.
    fn starting(first: usize, position: &Position) -> Self {
        Self { first, positions: vec![position.view().masked()], moves: Vec::new() }
    }

    /// How many moves of the game came before it.
    pub(crate) fn first(&self) -> usize {
        self.first
    }

    /// Its moves.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The masked position after so many of its moves. There is none after a move that shows cards.
    pub(super) fn position(&self, moves: usize) -> Option<&Position> {
        self.positions.get(moves)
    }

    /// The masked position in which the move at this index was made, or in which the stretch starts.
    pub(super) fn before(&self, index: usize) -> &Position {
        &self.positions[index]
    }

    /// The cards that its last move showed, read off the game's real `positions`.
    pub(super) fn cards_shown(&self, positions: &[&Position]) -> Vec<Card> {
        let end = self.first + self.moves.len();
        let last = self.moves.last().filter(|_| self.position(self.moves.len()).is_none());
        let effect = last.and_then(|&mv| MoveEffect::between(positions[end - 1], mv, positions[end]));
        effect.iter().flat_map(MoveEffect::turned_up).map(|&(_, card)| card).collect()
    }
}
