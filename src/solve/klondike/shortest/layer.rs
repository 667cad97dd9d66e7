//! The nodes in which one number of cards is free, without those that others dominate.

use arrayvec::ArrayVec;

use super::node::{Cost, Node, Tables};
use crate::engine::klondike::bitboard::DECK;

/// How many bits of a slot hold an index. The others hold a part of the hash.
const INDEX_BITS: u32 = 24;
/// The most entries that those bits can tell apart.
pub(super) const MAX_ENTRIES: usize = (1 << INDEX_BITS) - 1;
/// How many nodes are looked up together, so that their waits for memory overlap.
const BATCH: usize = 64;
/// The fewest slots of an index.
const MIN_SLOTS: usize = 256;
/// The most bytes that an entry takes in the index, which has up to four slots for each.
pub(super) const INDEX_BYTES: usize = 4 * size_of::<u32>();

/// Which successor of which node of the layer before.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    /// The index of that node.
    parent: u32,
    /// How many of its successors came before this one.
    successor: u32,
}

impl Link {
    /// The link of an entry that a later one dominates.
    const DOMINATED: u32 = u32::MAX;

    /// The link to this `successor` of the node at index `parent`.
    #[inline]
    pub(super) fn new(parent: usize, successor: u32) -> Self {
        Self { parent: parent as u32, successor }
    }

    /// The index of the node in the layer before.
    pub(super) fn parent(self) -> usize {
        self.parent as usize
    }

    /// How many of that node's successors came before this one.
    pub(super) fn successor(self) -> usize {
        self.successor as usize
    }
}

/// A node, and how it was reached.
pub(super) type Entry = (Node, Link);

/// A layer while it is filled. If it overflows, it keeps the nodes that look best.
pub(super) struct Layer<'a> {
    /// The deal, and what its moves cost.
    tables: &'a Tables<'a>,
    /// The nodes so far.
    entries: Vec<Entry>,
    /// Nodes that are still to be set against those.
    batch: Vec<Entry>,
    /// A hash index with linear probing. A slot is 0, or has one more than an entry's index.
    slots: Vec<u32>,
    /// How many entries there may be at any time.
    capacity: usize,
    /// How many are kept when there are too many.
    width: usize,
    /// The rank from which nodes are turned away, since `width` better ones are known.
    cutoff: u32,
    /// The furthest that any node so far has followed the known order.
    furthest: u8,
    /// The lowest bound of any node that this or an earlier layer had no room for.
    lowest_dropped: Cost,
}

impl<'a> Layer<'a> {
    /// A layer with no room yet.
    pub(super) fn new(tables: &'a Tables<'a>) -> Self {
        Self {
            tables,
            entries: Vec::new(),
            batch: Vec::with_capacity(BATCH),
            slots: Vec::new(),
            capacity: 0,
            width: 0,
            cutoff: 0,
            furthest: 0,
            lowest_dropped: Cost::MAX,
        }
    }

    /// Starts anew, for about `expected` nodes. It never holds more than `capacity`, and keeps `width` of them.
    pub(super) fn begin(&mut self, expected: usize, width: usize, capacity: usize) {
        debug_assert!(width < capacity && capacity <= MAX_ENTRIES);
        self.entries.clear();
        self.entries.shrink_to(capacity);
        self.capacity = capacity;
        self.width = width;
        self.cutoff = u32::MAX;
        self.furthest = 0;
        self.reindex(expected.min(capacity));
    }

    /// Ends the layer, and exchanges its entries for the `spare` list.
    pub(super) fn finish(&mut self, spare: &mut Vec<Entry>) {
        self.insert_batch();
        self.cull();
        std::mem::swap(&mut self.entries, spare);
    }

    /// The lowest bound of any node that there was no room for, or `Cost::MAX`.
    pub(super) fn lowest_dropped(&self) -> Cost {
        self.lowest_dropped
    }

    /// Adds a node that has this `bound`, unless there is no room for it or another dominates it.
    #[inline]
    pub(super) fn add(&mut self, node: Node, bound: Cost, link: Link) {
        self.furthest = self.furthest.max(node.followed());
        if self.cutoff != u32::MAX && rank(&node, bound, self.furthest) >= self.cutoff {
            self.lowest_dropped = self.lowest_dropped.min(bound);
            return;
        }
        self.batch.push((node, link));
        if self.batch.len() == BATCH {
            self.insert_batch();
        }
    }

    /// Inserts the nodes of the batch.
    #[inline(never)]
    fn insert_batch(&mut self) {
        let mut batch = std::mem::take(&mut self.batch);
        // Reading each node's first slot, and then the entry there, brings them into the cache all at once.
        let slots: ArrayVec<u32, BATCH> =
            batch.iter().map(|(node, _)| self.slots[self.first_slot(node).0]).collect();
        let entries = slots
            .iter()
            .filter_map(|&slot| self.entries.get((slot as usize & MAX_ENTRIES).saturating_sub(1)));
        std::hint::black_box(
            entries.fold(0, |all, (node, _)| all ^ node.cards().free() ^ u64::from(node.cost())),
        );
        // In the order in which they came.
        for (node, link) in batch.drain(..) {
            self.insert(node, link);
        }
        self.batch = batch;
    }

    /// Inserts a node, unless another dominates it. It takes the place of those that it dominates.
    #[inline]
    fn insert(&mut self, node: Node, link: Link) {
        let (mut slot, tag) = self.first_slot(&node);
        let mut is_placed = false;
        // Comparable nodes have one hash, so they all lie before the next empty slot.
        while let taken @ 1.. = self.slots[slot] {
            slot = (slot + 1) & (self.slots.len() - 1);
            if taken >> INDEX_BITS != tag {
                continue;
            }
            let (known, known_link) = &mut self.entries[(taken as usize & MAX_ENTRIES) - 1];
            if !known.is_comparable(&node) {
                continue;
            } else if !is_placed && known.dominates(self.tables, &node) {
                return;
            } else if node.dominates(self.tables, known) {
                *known = node;
                *known_link = if is_placed { Link { parent: Link::DOMINATED, ..link } } else { link };
                is_placed = true;
            }
        }
        if !is_placed {
            self.push((node, link), slot, tag);
        }
    }

    /// Appends an entry whose place in the index is this empty `slot`, and makes room for the next.
    #[inline]
    fn push(&mut self, entry: Entry, slot: usize, tag: u32) {
        if self.entries.len() == self.entries.capacity() {
            let len = self.entries.len();
            self.entries.reserve_exact(len.max(MIN_SLOTS).min(self.capacity - len));
        }
        self.entries.push(entry);
        self.slots[slot] = tag << INDEX_BITS | self.entries.len() as u32;
        if self.entries.len() == self.capacity {
            self.cull();
            self.reindex(self.capacity);
        } else if 2 * self.entries.len() > self.slots.len() {
            self.reindex(self.slots.len().min(self.capacity));
        }
    }

    /// Drops the dominated entries, and then the worst until `width` are left. The index is stale afterwards.
    fn cull(&mut self) {
        self.entries.retain(|(_, link)| link.parent != Link::DOMINATED);
        if self.entries.len() <= self.width {
            return;
        }
        let rank_of = |(node, _): &Entry| rank(node, node.bound(self.tables), self.furthest);
        let (_, best_dropped, _) = self.entries.select_nth_unstable_by_key(self.width, rank_of);
        self.cutoff = rank_of(best_dropped);
        let dropped = self.entries.drain(self.width..).map(|(node, _)| node.bound(self.tables));
        self.lowest_dropped = dropped.fold(self.lowest_dropped, Cost::min);
    }

    /// Builds the index anew, with room for so many `entries`.
    fn reindex(&mut self, entries: usize) {
        let len = (2 * entries).next_power_of_two().max(MIN_SLOTS);
        self.slots.clear();
        self.slots.shrink_to(2 * len);
        self.slots.reserve_exact(len);
        self.slots.resize(len, 0);
        // Each entry takes the first empty slot from its own.
        for index in 0..self.entries.len() {
            let (mut slot, tag) = self.first_slot(&self.entries[index].0);
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (len - 1);
            }
            self.slots[slot] = tag << INDEX_BITS | (index as u32 + 1);
        }
    }

    /// The slot at which the search for a node starts, and the part of its hash that slots hold.
    #[inline]
    fn first_slot(&self, node: &Node) -> (usize, u32) {
        let key = node.cards().free() ^ node.cards().home().rotate_left(29);
        let hash = (key ^ key >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((hash >> 32) as usize & (self.slots.len() - 1), u32::from((hash >> 24) as u8))
    }
}

/// How unpromising a node with this `bound` looks. It decides only which nodes a full layer keeps. Those that have
/// followed the known order `furthest` come first. Of the others, a short waste and open columns count besides the bound.
#[inline]
fn rank(node: &Node, bound: Cost, furthest: u8) -> u32 {
    if node.followed() == furthest {
        return bound.into();
    }
    let not_home = (DECK & !node.cards().home()).count_ones();
    let out_of_talon = DECK.count_ones() - u32::from(node.talon());
    8 * u32::from(bound) + 4 * u32::from(node.waste()) + 2 * out_of_talon + not_home
}
