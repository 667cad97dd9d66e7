//! One game of an environment.

use patience::{DealId, Game, Move, Position, Score};
use pyo3::prelude::*;

use crate::board::moves_left;
use crate::errors::refused;

/// One game in progress.
#[derive(Clone)]
pub(crate) struct Table {
    /// The number of its deal.
    deal: DealId,
    /// Where the cards lie.
    position: Position,
    /// The moves that the rules allow there.
    legal_moves: Vec<Move>,
    /// The score so far.
    score: Score,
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
        let score = Score::at_start(&position);
        Ok(Self { deal, position, legal_moves, score, actions: Vec::new(), max_moves, was_refused: false })
    }

    /// The number of its deal.
    pub(crate) fn deal(&self) -> DealId {
        self.deal
    }

    /// Where the cards lie.
    pub(crate) fn position(&self) -> &Position {
        &self.position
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
        self.was_refused = !self.legal_moves.contains(&mv);
        let before = self.position.clone();
        if !self.was_refused && self.position.play(mv).is_ok() {
            self.score = self.score.after_move(&before, mv, &self.position);
            self.legal_moves = moves_left(&self.position);
        }
    }

    /// Whether it is won, its cards home, its score, and whether it was refused, has ended, and was cut short.
    pub(crate) fn status(&self) -> [i32; 6] {
        let has_ended = self.legal_moves.is_empty();
        [
            self.position.is_won().into(),
            self.position.cards_home() as i32,
            self.score.points() as i32,
            self.was_refused.into(),
            has_ended.into(),
            (!has_ended && self.actions.len() == self.max_moves).into(),
        ]
    }
}
