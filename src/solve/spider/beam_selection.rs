//! Picking a layer of a beam: in order of score, without repeats, and without too many that are alike.

/// How many scores above the best are told apart. Worse ones count as equal.
const BUCKETS: usize = 256;

/// A bucket sort for scores that lie close together. It is kept for the sake of its buffer.
#[derive(Debug, Default)]
pub(super) struct Ranking {
    /// The buckets as linked lists: for each item, one more than the index of the next in its bucket, or 0.
    next: Vec<u32>,
}

impl Ranking {
    /// The indexes of `scores`, lowest score first, and in their own order within a score.
    #[inline]
    pub(super) fn best_first<S>(&mut self, scores: S) -> impl Iterator<Item = usize>
    where
        S: DoubleEndedIterator<Item = i32> + ExactSizeIterator + Clone,
    {
        let best = scores.clone().min().unwrap_or(0);
        let mut heads = [0_u32; BUCKETS];
        self.next.resize(self.next.len().max(scores.len()), 0);
        // Each item goes to the front of its bucket, so the last goes in first.
        for (index, score) in scores.enumerate().rev() {
            let head = &mut heads[((score - best) as usize).min(BUCKETS - 1)];
            self.next[index] = std::mem::replace(head, index as u32 + 1);
        }
        let next = &self.next;
        let mut heads = heads.into_iter();
        let mut link = 0;
        std::iter::from_fn(move || {
            if link == 0 {
                link = heads.find(|&head| head != 0)?;
            }
            let index = link as usize - 1;
            link = next[index];
            Some(index)
        })
    }
}

/// The slot of a hash in a table of `len` slots, which is a power of two.
#[inline]
fn slot(hash: u64, len: usize) -> usize {
    debug_assert!(len.is_power_of_two());
    (hash >> 32) as usize & (len - 1)
}

/// A lossy set of hashes: it may forget one, and very rarely mistake one for another. No proof may rest on it.
#[derive(Debug)]
pub(super) struct SeenFilter(Vec<u32>);

impl SeenFilter {
    /// A set with room for about this many hashes.
    pub(super) fn new(capacity: usize) -> Self {
        Self(vec![0; capacity.next_power_of_two()])
    }

    /// Remembers a hash, and says whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, hash: u64) -> bool {
        let slot = slot(hash, self.0.len());
        std::mem::replace(&mut self.0[slot], hash as u32) != hash as u32
    }

    /// Remembers that a hash was met after so many `moves`, and says whether it is new or was met only later. Just
    /// the last byte of the moves is kept, so they must differ by little.
    #[inline]
    pub(super) fn insert_sooner(&mut self, hash: u64, moves: u32) -> bool {
        let slot = slot(hash, self.0.len());
        let known = &mut self.0[slot];
        let entry = (hash as u32) << 8 | moves & 0xFF;
        let is_sooner = (entry ^ *known) >> 8 != 0 || (entry.wrapping_sub(*known) as i8) < 0;
        if is_sooner {
            *known = entry;
        }
        is_sooner
    }
}

/// Counts how many positions of each shape have been picked. Shapes that collide share a count.
#[derive(Debug)]
pub(super) struct ShapeCounts(Vec<u16>);

impl ShapeCounts {
    /// Counts for picking about this many positions, with enough slots that few collide.
    pub(super) fn new(picks: usize) -> Self {
        Self(vec![0; (8 * picks).next_power_of_two()])
    }

    /// Sets every count to zero.
    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    /// The count of the shape with this hash.
    #[inline]
    pub(super) fn count_mut(&mut self, shape: u64) -> &mut u16 {
        let slot = slot(shape, self.0.len());
        &mut self.0[slot]
    }
}
