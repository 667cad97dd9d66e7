//! The order in which a search expands its nodes: likeliest first, but not too many of one shape.
//!
//! Nodes have one *shape* if reversible moves lead from one to another. There can be thousands, all
//! about as likely, so each that is expanded counts against the rest.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

/// A node's index in a search.
pub(super) type NodeId = u32;

/// What log-odds are multiplied by, to be compared as whole numbers.
const FIXED_POINT: f32 = 65536.0;
/// The largest log-odds that are told apart. It keeps priorities within an `i32`.
const MAX_LOG_ODDS: f32 = 1000.0;
/// What the waiting nodes of a shape lose, in log-odds, times the root of how many have been expanded.
const SHAPE_PENALTY: f32 = 0.12;

/// A node's priority and its id. The greatest is expanded first.
type Ranked = (i32, NodeId);

/// The waiting nodes of one shape.
#[derive(Debug, Default)]
struct Shape {
    /// The nodes, by their priority before the penalty.
    waiting: BinaryHeap<Ranked>,
    /// How many of its nodes have been expanded.
    expanded: u32,
    /// What that takes from the priority of the others.
    penalty: i32,
}

impl Shape {
    /// Its best node, with the penalty taken off.
    #[inline]
    fn leader(&self) -> Option<Ranked> {
        self.waiting.peek().map(|&(priority, id)| (priority - self.penalty, id))
    }
}

/// The nodes that wait to be expanded.
#[derive(Debug, Default)]
pub(super) struct Queue {
    /// The shapes. Those that `indexes` does not name are empty, and are kept for their buffers.
    shapes: Vec<Shape>,
    /// The index of each shape, by its hash.
    indexes: FxHashMap<u64, usize>,
    /// Each node that has led its shape, and that shape's index.
    leaders: BinaryHeap<(Ranked, u32)>,
}

impl Queue {
    /// Empties it.
    pub(super) fn clear(&mut self) {
        // A shape keeps its buffer.
        for shape in &mut self.shapes[..self.indexes.len()] {
            shape.waiting.clear();
            shape.expanded = 0;
            shape.penalty = 0;
        }
        self.indexes.clear();
        self.leaders.clear();
    }

    /// Queues a node, given the hash of its shape and how promising it is.
    #[inline]
    pub(super) fn push(&mut self, id: NodeId, shape: u64, log_odds: f32) {
        let unused = self.indexes.len();
        let index = *self.indexes.entry(shape).or_insert(unused);
        if index == self.shapes.len() {
            self.shapes.push(Shape::default());
        }
        let shape = &mut self.shapes[index];
        shape.waiting.push(((log_odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS) * FIXED_POINT) as i32, id));
        if let Some(leader) = shape.leader()
            && leader.1 == id
        {
            self.leaders.push((leader, index as u32));
        }
    }

    /// Takes the best node, and lowers the others of its shape.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<NodeId> {
        // An entry is stale, and is dropped, if its node has since been overtaken or expanded.
        loop {
            let (leader, index) = self.leaders.pop()?;
            let shape = &mut self.shapes[index as usize];
            if shape.leader() != Some(leader) {
                continue;
            }
            shape.waiting.pop();
            shape.expanded += 1;
            shape.penalty = ((shape.expanded as f32).sqrt() * SHAPE_PENALTY * FIXED_POINT) as i32;
            if let Some(next) = shape.leader() {
                self.leaders.push((next, index));
            }
            return Some(leader.1);
        }
    }
}
