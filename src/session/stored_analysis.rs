//! What is kept of a game's analysis: its accuracy, and its mistakes as puzzles. The keys are stored format 1.

use std::error::Error;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::playthrough::saved::{position_json, position_of_json};
use crate::coach::Puzzle;
use crate::coach::analysis::Slip;
use crate::notation::{move_names, named_moves};
use crate::rules::Game;

/// A puzzle as it is stored or sent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredPuzzle {
    /// Its position, in our JSON, with no unseen card named.
    position: Value,
    /// The mistake and the better plan, as they are typed, and the cost in ten-thousandths.
    #[serde(flatten)]
    slip: Slip<String>,
    /// Whether the player has solved it.
    solved: bool,
}

impl StoredPuzzle {
    /// The stored form of a puzzle that has not been solved.
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let deck = puzzle.position().game().deck();
        let slip = puzzle.slip().map(&|moves| move_names(deck, moves));
        Self { position: position_json(puzzle.position()), slip, solved: false }
    }

    /// The puzzle, which is one of this game.
    pub(super) fn read(&self, game: &Game) -> Result<Puzzle, Box<dyn Error>> {
        let position = position_of_json(game, &self.position)?;
        let slip = self.slip.map(&|names| named_moves(game.deck(), names));
        Ok(Puzzle::new(&position, slip).ok_or("a puzzle's moves cannot be played")?)
    }
}

/// An analysis as it is stored.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredAnalysis {
    /// When it was first stored, in milliseconds since 1970.
    at: u64,
    /// The accuracy of the moves that the game's result has, once those have been analysed.
    accuracy: Option<f64>,
    /// The mistakes.
    puzzles: Vec<StoredPuzzle>,
}

impl StoredAnalysis {
    /// One with nothing in it yet, dated `at`.
    pub(super) fn new(at: u64) -> Self {
        Self { at, ..Self::default() }
    }

    /// When it was first stored, in milliseconds since 1970.
    pub(super) fn stored_at(&self) -> u64 {
        self.at
    }

    /// The accuracy, if the moves of the game's result have been analysed.
    pub(super) fn accuracy(&self) -> Option<f64> {
        self.accuracy.filter(|accuracy| (0.0..=100.0).contains(accuracy))
    }

    /// Notes the accuracy of the moves that the game's result has, or with `None` that it is not known.
    pub(super) fn set_accuracy(&mut self, accuracy: Option<f64>) {
        self.accuracy = accuracy;
    }

    /// Adds those of some puzzles that are new.
    pub(super) fn add(&mut self, puzzles: impl Iterator<Item = Puzzle>) {
        // A position is kept once.
        for puzzle in puzzles.map(|puzzle| StoredPuzzle::of(&puzzle)) {
            if self.puzzles.iter().all(|known| known.position != puzzle.position) {
                self.puzzles.push(puzzle);
            }
        }
    }

    /// The puzzles that have not been solved, which are of this game.
    pub(super) fn unsolved(&self, game: &Game) -> Result<Vec<Puzzle>, Box<dyn Error>> {
        self.puzzles.iter().filter(|stored| !stored.solved).map(|stored| stored.read(game)).collect()
    }

    /// Notes that a puzzle has been solved.
    pub(super) fn mark_as_solved(&mut self, puzzle: &Puzzle) {
        let position = position_json(puzzle.position());
        if let Some(stored) = self.puzzles.iter_mut().find(|stored| stored.position == position) {
            stored.solved = true;
        }
    }
}
