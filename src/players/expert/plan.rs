//! What the expert means to do next, and why.

use crate::rules::{Move, View};
use crate::solve::spider::is_dead;

/// The most positions that are looked at to prove that a Spider game is over.
const DEAD_POSITIONS: usize = 60_000;

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    /// To get on with a game that may be won.
    Hopeful,
    /// To take what money is left in a game that cannot.
    CashingOut,
    /// There is no plan, and no way to turn a card up or to win.
    Hopeless,
    /// There is no plan, as none was found.
    Stumped,
}

/// Moves to make in turn. Only the last may show a card.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// The moves.
    moves: Vec<Move>,
    /// What they are for.
    prospect: Prospect,
    /// The nodes that finding them took.
    nodes: u64,
}

impl Plan {
    /// A plan that took this many nodes to find.
    pub(super) fn new(moves: Vec<Move>, prospect: Prospect, nodes: u64) -> Self {
        Self { moves, prospect, nodes }
    }

    /// Other moves to the same end.
    pub(crate) fn with_moves(&self, moves: Vec<Move>) -> Self {
        Self { moves, ..*self }
    }

    /// The same, but hopeless if a Spider search found nothing and it can be proved that there is nothing.
    pub(crate) fn with_proof(self, view: &View<'_>) -> Self {
        let is_over = self.prospect == Prospect::Stumped
            && is_dead(&view.guessed(&view.unseen_cards()), DEAD_POSITIONS);
        if is_over { Self { prospect: Prospect::Hopeless, ..self } } else { self }
    }

    /// The moves.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What they are for.
    pub(crate) fn prospect(&self) -> Prospect {
        self.prospect
    }

    /// The nodes that finding them took.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }
}
