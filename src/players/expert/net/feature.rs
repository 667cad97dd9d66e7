//! Numbering the facts about a position that a net is told.

/// The number of a feature, which picks its weights in a net.
pub(crate) type Feature = u16;

/// The multiplier of the 32-bit FNV hash.
const FNV_PRIME: u32 = 0x0100_0193;

/// A block of features: one for each combination of `N` small counts. Blocks follow one another in a chain.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block<const N: usize> {
    /// The number of its first feature.
    start: usize,
    /// How many values of each count are told apart.
    sizes: [usize; N],
    /// A hash of its sizes and of all that comes before it in the chain.
    hash: u32,
}

impl Block<1> {
    /// The empty start of a chain. Raise its `revision` when a feature changes its meaning and no block changes
    /// its size, so that nets of the old features are refused.
    pub(crate) const fn start(revision: u32) -> Self {
        Self { start: 0, sizes: [0], hash: revision }
    }
}

impl<const N: usize> Block<N> {
    /// The next block of the chain.
    pub(crate) const fn then<const M: usize>(&self, sizes: [usize; M]) -> Block<M> {
        let mut hash = self.hash.wrapping_add(1).wrapping_mul(FNV_PRIME);
        let mut index = 0;
        // Each size is mixed in. Iterators are not allowed in constants.
        while index < M {
            hash = (hash ^ sizes[index] as u32).wrapping_mul(FNV_PRIME);
            index += 1;
        }
        Block { start: self.end(), sizes, hash }
    }

    /// The block's first feature.
    pub(crate) const fn first(&self) -> usize {
        self.start
    }

    /// The first feature after the block.
    pub(crate) const fn end(&self) -> usize {
        let mut combinations = 1;
        let mut index = 0;
        // The product of the sizes.
        while index < N {
            combinations *= self.sizes[index];
            index += 1;
        }
        self.start + combinations
    }

    /// A hash of the chain up to and including this block.
    pub(crate) const fn hash(&self) -> u32 {
        self.hash
    }

    /// The feature of these counts. One that is too large counts as the largest.
    #[inline(always)]
    pub(crate) fn at(&self, counts: [usize; N]) -> Feature {
        let offset = (0..N).fold(0, |offset, n| offset * self.sizes[n] + counts[n].min(self.sizes[n] - 1));
        (self.start + offset) as Feature
    }
}
