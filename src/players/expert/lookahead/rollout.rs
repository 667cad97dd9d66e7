//! Rollouts: playing on for a few plans on one guess at the unseen cards, each plan by a small search.

use rustc_hash::FxHashMap;

use crate::cards::Card;
use crate::players::expert::budget::SearchSize;
use crate::players::expert::game_model::{GameModel, TreeOf};
use crate::players::expert::plan_ends::PlanEnd;
use crate::players::expert::search::best_plan;
use crate::players::expert::search_tree::SearchTree;

/// How much of a plan's value is what the later plans of its rollout found: the λ of TD(λ). They know more, but
/// have had more luck.
const LATER_WEIGHT: f32 = 0.83;
/// The values at which a game is still open. Playing on beyond them would change little.
const OPEN: std::ops::Range<f32> = 0.004..0.997;

/// How rollouts are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::players::expert) struct RolloutShape {
    /// The size of the search for each plan.
    search: SearchSize,
    /// The most plans.
    plans: usize,
    /// Whether they end before a row is dealt.
    spares_rows: bool,
}

impl RolloutShape {
    /// So many `plans` at the most, whatever they do, each from a `search` of this size.
    pub(in crate::players::expert) fn new(search: SearchSize, plans: usize) -> Self {
        Self { search, plans, spares_rows: false }
    }

    /// The same, but no row is dealt. A row brings much luck, and tells little of plans that deal none.
    pub(super) fn before_rows(self) -> Self {
        Self { spares_rows: true, ..self }
    }
}

/// What one rollout found.
#[derive(Clone, Copy, Debug)]
pub(in crate::players::expert) struct Outcome {
    /// The value of the node that it started from.
    value: f32,
    /// The nodes of its searches, whether they were made for it or remembered.
    nodes: u64,
}

impl Outcome {
    /// The outcome of this `value`, which took so many `nodes`.
    pub(super) fn new(value: f32, nodes: u64) -> Self {
        Self { value, nodes }
    }

    /// The value of the node that it started from.
    pub(in crate::players::expert) fn value(self) -> f32 {
        self.value
    }

    /// The nodes of its searches, whether they were made for it or remembered.
    pub(super) fn nodes(self) -> u64 {
        self.nodes
    }
}

/// What one search found.
struct Searched<N> {
    /// The best plan and the node in which it ends, if there is a plan.
    best: Option<(PlanEnd, N)>,
    /// The nodes that it took.
    nodes: u64,
}

/// Makes rollouts in one model.
pub(in crate::players::expert) struct Roller<'m, 'a, M: GameModel<'a>> {
    /// Makes the nodes, and shows the guessed cards.
    model: &'m mut M,
    /// The tree of the last search.
    tree: TreeOf<'a, M>,
    /// How the rollouts are made.
    shape: RolloutShape,
    /// The searches so far, by the identity of their roots. Rollouts often start alike, or meet again.
    searches: FxHashMap<u64, Searched<M::Node>>,
}

impl<'m, 'a, M: GameModel<'a>> Roller<'m, 'a, M> {
    /// A maker of rollouts of this `shape`.
    pub(in crate::players::expert) fn new(model: &'m mut M, shape: RolloutShape) -> Self {
        Self { model, tree: SearchTree::new(), shape, searches: FxHashMap::default() }
    }

    /// Plays on from `start`, while the unseen cards show in the order of `guess`.
    pub(in crate::players::expert) fn roll(&mut self, start: &M::Node, guess: &[Card]) -> Outcome {
        let mut cards = guess.iter().copied();
        let mut end = start.clone();
        let mut outcome = Outcome { value: 0.0, nodes: 0 };
        let mut weight = 1.0;
        // Each plan's value takes a share of the weight that is left, and the last takes it all.
        for plans in 1.. {
            let node = self.show_cards(&end, &mut cards);
            let searched = self.search_once(&node);
            outcome.nodes += searched.nodes;
            let Some((best, next)) = searched.best.clone() else {
                outcome.value += weight * f32::from(self.model.is_won(&node));
                break;
            };
            let is_long_enough =
                plans >= self.shape.plans || (self.shape.spares_rows && self.model.deals_row(&next));
            if is_long_enough || best.is_last() || !OPEN.contains(&best.value()) {
                outcome.value += weight * best.value();
                break;
            }
            outcome.value += weight * (1.0 - LATER_WEIGHT) * best.value();
            weight *= LATER_WEIGHT * best.discount();
            end = next;
        }
        outcome
    }

    /// The node once the cards after `end` have shown. A row comes from the far end of the guess, so that it is the
    /// same however many cards have turned up before it.
    fn show_cards(&mut self, end: &M::Node, cards: &mut impl DoubleEndedIterator<Item = Card>) -> M::Node {
        if self.model.deals_row(end) {
            self.model.reveal(end, &mut cards.rev())
        } else {
            self.model.reveal(end, cards)
        }
    }

    /// What a search from `root` finds. It is made only the first time.
    fn search_once(&mut self, root: &M::Node) -> &Searched<M::Node> {
        self.searches.entry(self.model.identity(root)).or_insert_with(|| {
            let nodes_before = self.tree.nodes();
            let best = best_plan(self.model, &mut self.tree, root, self.shape.search);
            let best = best.map(|best| (best, self.tree.node_of(&best).clone()));
            Searched { best, nodes: self.tree.nodes() - nodes_before }
        })
    }
}
