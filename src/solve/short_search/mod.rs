//! Short wins in any game, by best-first search: as A*, which proves, or as a beam, which is quick.
//!
//! It serves the Klondikes that bitboards cannot hold, and Spider's endings. `docs/shortest-wins.md` explains it.

mod queue;
mod space;

use queue::{Queue, Queued};
pub(super) use space::{Distance, Space};

use super::incumbent::Incumbent;
use super::key_table::{KeyTable, NodeId};
use super::meter::{Exhausted, Meter};
use crate::rules::Move;

/// A search from one position, with the buffers that it reuses from node to node.
pub(super) struct ShortSearch<'a, S: Space> {
    /// The game.
    space: &'a mut S,
    /// Where the lines start.
    start: &'a S::State,
    /// The key of every position that has been expanded.
    expanded: KeyTable,
    /// The steps that are still to be taken.
    queue: Queue<S::Step>,
    /// The position that is being expanded.
    parent: S::State,
    /// The steps from it.
    steps: Vec<S::Step>,
    /// The position that one of those leads to.
    child: S::State,
    /// The key of the last position that was packed.
    key: Vec<u32>,
}

impl<'a, S: Space> ShortSearch<'a, S> {
    /// A*, which takes the step with the lowest bound first. So it raises the bound as it goes, and its first win
    /// is the shortest.
    pub(super) fn exact(space: &'a mut S, start: &'a S::State) -> Self {
        Self::new(space, start, Queue::by_bound())
    }

    /// A beam, which expands the `width` positions of each level that look best.
    pub(super) fn beam(space: &'a mut S, start: &'a S::State, width: usize) -> Self {
        Self::new(space, start, Queue::by_level(width))
    }

    /// A search that takes its steps from this empty `queue`.
    fn new(space: &'a mut S, start: &'a S::State, queue: Queue<S::Step>) -> Self {
        let parent = start.clone();
        let child = start.clone();
        Self {
            space,
            start,
            expanded: KeyTable::default(),
            queue,
            parent,
            steps: Vec::new(),
            child,
            key: Vec::new(),
        }
    }

    /// Looks for a win that is shorter than the `best`, and offers the first that it meets.
    pub(super) fn run(mut self, best: &mut Incumbent<'_>, meter: &mut Meter<'_>) -> Result<(), Exhausted> {
        best.tighten(self.space.distance(self.start).at_least() as usize);
        self.arrive(None, 0, best)?;
        // A position counts as met only when its turn comes, so A* meets each by a shortest line.
        while !best.is_proved()
            && let Some(queued) = self.queue.pop()
        {
            if let Some(bound) = self.queue.bound_of(&queued) {
                best.tighten(bound);
            }
            meter.spend()?;
            if self.expanded.peak_bytes() + self.queue.peak_bytes() + self.space.peak_bytes()
                > meter.memory_bytes()
            {
                return Err(Exhausted);
            }
            self.space.unpack(self.expanded.key(queued.parent()), &mut self.parent);
            self.space.take(&mut self.parent, queued.step(), None);
            if self.arrive(Some(queued.parent()), queued.length(), best)? {
                return Ok(());
            }
        }
        if self.queue.is_exact() {
            best.tighten(best.value());
        }
        Ok(())
    }

    /// Deals with the parent position, which a line of this `length` has reached from that `node`. If it is new, it
    /// is expanded, or offered as a win. Says whether it was a win.
    fn arrive(
        &mut self,
        node: Option<NodeId>,
        length: u32,
        best: &mut Incumbent<'_>,
    ) -> Result<bool, Exhausted> {
        self.space.pack(&self.parent, &mut self.key);
        let Some(node) = self.expanded.insert(&self.key, node)? else { return Ok(false) };
        if self.space.distance(&self.parent).at_least() == 0 {
            best.offer(self.line_to(node));
            return Ok(true);
        }
        self.queue.count_expansion();
        // The steps must suit the position as its key has it, with its piles in that order.
        self.space.unpack(&self.key, &mut self.parent);
        self.space.list_steps(&self.parent, &mut self.steps);
        // A step is queued only if a shorter win could still lie beyond it.
        for &step in &self.steps {
            S::copy(&mut self.child, &self.parent);
            let length = length + self.space.take(&mut self.child, step, None);
            let distance = self.space.distance(&self.child);
            if ((length + distance.at_least()) as usize) < best.value() {
                self.queue.push(Queued::new(node, step, length), distance);
            }
        }
        Ok(false)
    }

    /// The moves from the start to `win`. Keys forget which pile is which, so each step is found again on the real
    /// piles, as the one that leads to the next key.
    fn line_to(&mut self, win: NodeId) -> Vec<Move> {
        let mut moves = Vec::new();
        S::copy(&mut self.parent, self.start);
        // From the root's child down to the win.
        for node in self.expanded.path_to(win) {
            let settled = moves.len();
            self.space.list_steps(&self.parent, &mut self.steps);
            // The moves of a step that leads elsewhere are dropped again.
            for &step in &self.steps {
                moves.truncate(settled);
                S::copy(&mut self.child, &self.parent);
                self.space.take(&mut self.child, step, Some(&mut moves));
                self.space.pack(&self.child, &mut self.key);
                if self.key == self.expanded.key(node) {
                    break;
                }
            }
            S::copy(&mut self.parent, &self.child);
        }
        moves
    }
}
