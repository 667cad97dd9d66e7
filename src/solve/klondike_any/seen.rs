//! The keys that a search has met, each kept whole, with the node that it was reached from.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use crate::solve::Exhausted;

/// How many words a block holds. Full blocks never move, so growth needs little spare memory.
const BLOCK: usize = 1 << 14;
/// The words before each key: its parent and its length.
const HEADER: usize = 2;

/// A key that has been met, as the place of its record. Later nodes compare greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node(u32);

/// A set of keys.
#[derive(Default)]
pub(super) struct Seen {
    /// The records. A node without a parent names itself.
    blocks: Vec<Vec<u32>>,
    /// The nodes, by their keys' hashes.
    index: HashTable<Node>,
}

impl Seen {
    /// Adds a key and gives its node, or `None` if it has been met.
    pub(super) fn insert(&mut self, key: &[u32], parent: Option<Node>) -> Result<Option<Node>, Exhausted> {
        let blocks = &mut self.blocks;
        let rehash = |&node: &Node| FxBuildHasher.hash_one(key_in(blocks, node));
        let entry =
            self.index.entry(FxBuildHasher.hash_one(key), |&node| key_in(blocks, node) == key, rehash);
        let Entry::Vacant(vacancy) = entry else { return Ok(None) };
        if blocks.last().is_none_or(|block| block.len() + HEADER + key.len() > BLOCK) {
            blocks.push(Vec::with_capacity(BLOCK));
        }
        let last = blocks.len() - 1;
        let node = Node(u32::try_from(last * BLOCK + blocks[last].len()).map_err(|_| Exhausted)?);
        blocks[last].extend([parent.unwrap_or(node).0, key.len() as u32]);
        blocks[last].extend_from_slice(key);
        vacancy.insert(node);
        Ok(Some(node))
    }

    /// A node's key.
    pub(super) fn key(&self, node: Node) -> &[u32] {
        key_in(&self.blocks, node)
    }

    /// The node that this one was first reached from.
    pub(super) fn parent(&self, node: Node) -> Option<Node> {
        Some(Node(record(&self.blocks, node)[0])).filter(|&parent| parent != node)
    }

    /// The most memory held during the next insertion. A full index lives on beside its double.
    pub(super) fn peak_bytes(&self) -> usize {
        let indexes = if self.index.len() == self.index.capacity() { 3 } else { 1 };
        let block = BLOCK * size_of::<u32>() + 3 * size_of::<Vec<u32>>();
        (self.blocks.len() + 1) * block + indexes * self.index.allocation_size()
    }
}

/// The words from a node's record to the end of its block.
fn record(blocks: &[Vec<u32>], Node(place): Node) -> &[u32] {
    &blocks[place as usize / BLOCK][place as usize % BLOCK..]
}

/// A node's key.
fn key_in(blocks: &[Vec<u32>], node: Node) -> &[u32] {
    let record = record(blocks, node);
    &record[HEADER..][..record[1] as usize]
}
