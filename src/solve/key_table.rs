//! The keys that a search has met, each kept whole, with the node that it was reached from.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::meter::Exhausted;

/// How many words a block holds. Full blocks never move, so growth needs little spare memory.
const BLOCK: usize = 1 << 14;
/// How many words come before each key in its *record*: its parent, and its length.
const HEADER: usize = 2;

/// A key that has been met, as the place of its record. Later nodes compare greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId(u32);

/// A set of keys. They are compared in full and never dropped, so an exhausted search is a proof.
#[derive(Default)]
pub(super) struct KeyTable {
    /// The records, oldest first. The root names itself as its parent.
    blocks: Vec<Vec<u32>>,
    /// The nodes, by their keys' hashes.
    index: HashTable<NodeId>,
}

impl KeyTable {
    /// Adds a key and gives its node, or `None` if it has been met.
    #[inline]
    pub(super) fn insert(
        &mut self,
        key: &[u32],
        parent: Option<NodeId>,
    ) -> Result<Option<NodeId>, Exhausted> {
        debug_assert!(HEADER + key.len() <= BLOCK, "a record fits in a block");
        let blocks = &mut self.blocks;
        let rehash = |&node: &NodeId| FxBuildHasher.hash_one(key_in(blocks, node));
        let entry =
            self.index.entry(FxBuildHasher.hash_one(key), |&node| key_in(blocks, node) == key, rehash);
        let Entry::Vacant(vacancy) = entry else { return Ok(None) };
        // A record never spans two blocks.
        if blocks.last().is_none_or(|block| block.len() + HEADER + key.len() > BLOCK) {
            blocks.push(Vec::with_capacity(BLOCK));
        }
        let last = blocks.len() - 1;
        let node = NodeId(u32::try_from(last * BLOCK + blocks[last].len()).map_err(|_| Exhausted)?);
        blocks[last].extend([parent.unwrap_or(node).0, key.len() as u32]);
        blocks[last].extend_from_slice(key);
        vacancy.insert(node);
        Ok(Some(node))
    }

    /// A node's key.
    #[inline]
    pub(super) fn key(&self, node: NodeId) -> &[u32] {
        key_in(&self.blocks, node)
    }

    /// The nodes by which `node` was first reached, from the root's child to itself.
    pub(super) fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let parent = |&node: &NodeId| Some(NodeId(record(&self.blocks, node)[0])).filter(|&up| up != node);
        let mut path: Vec<_> = std::iter::successors(Some(node), parent).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The most memory held during the next insertion. While a full index grows, it is held together with
    /// one of twice its size.
    #[inline]
    pub(super) fn peak_bytes(&self) -> usize {
        let indexes = if self.index.len() == self.index.capacity() { 3 } else { 1 };
        let block = BLOCK * size_of::<u32>() + 3 * size_of::<Vec<u32>>();
        (self.blocks.len() + 1) * block + indexes * self.index.allocation_size()
    }
}

/// The words from a node's record to the end of its block.
#[inline]
fn record(blocks: &[Vec<u32>], NodeId(place): NodeId) -> &[u32] {
    &blocks[place as usize / BLOCK][place as usize % BLOCK..]
}

/// The key in a node's record.
#[inline]
fn key_in(blocks: &[Vec<u32>], node: NodeId) -> &[u32] {
    let record = record(blocks, node);
    &record[HEADER..][..record[1] as usize]
}
