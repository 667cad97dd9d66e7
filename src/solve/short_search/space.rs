//! What the search for short wins needs to know of a game.

use crate::rules::Move;

/// How far a position is from a win.
#[derive(Clone, Copy, Debug)]
pub(in crate::solve) struct Distance {
    /// No win from it is shorter. It is 0 only for a win, and a step lowers it by no more than its own length.
    at_least: u32,
    /// About how long a win from it is, in sixteenths of a move.
    estimate: u32,
    /// How far its game has come. No step lowers it.
    level: usize,
}

impl Distance {
    /// How many parts of an estimate make a move.
    pub(in crate::solve) const MOVE: u32 = 16;

    /// The distance with these figures.
    pub(in crate::solve) fn new(at_least: u32, estimate: u32, level: usize) -> Self {
        Self { at_least, estimate, level }
    }

    /// No win from it is shorter.
    pub(in crate::solve) fn at_least(self) -> u32 {
        self.at_least
    }

    /// About how long a win from it is, in sixteenths of a move.
    pub(super) fn estimate(self) -> u32 {
        self.estimate
    }

    /// How far its game has come.
    pub(super) fn level(self) -> usize {
        self.level
    }
}

/// The positions of one game, and the steps between them. Some shortest win must be made of these steps.
pub(in crate::solve) trait Space {
    /// A position.
    type State: Clone;
    /// A move, with any others that must come with it.
    type Step: Copy;

    /// Makes `state` the same as `other`.
    fn copy(state: &mut Self::State, other: &Self::State);

    /// Replaces `key` with that of `state`. Positions with one key have wins of the same lengths.
    fn pack(&self, state: &Self::State, key: &mut Vec<u32>);

    /// Makes `state` a position that has this key.
    fn unpack(&self, key: &[u32], state: &mut Self::State);

    /// Replaces `steps` with those from `state`.
    fn list_steps(&self, state: &Self::State, steps: &mut Vec<Self::Step>);

    /// Takes a step, and gives its length. Its moves are pushed on `moves`, if that is given.
    fn take(&mut self, state: &mut Self::State, step: Self::Step, moves: Option<&mut Vec<Move>>) -> u32;

    /// How far `state` is from a win.
    fn distance(&self, state: &Self::State) -> Distance;

    /// The most bytes that it may hold after a few more steps.
    fn peak_bytes(&self) -> usize;
}
