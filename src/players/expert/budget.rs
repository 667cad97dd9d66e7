//! How the effort for one plan is divided.

use crate::rules::Family;

/// The fewest nodes that the solver is started for.
const MIN_SOLVER_NODES: u64 = 500;
/// The most nodes of the search for plans, which holds them all in memory.
const MAX_FIRST_SEARCH: u64 = 500_000;

/// The nodes for each part of making a plan. `cargo tools compare` tries out other budgets.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The nodes of the search for plans.
    first_search: u64,
    /// The nodes of each search after a card has shown.
    later_search: u64,
    /// The most plans that the lookahead compares.
    candidates: usize,
    /// The nodes of all the later searches together.
    lookahead: u64,
}

impl Budget {
    /// A budget of `first_search` nodes to find plans, and `lookahead` nodes to compare the best few
    /// `candidates`, in searches of `later_search` nodes each.
    pub fn new(first_search: u64, later_search: u64, candidates: usize, lookahead: u64) -> Self {
        Self { first_search, later_search, candidates, lookahead }
    }

    /// The usual division of `effort` nodes. Spider has far more plans to find, and Klondike has more to learn
    /// from what follows them.
    pub(super) fn for_effort(family: Family, effort: u64) -> Self {
        let (first_search, later_search, candidates) = match family {
            Family::Spider => (8000 + effort / 5, 2 * effort.isqrt(), 6),
            Family::Klondike => (300 + effort / 100, 40, 8),
        };
        let first_search = first_search.min(effort).min(MAX_FIRST_SEARCH);
        Self::new(first_search, later_search, candidates, effort - first_search)
    }

    /// One search of this many nodes, and no lookahead.
    pub(super) fn single_search(nodes: u64) -> Self {
        Self::new(nodes, 0, 1, 0)
    }

    /// The nodes of the search for plans.
    pub fn first_search(self) -> u64 {
        self.first_search
    }

    /// The nodes of each search after a card has shown.
    pub fn later_search(self) -> u64 {
        self.later_search
    }

    /// The most plans that the lookahead compares.
    pub fn candidates(self) -> usize {
        self.candidates
    }

    /// The nodes of all the later searches together.
    pub fn lookahead(self) -> u64 {
        self.lookahead
    }

    /// The nodes for the solver, once no card is hidden: half of all. There are none if that is too few.
    pub(super) fn solver(self) -> Option<u64> {
        let nodes = (self.first_search + self.lookahead) / 2;
        (nodes >= MIN_SOLVER_NODES).then_some(nodes)
    }
}
