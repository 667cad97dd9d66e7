//! One game of an environment.

use patience::{DealId, Game, Move, Position, Replay};
use pyo3::prelude::*;

use crate::board::moves_left;
use crate::errors::refused;

/// One game in progress.
#[derive(Clone)]
pub(crate) struct Table {
    /// The number of its deal.
    deal: DealId,
    /// Where the cards lie, and the score so far.
    played: Replay,
    /// The moves that the rules allow there.
    legal_moves: Vec<Move>,
    /// The actions that it has been given, refused ones too.
    actions: Vec<usize>,
    /// After how many of them it is cut short.
    max_moves: usize,
    /// Whether the last of them was refused.
    was_refused: bool,
}

impl Table {
    /// The game of this `deal`, before its first move.
    pub(crate) fn new(game: &Game, deal: DealId, max_moves: usize) -> PyResult<Self> {
        let position = deal.deal(game).map_err(refused)?;
        let legal_moves = position.legal_moves();
        let played = Replay::new(position, &[]).map_err(refused)?;
        Ok(Self { deal, played, legal_moves, actions: Vec::new(), max_moves, was_refused: false })
    }

    /// The number of its deal.
    pub(crate) fn deal(&self) -> DealId {
        self.deal
    }

    /// Where the cards lie.
    pub(crate) fn position(&self) -> &Position {
        self.played.end()
    }

    /// The moves that the rules allow there.
    pub(crate) fn legal_moves(&self) -> &[Move] {
        &self.legal_moves
    }

    /// The actions that it has been given, refused ones too.
    pub(crate) fn actions(&self) -> &[usize] {
        &self.actions
    }

    /// Plays the move of an `action`, unless the game is over. One that is refused only counts.
    pub(crate) fn play(&mut self, action: usize, mv: Move) {
        if self.legal_moves.is_empty() || self.actions.len() == self.max_moves {
            return;
        }
        self.actions.push(action);
        self.was_refused = self.played.play(mv).is_err();
        if !self.was_refused {
            self.legal_moves = moves_left(self.position());
        }
    }

    /// Whether it is won, its cards home, its score, and whether it was refused, has ended, and was cut short.
    pub(crate) fn status(&self) -> [i32; 6] {
        let has_ended = self.legal_moves.is_empty();
        [
            self.position().is_won().into(),
            self.position().cards_home() as i32,
            self.played.score().points() as i32,
            self.was_refused.into(),
            has_ended.into(),
            (!has_ended && self.actions.len() == self.max_moves).into(),
        ]
    }
}
