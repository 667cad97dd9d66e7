//! The moments of a game that are worth a look: its mistakes, and the cards that changed it most.

use super::judgement::Slip;
use super::puzzle::Puzzle;
use super::{Steps, probability};
use crate::cards::Card;
use crate::coach::Contrast;
use crate::rules::{Move, Position};

/// A move that gave up at least five points of the chance of winning, by what could be seen when it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its number in the game, from 1.
    number: usize,
    /// The position in which it was made, the move, the better plan and the cost.
    puzzle: Puzzle,
}

impl Mistake {
    /// The mistake that was made in this masked `position`, by the move with this `number`.
    pub(super) fn new(number: usize, position: Position, slip: Slip) -> Self {
        Self { number, puzzle: Puzzle::of_judged(position, slip) }
    }

    /// The number of the move, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The move itself.
    pub fn played(&self) -> Move {
        self.puzzle.mistake()
    }

    /// The chance of winning that it gave up, from 0.05 to 1.
    pub fn cost(&self) -> f64 {
        self.puzzle.cost()
    }

    /// The moves to play in its place, which are the hint's.
    pub fn better(&self) -> &[Move] {
        self.puzzle.solution()
    }

    /// How the two differ.
    pub fn reason(&self) -> Contrast {
        self.puzzle.reason()
    }

    /// The same as a puzzle.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle.clone()
    }

    /// The masked position in which it was made.
    pub(crate) fn position(&self) -> &Position {
        self.puzzle.position()
    }
}

/// Cards that showed together, and what that did to the chance of winning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swing {
    /// The number of the move that showed them, from 1.
    number: usize,
    /// The cards, in the order in which they showed.
    cards: Vec<Card>,
    /// By how much the chance rose.
    change: Steps,
}

impl Swing {
    /// The `change` that these `cards` made, when the move with this `number` showed them.
    pub(super) fn new(number: usize, cards: Vec<Card>, change: Steps) -> Self {
        Self { number, cards, change }
    }

    /// The number of the move that showed them, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The cards, in the order in which they showed.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// By how much the chance of winning rose, or fell if it is negative.
    pub fn change(&self) -> f64 {
        probability(self.change)
    }
}
