//! What the judge finds in one stretch, in a form that JSON can carry.

use serde::{Deserialize, Serialize};

use super::Steps;
use crate::rules::Move;

/// A move that is shown to have been a mistake. Its moves are of the type `M`, which is text where it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slip<M = Move> {
    /// The move, and the best way on from it up to the next cards that show.
    played: Vec<M>,
    /// The plan to play in its place.
    better: Vec<M>,
    /// The chance that it gave up.
    cost: Steps,
}

impl<M> Slip<M> {
    /// The first of the moves `played` has this `cost`, as against the `better` ones.
    pub(super) fn new(played: Vec<M>, better: Vec<M>, cost: Steps) -> Self {
        Self { played, better, cost }
    }

    /// The move, and the best way on from it up to the next cards that show.
    pub(super) fn played(&self) -> &[M] {
        &self.played
    }

    /// The plan to play in its place.
    pub(super) fn better(&self) -> &[M] {
        &self.better
    }

    /// The chance that it gave up.
    pub(super) fn cost(&self) -> Steps {
        self.cost
    }

    /// The same, with each list of moves written in another way.
    pub(crate) fn map<N>(&self, write: &impl Fn(&[M]) -> Vec<N>) -> Slip<N> {
        Slip { played: write(&self.played), better: write(&self.better), cost: self.cost }
    }
}

/// The chances and the mistakes of one stretch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Judgement<M = Move> {
    /// The chance at its start, and after each move but before any card shows.
    chances: Vec<Steps>,
    /// Its mistakes, each after the index of its move.
    slips: Vec<(usize, Slip<M>)>,
}

impl<M> Judgement<M> {
    /// The judgement that has these `chances`, of which there is at least one, and these mistakes.
    pub(super) fn new(chances: Vec<Steps>, slips: Vec<(usize, Slip<M>)>) -> Self {
        Self { chances, slips }
    }

    /// The chance at its start, and after each move but before any card shows.
    pub(super) fn chances(&self) -> &[Steps] {
        &self.chances
    }

    /// The chance at its start.
    pub(super) fn first_chance(&self) -> Steps {
        self.chances[0]
    }

    /// The chance at its end, before any card shows.
    pub(super) fn last_chance(&self) -> Steps {
        self.chances[self.chances.len() - 1]
    }

    /// Its mistakes, each after the index of its move.
    pub(super) fn slips(&self) -> &[(usize, Slip<M>)] {
        &self.slips
    }

    /// The same, with each list of moves written in another way.
    pub(crate) fn map<N>(&self, write: &impl Fn(&[M]) -> Vec<N>) -> Judgement<N> {
        let slips = self.slips.iter().map(|(index, slip)| (*index, slip.map(write))).collect();
        Judgement { chances: self.chances.clone(), slips }
    }
}
