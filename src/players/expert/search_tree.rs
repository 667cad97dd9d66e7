//! The nodes of a best-first search: how each was reached, which wait to be expanded, and which end plans.

use std::collections::hash_map;

use rustc_hash::FxHashMap;

use super::net::Description;
use super::node_kind::NodeKind;
use super::plan_ends::{PlanEnd, PlanEnds};
use super::queue::{NodeId, Queue};
use super::worth::Worth;

/// The id of the node that a search starts from.
const ROOT: NodeId = 0;

/// What each move costs a plan, which keeps plans short.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveCost {
    /// The share of the plan's value.
    at_end: f32,
    /// The log-odds by which a node waits longer to be expanded.
    in_queue: f32,
}

impl MoveCost {
    /// A cost of this share of a plan's value, and of these log-odds in the queue.
    pub(super) const fn new(at_end: f32, in_queue: f32) -> Self {
        Self { at_end, in_queue }
    }
}

/// A node, and how it was reached.
#[derive(Debug)]
struct TreeEntry<N, A> {
    /// The model's position.
    node: N,
    /// The node before it, and the action from there. The root has none.
    from: Option<(NodeId, A)>,
    /// How many moves lead here from the root.
    moves: u32,
}

/// The nodes `N` of one search, linked by actions `A`. It is kept from search to search for its buffers.
#[derive(Debug)]
pub(super) struct SearchTree<N, A> {
    /// Every node that was offered, by its id.
    entries: Vec<TreeEntry<N, A>>,
    /// The nodes that wait to be expanded.
    queue: Queue,
    /// The id of each node, by its key.
    ids: FxHashMap<u64, NodeId>,
    /// The plans found.
    ends: PlanEnds,
    /// A buffer for what the judge is told of a finalist.
    description: Description,
    /// The node that actions are being offered from.
    parent: NodeId,
    /// What a move costs.
    move_cost: MoveCost,
    /// How many nodes all its searches have valued or expanded.
    nodes: u64,
}

impl<N: Clone, A: Copy> SearchTree<N, A> {
    /// A tree that has searched nothing.
    pub(super) fn new() -> Self {
        Self {
            entries: Vec::new(),
            queue: Queue::default(),
            ids: FxHashMap::default(),
            ends: PlanEnds::default(),
            description: Description::default(),
            parent: ROOT,
            move_cost: MoveCost::new(0.0, 0.0),
            nodes: 0,
        }
    }

    /// Forgets the last search, and queues `root`, which has this `key`.
    pub(super) fn restart(&mut self, root: N, key: u64, move_cost: MoveCost) {
        self.entries.clear();
        self.queue.clear();
        self.ids.clear();
        self.ends.clear();
        self.entries.push(TreeEntry { node: root, from: None, moves: 0 });
        self.queue.push(ROOT, 0, 0.0);
        self.ids.insert(key, ROOT);
        self.move_cost = move_cost;
    }

    /// Takes the most promising node that waits. What is offered next follows from it.
    #[inline]
    pub(super) fn next_to_expand(&mut self) -> Option<N> {
        self.parent = self.queue.pop()?;
        self.nodes += 1;
        Some(self.entry(self.parent).node.clone())
    }

    /// Whether the last search left no node unexpanded. It cannot be carried on afterwards.
    pub(super) fn is_exhausted(&mut self) -> bool {
        self.queue.pop().is_none()
    }

    /// Whether this is the first time that a key is met. If so, its node must be offered next.
    #[inline]
    pub(super) fn is_new(&mut self, key: u64) -> bool {
        self.find_or_reserve(key).is_none()
    }

    /// The id of the node with a key. If there is none, the next id is reserved for it, so it must be
    /// offered next.
    #[inline]
    pub(super) fn find_or_reserve(&mut self, key: u64) -> Option<NodeId> {
        match self.ids.entry(key) {
            hash_map::Entry::Occupied(known) => Some(*known.get()),
            hash_map::Entry::Vacant(new) => {
                new.insert(self.entries.len() as NodeId);
                None
            }
        }
    }

    /// Takes an action of this many `moves` as the way to the node `id`, if that is shorter. Nodes with one key
    /// may differ, so `is_same` must confirm that the action leads to exactly that node.
    #[inline]
    pub(super) fn shorten(&mut self, id: NodeId, action: A, moves: u32, is_same: impl Fn(&N) -> bool) {
        let moves = self.entry(self.parent).moves + moves;
        let entry = &mut self.entries[id as usize];
        if moves < entry.moves && is_same(&entry.node) {
            entry.from = Some((self.parent, action));
            entry.moves = moves;
        }
    }

    /// Counts a node that was valued and not offered.
    #[inline]
    pub(super) fn count_node(&mut self) {
        self.nodes += 1;
    }

    /// Takes in a node from which plans go on, with the hash of its shape and how promising it is.
    #[inline]
    pub(super) fn offer(&mut self, action: A, moves: u32, node: N, shape: u64, log_odds: f32) {
        let id = self.add(action, moves, node);
        self.queue.push(id, shape, log_odds - self.move_cost.in_queue * self.entry(id).moves as f32);
    }

    /// Takes in a node in which a plan ends, with what it is worth.
    #[inline]
    pub(super) fn offer_ending(&mut self, action: A, moves: u32, node: N, kind: NodeKind, worth: Worth) {
        let id = self.add(action, moves, node);
        self.ends.push(PlanEnd::new(id, kind, worth, self.cost(id)));
    }

    /// Takes in the plan that stops in the node that was offered last, where this `floor` is certain.
    #[inline]
    pub(super) fn offer_stop(&mut self, floor: f32) {
        let id = self.entries.len() as NodeId - 1;
        self.ends.push(PlanEnd::new(id, NodeKind::Stop, Worth::certain(floor), self.cost(id)));
    }

    /// Keeps only the best `count` plans. `correction` is given each one's node, a buffer and the net's log-odds,
    /// and says what to add to them.
    pub(super) fn hold_final(
        &mut self,
        count: usize,
        correction: impl Fn(&N, &mut Description, f32) -> Option<f32>,
    ) {
        let mut finalists = self.ends.best_varied(count);
        // A judge that does not know the deck leaves all the plans as they are.
        for end in &mut finalists {
            self.description.clear();
            let node = &self.entries[end.node() as usize].node;
            let Some(correction) = correction(node, &mut self.description, end.worth().log_odds()) else {
                return;
            };
            *end = end.corrected(correction);
        }
        self.ends.keep_only(finalists);
    }

    /// Takes in a node that is not to be expanded. What is offered next follows from it.
    pub(super) fn pass_through(&mut self, action: A, moves: u32, node: N) {
        self.parent = self.add(action, moves, node);
    }

    /// The plans that the last search has found.
    #[inline]
    pub(super) fn ends(&self) -> &PlanEnds {
        &self.ends
    }

    /// How many nodes all its searches have valued or expanded.
    #[inline]
    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The node in which a plan ends.
    pub(super) fn node_of(&self, end: &PlanEnd) -> &N {
        &self.entry(end.node()).node
    }

    /// The actions of a plan, first to last, each with the node that it starts from.
    pub(super) fn line(&self, end: &PlanEnd) -> Vec<(N, A)> {
        let mut line = Vec::new();
        let mut id = end.node();
        // From the end back to the root.
        while let Some((parent, action)) = self.entry(id).from {
            line.push((self.entry(parent).node.clone(), action));
            id = parent;
        }
        line.reverse();
        line
    }

    /// Records an action from the present parent, and gives the new node's id.
    #[inline]
    fn add(&mut self, action: A, moves: u32, node: N) -> NodeId {
        let moves = self.entry(self.parent).moves + moves;
        self.entries.push(TreeEntry { node, from: Some((self.parent, action)), moves });
        self.nodes += 1;
        self.entries.len() as NodeId - 1
    }

    /// The cost of the moves that lead to a node, as a share of the chance to win.
    #[inline]
    fn cost(&self, id: NodeId) -> f32 {
        self.move_cost.at_end * self.entry(id).moves as f32
    }

    /// The node with this id, and how it was reached.
    #[inline]
    fn entry(&self, id: NodeId) -> &TreeEntry<N, A> {
        &self.entries[id as usize]
    }
}
