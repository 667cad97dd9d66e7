//! The bits of a key, which says everything about a table that matters to winning it.

use super::puzzle::Puzzle;
use super::table::Table;
use crate::cards::{Card, Rank, Suit};

/// How many bits each kind of field takes, for one deck.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    /// The bits of a number of cards.
    count: u32,
    /// The bits of a suit.
    suit: u32,
    /// The bits of a rank.
    rank: u32,
}

impl Packing {
    /// The narrowest fields that hold the puzzle's deck.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let deck = puzzle.deck();
        let bits = |most: usize| usize::BITS - most.leading_zeros();
        Self {
            count: bits(deck.size()),
            suit: bits(deck.suits().len() - 1),
            rank: bits(deck.ranks().len() - 1),
        }
    }

    /// Replaces `words` with the key of `table`.
    pub(super) fn pack(self, table: &Table<'_>, words: &mut Vec<u32>) {
        words.clear();
        let mut writer = Writer { packing: self, words, pending: 0, filled: 0 };
        table.pack(&mut writer);
        writer.bits(0, u32::BITS - 1);
    }

    /// Makes `table` one that has this key.
    pub(super) fn unpack(self, words: &[u32], table: &mut Table<'_>) {
        table.unpack(&mut Reader { packing: self, words: words.iter(), pending: 0, filled: 0 });
    }
}

/// Appends fields to a key.
pub(super) struct Writer<'a> {
    /// The fields' widths.
    packing: Packing,
    /// The full words.
    words: &'a mut Vec<u32>,
    /// The bits that do not yet fill a word.
    pending: u64,
    /// How many those are.
    filled: u32,
}

impl Writer<'_> {
    /// Writes a value of `width` bits, at most a word.
    pub(super) fn bits(&mut self, value: u32, width: u32) {
        self.pending |= u64::from(value) << self.filled;
        self.filled += width;
        if self.filled >= u32::BITS {
            self.words.push(self.pending as u32);
            self.pending >>= u32::BITS;
            self.filled -= u32::BITS;
        }
    }

    /// Writes a number no larger than the deck.
    pub(super) fn count(&mut self, count: usize) {
        self.bits(count as u32, self.packing.count);
    }

    /// Writes a card.
    pub(super) fn card(&mut self, card: Card) {
        let Packing { suit, rank, .. } = self.packing;
        self.bits((card.rank().index() << suit | card.suit().index()) as u32, suit + rank);
    }
}

/// Reads a key's fields in the order of their writing.
pub(super) struct Reader<'a> {
    /// The fields' widths.
    packing: Packing,
    /// The words not yet begun.
    words: std::slice::Iter<'a, u32>,
    /// The bits left of the others.
    pending: u64,
    /// How many those are.
    filled: u32,
}

impl Reader<'_> {
    /// Reads a value of `width` bits, at most a word.
    pub(super) fn bits(&mut self, width: u32) -> u32 {
        if self.filled < width {
            self.pending |= self.words.next().map_or(0, |&word| u64::from(word)) << self.filled;
            self.filled += u32::BITS;
        }
        let value = self.pending & ((1 << width) - 1);
        self.pending >>= width;
        self.filled -= width;
        value as u32
    }

    /// Reads a number of cards.
    pub(super) fn count(&mut self) -> usize {
        self.bits(self.packing.count) as usize
    }

    /// Reads a card.
    pub(super) fn card(&mut self) -> Card {
        let suit = Suit::new(self.bits(self.packing.suit) as usize);
        Card::new(suit, Rank::new(self.bits(self.packing.rank) as usize))
    }
}
