//! What the expert means to do next, and why.

use crate::rules::{Move, RuleSet, View};
use crate::solve::is_spider_dead_end;

/// The most positions that are looked at to prove that a Spider game is over.
const DEAD_END_POSITIONS: usize = 60_000;

/// What a plan is for, or why there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    /// The plan gets on with a game that may be won.
    Hopeful,
    /// The plan is the start of a win that needs no luck.
    Winning,
    /// The plan takes what money is left in a game that cannot be won.
    CashingOut,
    /// There is no plan, and it is proved that no card can be turned up or that there is no win.
    Hopeless,
    /// There is no plan, because none was found.
    Stumped,
}

/// Moves to make in turn. Only the last may show a card.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// The moves, first to last. There are none if the expert gives up.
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

    /// The same plan, but [`Hopeless`](Prospect::Hopeless) in place of [`Stumped`](Prospect::Stumped) if the
    /// solver can prove that.
    pub(crate) fn with_proof(self, view: &View<'_>) -> Self {
        if self.prospect != Prospect::Stumped {
            return self;
        }
        let is_proved = match view.game().rules() {
            RuleSet::Spider(rules) => {
                is_spider_dead_end(&view.guessed(&view.unseen_cards()), rules, DEAD_END_POSITIONS)
            }
            // Klondike's own search tries every move, so it has already proved what can be proved.
            RuleSet::Klondike(_) => false,
        };
        if is_proved { Self { prospect: Prospect::Hopeless, ..self } } else { self }
    }

    /// The moves, first to last. There are none if the expert gives up.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What the moves are for, or why there are none.
    pub(crate) fn prospect(&self) -> Prospect {
        self.prospect
    }

    /// Whether it has moves, after which the game may yet go either way.
    pub(crate) fn is_open(&self) -> bool {
        self.prospect == Prospect::Hopeful && !self.moves.is_empty()
    }

    /// The nodes that finding the moves took.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }
}
