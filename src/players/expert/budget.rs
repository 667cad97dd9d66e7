//! How the effort for one plan is divided.

use super::game_class::GameClass;
use super::lookahead::RolloutShape;
use crate::rules::{Family, View};

/// The fewest nodes that the solver is started for.
const MIN_SOLVER_NODES: u64 = 500;
/// The most nodes of the search for plans, which holds them all in memory.
const MAX_FIRST_SEARCH: u64 = 500_000;
/// The nodes of a race in Klondike for each plan of its rollouts. With fewer, they would be too few to tell much.
const KLONDIKE_NODES_A_PLAN: u64 = 7_680;
/// The same in Spider, whose searches are larger.
const SPIDER_NODES_A_PLAN: u64 = 60_000;
/// The most unseen cards with which expectimax sees about as far as rollouts, and without their noise.
const FEW_CARDS: usize = 6;
/// The fewest rollouts that a plan is rated by.
const MIN_RATING_ROLLOUTS: u64 = 8;
/// The most. Beyond them the errors of the net outweigh the noise.
const MAX_RATING_ROLLOUTS: u64 = 1000;

/// The size of one search for plans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// The smallest search that still tells a position's value well.
    pub(super) fn small(family: Family) -> Self {
        match family {
            Family::Spider => Self::usual(family, 400),
            Family::Klondike => Self::usual(family, 40),
        }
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
    /// The most plans of a rollout.
    rollout_plans: usize,
    /// The most unseen cards with which expectimax is used in place of rollouts, where it can be.
    exact_cards: usize,
}

impl Budget {
    /// A budget of a `first_search` to find plans, and `lookahead` nodes to compare the best few `candidates`, by
    /// rollouts of up to `rollout_plans` searches like `later_search`, or by expectimax with up to `exact_cards` unseen.
    pub fn new(
        first_search: SearchSize,
        later_search: SearchSize,
        candidates: usize,
        lookahead: u64,
        rollout_plans: usize,
        exact_cards: usize,
    ) -> Self {
        Self { first_search, later_search, candidates, lookahead, rollout_plans, exact_cards }
    }

    /// The usual division of an `effort` in the game of `view`. Spider has far more plans to find, and Klondike has
    /// more to learn from what follows them.
    pub fn usual(view: &View<'_>, effort: u64) -> Self {
        let family = view.game().family();
        let class = GameClass::of(view);
        let effort = effort / class.node_weight(view);
        let (first_search, later_search, candidates) = match family {
            Family::Spider => (8000 + effort / 12, 2 * effort.isqrt(), 6),
            Family::Klondike if class.has_endless_passes() => {
                (300 + effort / 100, (effort.isqrt() / 5).max(40), 8)
            }
            Family::Klondike => (300 + effort / 100, 40, 8),
        };
        let first_search = first_search.min(effort).min(MAX_FIRST_SEARCH);
        let lookahead = effort - first_search;
        let rollout_plans = match family {
            Family::Spider => (lookahead / SPIDER_NODES_A_PLAN).clamp(1, 2),
            Family::Klondike => (lookahead / KLONDIKE_NODES_A_PLAN).clamp(1, 7),
        };
        let [first, later] = [first_search, later_search].map(|nodes| SearchSize::usual(family, nodes));
        let exact_cards =
            if class.has_endless_passes() || rollout_plans == 1 { usize::MAX } else { FEW_CARDS };
        Self::new(first, later, candidates, lookahead, rollout_plans as usize, exact_cards)
    }

    /// One search of this many nodes, and no lookahead.
    pub(super) fn single_search(family: Family, nodes: u64) -> Self {
        let search = SearchSize::usual(family, nodes);
        Self::new(search, search, 1, 0, 1, usize::MAX)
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

    /// The most plans of a rollout.
    #[cfg(feature = "tools")]
    pub fn rollout_plans(self) -> usize {
        self.rollout_plans
    }

    /// The most unseen cards with which expectimax is used in place of rollouts, where it can be.
    pub fn exact_cards(self) -> usize {
        self.exact_cards
    }

    /// How its rollouts are made.
    pub(super) fn rollout_shape(self) -> RolloutShape {
        RolloutShape::new(self.later_search, self.rollout_plans)
    }

    /// The rollouts for rating one plan, which take at most a fifth of all the nodes.
    pub(super) fn rating_rollouts(self) -> usize {
        let nodes = (self.first_search.nodes + self.lookahead) / 5;
        let rollout = (self.later_search.nodes * self.rollout_plans as u64).max(1);
        (nodes / rollout).clamp(MIN_RATING_ROLLOUTS, MAX_RATING_ROLLOUTS) as usize
    }

    /// The rollouts in one batch of an analysis. Spider's are dear, but a game of it is given more time.
    pub(super) fn batch_rollouts(self, family: Family) -> usize {
        match family {
            Family::Spider => self.rating_rollouts() * 3 / 2,
            Family::Klondike => (self.rating_rollouts() / 3).max(2 * MIN_RATING_ROLLOUTS as usize),
        }
    }

    /// The nodes for the solver, once no card is hidden: half of all. There are none if that is too few.
    pub(super) fn solver(self) -> Option<u64> {
        let nodes = (self.first_search.nodes + self.lookahead) / 2;
        (nodes >= MIN_SOLVER_NODES).then_some(nodes)
    }
}
