//! How the effort for one plan is spent.

use super::game_class::GameClass;

/// The fewest nodes that the solver is started for.
const LEAST_SOLVING: u64 = 500;
/// The most nodes of the search for plans, which holds them all in memory.
const MOST_FIRST_SEARCH: u64 = 500_000;

/// The nodes for each part of making a plan. `examples/compare_experts.rs` tries out others.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The nodes of the search for plans.
    first_search: u64,
    /// The nodes of each search after a card has shown.
    later_search: u64,
    /// The most plans that are compared.
    rivals: usize,
    /// The nodes of all the later searches together.
    lookahead: u64,
}

impl Budget {
    /// The shares of an effort. Spider has far more plans to find, and Klondike more to learn from what
    /// follows.
    pub(super) fn new(kind: GameClass, effort: u64) -> Self {
        let (first_search, later_search, rivals) = match kind {
            GameClass::HardSpider | GameClass::EasySpider | GameClass::OneSuit => {
                (effort.min(8000 + effort / 5).min(MOST_FIRST_SEARCH), 2 * effort.isqrt(), 6)
            }
            _ => (effort.min(300 + effort / 100).min(MOST_FIRST_SEARCH), 40, 8),
        };
        Self { first_search, later_search, rivals, lookahead: effort - first_search }
    }

    /// The shares with these figures, in the order of its fields.
    pub fn of([first_search, later_search, rivals, lookahead]: [u64; 4]) -> Self {
        Self { first_search, later_search, rivals: rivals as usize, lookahead }
    }

    /// The nodes of the search for plans.
    pub(super) fn first_search(self) -> u64 {
        self.first_search
    }

    /// The nodes of each search after a card has shown.
    pub(super) fn later_search(self) -> u64 {
        self.later_search
    }

    /// The most plans that are compared.
    pub(super) fn rivals(self) -> usize {
        self.rivals
    }

    /// The nodes of all the later searches together.
    pub(super) fn lookahead(self) -> u64 {
        self.lookahead
    }

    /// The nodes for the solver, once no card is hidden, unless there are too few to be worth its while.
    pub(super) fn solving(self) -> Option<u64> {
        Some((self.first_search + self.lookahead) / 2).filter(|&nodes| nodes >= LEAST_SOLVING)
    }
}
