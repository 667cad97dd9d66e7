//! How the effort for one plan is divided.

use crate::rules::Family;

/// The fewest nodes that the solver is started for.
const MIN_SOLVER_NODES: u64 = 500;
/// The most nodes of the search for plans, which holds them all in memory.
const MAX_FIRST_SEARCH: u64 = 500_000;
/// The nodes that rate a plan to within a point or two.
const STEADY_RATING_NODES: u64 = 30_000;

/// The size of one search for plans.
#[derive(Clone, Copy, Debug)]
pub struct SearchSize {
    /// About how many nodes it values.
    nodes: u64,
    /// How many of its best plans the judge values again.
    finalists: usize,
}

impl SearchSize {
    /// A search of about this many `nodes`, of whose plans so many `finalists` are valued again.
    pub fn new(nodes: u64, finalists: usize) -> Self {
        Self { nodes, finalists: finalists.max(1) }
    }

    /// A search of this many nodes, with the usual number of finalists.
    pub fn usual(family: Family, nodes: u64) -> Self {
        let finalists = match family {
            Family::Spider => 2 + nodes / 100,
            Family::Klondike => 1 + nodes.isqrt() / 3,
        };
        Self::new(nodes, finalists as usize)
    }

    /// About how many nodes it values.
    pub fn nodes(self) -> u64 {
        self.nodes
    }

    /// How many of its best plans the judge values again.
    pub fn finalists(self) -> usize {
        self.finalists
    }
}

/// The nodes for each part of making a plan. `cargo tools compare` tries out other budgets.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The search for plans.
    first_search: SearchSize,
    /// Each search after a card has shown.
    later_search: SearchSize,
    /// The most plans that the lookahead compares.
    candidates: usize,
    /// The nodes of all the later searches together.
    lookahead: u64,
}

impl Budget {
    /// A budget of a `first_search` to find plans, and `lookahead` nodes to compare the best few `candidates`, by
    /// searches like `later_search`.
    pub fn new(
        first_search: SearchSize,
        later_search: SearchSize,
        candidates: usize,
        lookahead: u64,
    ) -> Self {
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
        let [first, later] = [first_search, later_search].map(|nodes| SearchSize::usual(family, nodes));
        Self::new(first, later, candidates, effort - first_search)
    }

    /// One search of this many nodes, and no lookahead.
    pub(super) fn single_search(family: Family, nodes: u64) -> Self {
        let search = SearchSize::usual(family, nodes);
        Self::new(search, search, 1, 0)
    }

    /// The search for plans.
    pub fn first_search(self) -> SearchSize {
        self.first_search
    }

    /// Each search after a card has shown.
    pub fn later_search(self) -> SearchSize {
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

    /// The nodes for rating one plan: a fifth of all, or as many more as a steady figure needs.
    pub(super) fn rating(self) -> u64 {
        let all = self.first_search.nodes + self.lookahead;
        (all / 5).max(all.min(STEADY_RATING_NODES))
    }

    /// The nodes for the solver, once no card is hidden: half of all. There are none if that is too few.
    pub(super) fn solver(self) -> Option<u64> {
        let nodes = (self.first_search.nodes + self.lookahead) / 2;
        (nodes >= MIN_SOLVER_NODES).then_some(nodes)
    }
}
