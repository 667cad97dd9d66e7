//! Which step is taken next.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::space::Distance;
use crate::solve::key_table::NodeId;

/// A step that has not been taken yet.
#[derive(Clone, Copy)]
pub(super) struct Queued<Step> {
    /// Lower ones are taken first. It is set when the step is queued.
    priority: u32,
    /// The length of the line up to the end of the step.
    length: u32,
    /// The position that the step is taken from.
    parent: NodeId,
    /// The step itself.
    step: Step,
}

impl<Step: Copy> Queued<Step> {
    /// A `step` from `parent`, after which the line has this `length`.
    pub(super) fn new(parent: NodeId, step: Step, length: u32) -> Self {
        Self { priority: 0, length, parent, step }
    }

    /// The length of the line up to the end of the step.
    pub(super) fn length(&self) -> u32 {
        self.length
    }

    /// The position that the step is taken from.
    pub(super) fn parent(&self) -> NodeId {
        self.parent
    }

    /// The step itself.
    pub(super) fn step(&self) -> Step {
        self.step
    }
}

impl<Step> Ord for Queued<Step> {
    /// The greatest is the most urgent. Of equal priorities, the longer line is nearer to its end.
    fn cmp(&self, other: &Self) -> Ordering {
        let urgency = |queued: &Self| (Reverse(queued.priority), queued.length, queued.parent);
        urgency(self).cmp(&urgency(other))
    }
}

impl<Step> PartialOrd for Queued<Step> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Step> PartialEq for Queued<Step> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<Step> Eq for Queued<Step> {}

/// The waiting steps: for A* in one heap, and for a beam in a heap for each level.
pub(super) struct Queue<Step> {
    /// The steps, by the level that they lead to.
    levels: Vec<BinaryHeap<Queued<Step>>>,
    /// The level that steps are being taken from.
    level: usize,
    /// How many positions of that level have been expanded.
    expansions: usize,
    /// How many positions a beam expands on each level. A* has no such limit.
    width: Option<usize>,
    /// How many steps the heaps have room for.
    room: usize,
}

impl<Step: Copy> Queue<Step> {
    /// The queue of A*.
    pub(super) fn by_bound() -> Self {
        Self { levels: Vec::new(), level: 0, expansions: 0, width: None, room: 0 }
    }

    /// The queue of a beam of this `width`.
    pub(super) fn by_level(width: usize) -> Self {
        Self { width: Some(width), ..Self::by_bound() }
    }

    /// Whether it drops no step, and gives them in the order of their bounds.
    pub(super) fn is_exact(&self) -> bool {
        self.width.is_none()
    }

    /// The least length of any win that is still to be found, if the step that was just popped tells that.
    pub(super) fn bound_of(&self, popped: &Queued<Step>) -> Option<usize> {
        self.is_exact().then_some(popped.priority as usize)
    }

    /// Queues a step that leads to a position with this `distance`.
    #[inline]
    pub(super) fn push(&mut self, queued: Queued<Step>, distance: Distance) {
        let (level, priority) = match self.width {
            None => (0, queued.length + distance.at_least()),
            Some(_) => (distance.level(), queued.length * Distance::MOVE + distance.estimate()),
        };
        if level >= self.levels.len() {
            self.levels.resize_with(level + 1, BinaryHeap::new);
        }
        let heap = &mut self.levels[level];
        self.room -= heap.capacity();
        heap.push(Queued { priority, ..queued });
        self.room += heap.capacity();
    }

    /// Notes that the last step led to a new position.
    pub(super) fn count_expansion(&mut self) {
        self.expansions += 1;
    }

    /// The next step, if any is left.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<Queued<Step>> {
        // A level ends when it is empty or has had its share. The last so far goes on until it leads further.
        loop {
            let is_last = self.level + 1 >= self.levels.len();
            let has_share_left =
                self.width.is_none_or(|width| self.expansions < if is_last { 8 * width } else { width });
            let heap = self.levels.get_mut(self.level)?;
            if has_share_left && let Some(queued) = heap.pop() {
                return Some(queued);
            }
            self.room -= std::mem::take(heap).capacity();
            self.level += 1;
            self.expansions = 0;
        }
    }

    /// The most bytes that it holds while a heap doubles.
    pub(super) fn peak_bytes(&self) -> usize {
        3 * self.room * size_of::<Queued<Step>>()
    }
}
