//! Finding plans: a best-first search up to the next cards that show.

use std::collections::hash_map;

use rustc_hash::FxHashMap;

use super::game_model::GameModel;
use super::net::chance;
use super::node_kind::NodeKind;
use super::queue::Queue;

/// How many times its nodes a search may add while it has found no plan at all, and the most that it may add.
const PERSISTENCE: (u64, u64) = (30, 60_000);
/// How many times a move's cost is taken from the log-odds by which nodes wait their turn.
const HASTE: f32 = 50.0;
/// What the other nodes of a shape lose, in log-odds, once one has been expanded.
const CROWDING: f32 = 0.12;

/// What a plan loses among the best few, in log-odds, for each better one that ends alike.
const SAMENESS: f32 = 0.05;

/// A node's place in a search.
pub(super) type Place = u32;

/// A node, and how it was reached.
#[derive(Debug)]
struct Entry<N, S> {
    /// The node.
    node: N,
    /// The place of the node before it, and the step from there.
    from: Option<(Place, S)>,
    /// How many moves lead here from the root.
    moves: u32,
}

/// The end of a plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ending {
    /// Its node's place.
    place: Place,
    /// What kind of ending it is.
    node_kind: NodeKind,
    /// The log-odds of winning from it, less the cost of getting there.
    odds: f32,
}

impl Ending {
    /// What kind of ending it is.
    pub(super) fn kind(&self) -> NodeKind {
        self.node_kind
    }

    /// The chance of winning by this plan, less the cost of its moves.
    pub(super) fn value(&self) -> f32 {
        chance(self.odds)
    }
}

/// The nodes of one search. It is kept from search to search, for the sake of its buffers.
#[derive(Debug)]
pub(super) struct SearchTree<N, S> {
    /// Every node that was offered.
    entries: Vec<Entry<N, S>>,
    /// The places of those that wait to be expanded.
    waiting: Queue,
    /// The place of each that was offered, by its key.
    seen: FxHashMap<u64, Place>,
    /// The plans found.
    endings: Vec<Ending>,
    /// The best of them.
    best: Option<Ending>,
    /// The place that steps are being offered from.
    parent: Place,
    /// What a move costs.
    move_cost: f32,
    /// The nodes judged by all its searches.
    nodes: u64,
}

impl<N: Clone, S: Copy> SearchTree<N, S> {
    /// A frontier that has searched nothing.
    pub(super) fn new() -> Self {
        let (entries, waiting, seen, endings) = Default::default();
        Self { entries, waiting, seen, endings, best: None, parent: 0, move_cost: 0.0, nodes: 0 }
    }

    /// Searches from `root`, judging about this many nodes, and gives the best plan.
    pub(super) fn search<'a, M>(&mut self, model: &mut M, root: &N, nodes: u64) -> Option<Ending>
    where
        M: GameModel<'a, Node = N, Action = S>,
    {
        self.begin(root.clone(), model.key(root), M::MOVE_COST);
        model.begin(root);
        let (enough, most) =
            (self.nodes + nodes, self.nodes + nodes + (PERSISTENCE.0 * nodes).min(PERSISTENCE.1));
        // The likeliest node is expanded next, until the nodes are spent or a win is found.
        while self
            .best
            .map_or(self.nodes <= most, |best| self.nodes <= enough && best.node_kind != NodeKind::Won)
        {
            let Some(place) = self.waiting.pop(CROWDING) else { return self.best };
            let node = self.node_at(place).clone();
            self.parent = place;
            self.nodes += 1;
            model.expand(&node, self);
        }
        self.best
    }

    /// The chance of winning from `root`, by the best plan that a search of so many nodes finds.
    pub(super) fn value<'a, M>(&mut self, model: &mut M, root: &N, nodes: u64) -> f32
    where
        M: GameModel<'a, Node = N, Action = S>,
    {
        let best = self.search(model, root, nodes);
        best.map_or(f32::from(model.is_won(root)), |best| best.value())
    }

    /// Forgets the last search, and queues `root`.
    fn begin(&mut self, root: N, key: u64, move_cost: f32) {
        self.entries.clear();
        self.waiting.clear();
        self.seen.clear();
        self.endings.clear();
        self.entries.push(Entry { node: root, from: None, moves: 0 });
        self.waiting.push(0, 0, 0.0);
        self.seen.insert(key, 0);
        (self.best, self.move_cost) = (None, move_cost);
    }

    /// Whether the last search left no node unexpanded.
    pub(super) fn is_exhausted(&mut self) -> bool {
        self.waiting.pop(CROWDING).is_none()
    }

    /// Whether this is the first time that a key is met. If so, its node must be offered next.
    #[inline]
    pub(super) fn is_new(&mut self, key: u64) -> bool {
        self.met(key).is_none()
    }

    /// The place of the node with a key. If there is none, it must be offered next.
    #[inline]
    pub(super) fn met(&mut self, key: u64) -> Option<Place> {
        match self.seen.entry(key) {
            hash_map::Entry::Occupied(met) => Some(*met.get()),
            hash_map::Entry::Vacant(new) => {
                new.insert(self.entries.len() as Place);
                None
            }
        }
    }

    /// Takes a step of this many `moves` as the way to the node at `place`, if it is shorter and leads to
    /// just that node.
    #[inline]
    pub(super) fn shorten(&mut self, place: Place, step: S, moves: u32, is_same: impl Fn(&N) -> bool) {
        let moves = self.entries[self.parent as usize].moves + moves;
        let entry = &mut self.entries[place as usize];
        if moves < entry.moves && is_same(&entry.node) {
            (entry.from, entry.moves) = (Some((self.parent, step)), moves);
        }
    }

    /// Counts nodes that were judged and not offered.
    #[inline]
    pub(super) fn count_nodes(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Takes in a node from which plans go on, with its shape and how promising it is, in log-odds.
    #[inline]
    pub(super) fn offer(&mut self, step: S, moves: u32, node: N, shape: u64, promise: f32) {
        let place = self.add(step, moves, node);
        self.waiting.push(place, shape, promise - HASTE * self.cost(place));
    }

    /// Takes in a node in which a plan ends, with its log-odds of winning.
    #[inline]
    pub(super) fn offer_ending(&mut self, step: S, moves: u32, node: N, node_kind: NodeKind, odds: f32) {
        let place = self.add(step, moves, node);
        let cost = self.cost(place);
        // A small share off a chance is that share, divided by the chance of losing, off its log-odds.
        let against = if node_kind == NodeKind::Won { 0.0 } else { libm::expf(-odds) };
        let ending = Ending { place, node_kind, odds: -libm::logf(against + cost * (1.0 + against)) };
        self.endings.push(ending);
        if self.best.is_none_or(|best| ending.odds > best.odds || node_kind == NodeKind::Won) {
            self.best = Some(ending);
        }
    }

    /// Takes in a node that is not to be expanded. What is offered next follows from it.
    pub(super) fn pass_through(&mut self, step: S, moves: u32, node: N) {
        self.parent = self.add(step, moves, node);
    }

    /// Records a step from the present parent.
    #[inline]
    fn add(&mut self, step: S, moves: u32, node: N) -> Place {
        let moves = self.entries[self.parent as usize].moves + moves;
        self.entries.push(Entry { node, from: Some((self.parent, step)), moves });
        self.nodes += 1;
        self.entries.len() as Place - 1
    }

    /// The log-odds of the best plan so far.
    #[inline]
    pub(super) fn best_odds(&self) -> f32 {
        self.best.map_or(f32::NEG_INFINITY, |best| best.odds)
    }

    /// The nodes judged by all its searches.
    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The last search's plans, best first.
    fn ranked_endings(&mut self) -> &[Ending] {
        self.endings.sort_by(|one, other| other.odds.total_cmp(&one.odds));
        &self.endings
    }

    /// The last search's best few plans short of a win, with room kept for those that end in other ways.
    pub(super) fn varied_endings(&mut self, most: usize) -> Vec<Ending> {
        let (mut ranked, mut alike) = (Vec::new(), [0.0; NodeKind::GROUPS]);
        // Each plan is marked down for the better ones that end alike.
        for &ending in self.ranked_endings() {
            let NodeKind::PlanEnd(kind) = ending.node_kind else { continue };
            ranked.push((ending.odds - alike[usize::from(kind)], ending));
            alike[usize::from(kind)] += SAMENESS;
        }
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranked.into_iter().take(most).map(|(_, ending)| ending).collect()
    }

    /// The node in which a plan ends.
    pub(super) fn end_of(&self, ending: &Ending) -> &N {
        self.node_at(ending.place)
    }

    /// The share of a chance to win that is left after a plan's moves.
    pub(super) fn discount(&self, ending: &Ending) -> f32 {
        1.0 / (1.0 + self.cost(ending.place))
    }

    /// The cost of the moves that lead to a place.
    #[inline]
    fn cost(&self, place: Place) -> f32 {
        self.move_cost * self.entries[place as usize].moves as f32
    }

    /// The steps of a plan, each with the node that it starts from.
    pub(super) fn line(&self, ending: &Ending) -> Vec<(N, S)> {
        let from = |place: Place| self.entries[place as usize].from;
        let back = std::iter::successors(from(ending.place), |&(place, _)| from(place));
        let mut line: Vec<_> = back.map(|(place, step)| (self.node_at(place).clone(), step)).collect();
        line.reverse();
        line
    }

    /// The node at a place.
    #[inline]
    fn node_at(&self, place: Place) -> &N {
        &self.entries[place as usize].node
    }
}
