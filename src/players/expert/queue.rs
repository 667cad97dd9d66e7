//! The order in which a search expands its nodes: likeliest first, but not too many of one shape.
//!
//! Nodes have one *shape* if reversible moves lead from one to another. There can be thousands, all
//! about as likely, so each that is expanded counts against the rest.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::search_tree::Place;

/// What log-odds are multiplied by, to be compared as whole numbers.
const FIXED_POINT: f32 = 65536.0;

/// The waiting nodes of one shape.
#[derive(Debug, Default)]
struct Shape {
    /// Their priorities and places.
    waiting: BinaryHeap<(i32, Place)>,
    /// How many of its nodes have been expanded.
    expanded: u32,
    /// What that takes from the priority of the others.
    penalty: i32,
}

impl Shape {
    /// Its best node, with the penalty taken off.
    #[inline]
    fn leader(&self) -> Option<(i32, Place)> {
        self.waiting.peek().map(|&(priority, place)| (priority - self.penalty, place))
    }
}

/// The nodes that wait to be expanded.
#[derive(Debug, Default)]
pub(super) struct Queue {
    /// The shapes. Those past the ones that are numbered are kept for their buffers.
    shapes: Vec<Shape>,
    /// The number of each shape, by its hash.
    numbers: FxHashMap<u64, usize>,
    /// Each node that has led its shape, and that shape's number.
    leaders: BinaryHeap<((i32, Place), u32)>,
}

impl Queue {
    /// Empties it.
    pub(super) fn clear(&mut self) {
        // A shape keeps its buffer.
        for shape in &mut self.shapes[..self.numbers.len()] {
            shape.waiting.clear();
            (shape.expanded, shape.penalty) = (0, 0);
        }
        self.numbers.clear();
        self.leaders.clear();
    }

    /// Queues the node at `place`.
    #[inline]
    pub(super) fn push(&mut self, place: Place, shape: u64, odds: f32) {
        let unused = self.numbers.len();
        let number = *self.numbers.entry(shape).or_insert(unused);
        if number == self.shapes.len() {
            self.shapes.push(Shape::default());
        }
        let shape = &mut self.shapes[number];
        shape.waiting.push(((odds.clamp(-1000.0, 1000.0) * FIXED_POINT) as i32, place));
        self.leaders
            .extend(shape.leader().filter(|leader| leader.1 == place).map(|leader| (leader, number as u32)));
    }

    /// The next node. Its shape loses `crowding` in log-odds, times the root of how many have gone before.
    #[inline]
    pub(super) fn pop(&mut self, crowding: f32) -> Option<Place> {
        // An entry is stale if its node has since been overtaken or expanded.
        loop {
            let (leader, number) = self.leaders.pop()?;
            let shape = &mut self.shapes[number as usize];
            if shape.leader() == Some(leader) {
                shape.waiting.pop();
                shape.expanded += 1;
                shape.penalty = ((shape.expanded as f32).sqrt() * crowding * FIXED_POINT) as i32;
                self.leaders.extend(shape.leader().map(|leader| (leader, number)));
                return Some(leader.1);
            }
        }
    }
}
