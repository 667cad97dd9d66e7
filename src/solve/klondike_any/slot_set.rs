//! Which cards of the first talon are left, one bit each. That is much shorter in a key than the cards.

/// How many slots share a word.
const WORD: usize = u32::BITS as usize;

/// The slots that still have their cards. A slot's *place* is the number of such slots before it.
#[derive(Clone)]
pub(super) struct SlotSet {
    /// A bit for each slot, the first slot lowest.
    words: Vec<u32>,
}

/// The numbers of a word's set bits, lowest first.
#[inline]
fn set_bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

impl SlotSet {
    /// The set of all `len` slots.
    pub(super) fn full(len: usize) -> Self {
        let word = |first: usize| u32::MAX >> (first + WORD).saturating_sub(len);
        Self { words: (0..len).step_by(WORD).map(word).collect() }
    }

    /// The bits, for writing a key.
    #[inline]
    pub(super) fn words(&self) -> &[u32] {
        &self.words
    }

    /// The bits, for copying them or reading them from a key.
    #[inline]
    pub(super) fn words_mut(&mut self) -> &mut [u32] {
        &mut self.words
    }

    /// The slots, in order.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        let words = self.words.iter().enumerate();
        words.flat_map(|(index, &word)| set_bits(word).map(move |bit| index * WORD + bit))
    }

    /// The place of a slot, if it still has its card.
    #[inline]
    pub(super) fn place_of(&self, slot: usize) -> Option<usize> {
        let word = self.words[slot / WORD];
        let bit = 1 << (slot % WORD);
        if word & bit == 0 {
            return None;
        }
        let in_earlier_words: u32 = self.words[..slot / WORD].iter().map(|word| word.count_ones()).sum();
        Some((in_earlier_words + (word & (bit - 1)).count_ones()) as usize)
    }

    /// The slot at a place, if there are that many.
    #[inline]
    pub(super) fn slot_at(&self, mut place: usize) -> Option<usize> {
        // Whole words are skipped by their counts.
        for (index, &word) in self.words.iter().enumerate() {
            match place.checked_sub(word.count_ones() as usize) {
                Some(rest) => place = rest,
                None => return set_bits(word).nth(place).map(|bit| index * WORD + bit),
            }
        }
        None
    }

    /// Empties the slot at a place.
    #[inline]
    pub(super) fn remove_at(&mut self, place: usize) {
        if let Some(slot) = self.slot_at(place) {
            self.words[slot / WORD] &= !(1 << (slot % WORD));
        }
    }
}
