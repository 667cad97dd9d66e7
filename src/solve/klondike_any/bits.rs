//! Writing numbers of a few bits each into words, and reading them back.

/// Appends numbers to a list of words.
pub(super) struct BitWriter<'a> {
    /// The words that are full.
    words: &'a mut Vec<u32>,
    /// The bits that do not yet fill a word.
    pending: u64,
    /// How many bits are pending.
    filled: u32,
}

impl<'a> BitWriter<'a> {
    /// A writer that replaces the contents of `words`.
    #[inline]
    pub(super) fn new(words: &'a mut Vec<u32>) -> Self {
        words.clear();
        Self { words, pending: 0, filled: 0 }
    }

    /// Writes a value of `width` bits, at most a word.
    #[inline]
    pub(super) fn write(&mut self, value: usize, width: u32) {
        debug_assert!(width <= u32::BITS && value as u64 >> width == 0, "{value} fits in {width} bits");
        self.pending |= (value as u64) << self.filled;
        self.filled += width;
        if self.filled >= u32::BITS {
            self.words.push(self.pending as u32);
            self.pending >>= u32::BITS;
            self.filled -= u32::BITS;
        }
    }

    /// Fills the last word with zeros.
    #[inline]
    pub(super) fn finish(mut self) {
        self.write(0, u32::BITS - 1);
    }
}

/// Reads numbers in the order in which a [`BitWriter`] wrote them.
pub(super) struct BitReader<'a> {
    /// The words not yet begun.
    words: std::slice::Iter<'a, u32>,
    /// The bits left of the words that have been begun.
    pending: u64,
    /// How many bits are pending.
    filled: u32,
}

impl<'a> BitReader<'a> {
    /// A reader at the start of `words`.
    #[inline]
    pub(super) fn new(words: &'a [u32]) -> Self {
        Self { words: words.iter(), pending: 0, filled: 0 }
    }

    /// Reads a value of `width` bits, at most a word.
    #[inline]
    pub(super) fn read(&mut self, width: u32) -> usize {
        if self.filled < width {
            self.pending |= self.words.next().map_or(0, |&word| u64::from(word)) << self.filled;
            self.filled += u32::BITS;
        }
        let value = self.pending & ((1 << width) - 1);
        self.pending >>= width;
        self.filled -= width;
        value as usize
    }
}
