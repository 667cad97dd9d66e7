//! Numbering the facts about a position that a net is told.

/// The number of a feature, which is the index of its row in a net.
pub(crate) type Feature = u16;

/// A block of features: one for each combination of `N` small counts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block<const N: usize> {
    /// The number of its first feature.
    start: usize,
    /// How many values of each count are told apart.
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    /// The block that begins at feature `start`.
    pub(crate) const fn new(start: usize, sizes: [usize; N]) -> Self {
        Self { start, sizes }
    }

    /// The first feature after the block.
    pub(crate) const fn end(&self) -> usize {
        let mut combinations = 1;
        let mut index = 0;
        // The product of the sizes. Iterators are not allowed in constants.
        while index < N {
            combinations *= self.sizes[index];
            index += 1;
        }
        self.start + combinations
    }

    /// The feature of these counts. One that is too large counts as the largest.
    #[inline(always)]
    pub(crate) fn at(&self, counts: [usize; N]) -> Feature {
        let offset = (0..N).fold(0, |offset, n| offset * self.sizes[n] + counts[n].min(self.sizes[n] - 1));
        (self.start + offset) as Feature
    }
}
