//! The wins and losses that a search has found. A win also answers for easier states, and a loss for harder.

use crate::engine::klondike::State;
use crate::engine::klondike::bitboard::{Cards, within};
use crate::engine::klondike::leads::LeadSet;
use crate::solve::meter::Exhausted;

/// The choice of taking no more cards from the stock. It is no card's bit.
pub(super) const NO_CARD: Cards = 1 << 63;

/// How many entries a table has room for at first.
const FIRST_ENTRIES: usize = 128;
/// The number of entries from which a table grows gently, to leave memory for the others.
const LARGE_TABLE: usize = 1 << 18;
/// The most memory that an entry takes. Buckets come in powers of two, so there may be two for each entry.
const ENTRY_BYTES: usize = size_of::<TableEntry>() + 2 * size_of::<u32>();

/// A state as the table sees it. Its `free` cards and its `cursor` must match an entry's, and the rest is only compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    /// The free cards.
    free: Cards,
    /// The cursor, where more than the choices depends on it.
    cursor: u8,
    /// The cards that are home for good. More is never better.
    floor: Cards,
    /// The leads that can be reached. More is never worse.
    leads: LeadSet,
    /// How often the waste may still be turned over. More is never worse.
    redeals: u8,
}

impl Key {
    /// The key of a state, but with this `cursor`.
    #[inline]
    pub(super) fn new(state: &State, cursor: u8) -> Self {
        Self { free: state.free, cursor, floor: state.floor, leads: state.leads, redeals: state.redeals }
    }

    /// Whether this state can do all that `other` can, given the same free cards and cursor.
    #[inline]
    fn is_no_worse_than(self, other: Self) -> bool {
        within(self.floor, other.floor) && other.leads & !self.leads == 0 && self.redeals >= other.redeals
    }
}

/// The fact that some choices of the next stock card win from a state, or that they lose. It repeats the
/// fields of a [`Key`], so that it packs into 32 bytes.
#[derive(Clone, Copy, Debug)]
struct TableEntry {
    /// The state's [`Key::free`].
    free: Cards,
    /// The state's [`Key::floor`].
    floor: Cards,
    /// The choices that the entry speaks of.
    choices: Cards,
    /// One more than the index of the bucket's next entry, or 0 if it has no more.
    next: u32,
    /// The state's [`Key::cursor`].
    cursor: u8,
    /// The state's [`Key::leads`].
    leads: LeadSet,
    /// The state's [`Key::redeals`].
    redeals: u8,
    /// Whether those choices win. If not, they lose.
    wins: bool,
}

/// What the table knows of some choices.
pub(super) enum Lookup {
    /// One of them wins.
    Wins,
    /// None is known to win, and only these are not yet proved to lose.
    Open(Cards),
}

/// A hash table with chained buckets. It compares keys in full and never drops an entry, so a loss in it is
/// a proof.
#[derive(Debug, Default)]
pub(super) struct TranspositionTable {
    /// One more than the index of each bucket's newest entry, or 0 if it is empty.
    buckets: Vec<u32>,
    /// The entries of all buckets, oldest first.
    entries: Vec<TableEntry>,
}

impl TranspositionTable {
    /// What is known of taking each of `choices` next from the state of `key`.
    #[inline]
    pub(super) fn look_up(&self, key: Key, choices: Cards) -> Lookup {
        let mut open = choices;
        let mut link = self.buckets.get(self.bucket(key.free)).copied().unwrap_or(0);
        // A win carries over to better states, and a loss to worse ones.
        while link != 0 && open != 0 {
            let TableEntry { free, cursor, floor, choices, next, leads, redeals, wins } =
                self.entries[link as usize - 1];
            let known = Key { free, cursor, floor, leads, redeals };
            if free == key.free && cursor == key.cursor && choices & open != 0 {
                if wins && key.is_no_worse_than(known) {
                    return Lookup::Wins;
                } else if !wins && known.is_no_worse_than(key) {
                    open &= !choices;
                }
            }
            link = next;
        }
        Lookup::Open(open)
    }

    /// Records whether `choices` win from the state of `key`. Any growth of the table is taken from
    /// `spare_bytes`, and it fails if they are too few.
    #[inline]
    pub(super) fn record(
        &mut self,
        key: Key,
        choices: Cards,
        wins: bool,
        spare_bytes: &mut usize,
    ) -> Result<(), Exhausted> {
        debug_assert!(choices != 0);
        if self.entries.len() == self.entries.capacity() {
            self.grow(spare_bytes)?;
        }
        let Key { free, cursor, floor, leads, redeals } = key;
        self.entries.push(TableEntry { free, cursor, floor, choices, next: 0, leads, redeals, wins });
        self.link(self.entries.len() - 1);
        Ok(())
    }

    /// Forgets everything, and gives back the memory of a table that has grown.
    pub(super) fn clear(&mut self, spare_bytes: &mut usize) {
        if self.entries.capacity() > FIRST_ENTRIES {
            *spare_bytes += self.entries.capacity() * ENTRY_BYTES;
            *self = Self::default();
        } else if !self.entries.is_empty() {
            self.entries.clear();
            self.buckets.fill(0);
        }
    }

    /// Keeps only the losses. The wins stay in their buckets, but speak of no choice.
    pub(super) fn forget_wins(&mut self) {
        for entry in self.entries.iter_mut().filter(|entry| entry.wins) {
            entry.choices = 0;
        }
    }

    /// Makes room for more entries, with at least a bucket each.
    #[cold]
    fn grow(&mut self, spare_bytes: &mut usize) -> Result<(), Exhausted> {
        let len = self.entries.len();
        let wanted = if len < LARGE_TABLE { (3 * len).max(FIRST_ENTRIES) } else { len / 2 };
        let more = wanted.min(*spare_bytes / ENTRY_BYTES).min(i32::MAX as usize - len);
        if more == 0 || self.entries.try_reserve_exact(more).is_err() {
            return Err(Exhausted);
        }
        *spare_bytes -= more * ENTRY_BYTES;
        // The old buckets are freed first, so that old and new never take memory together.
        self.buckets = Vec::new();
        self.buckets = vec![0; (len + more).next_power_of_two()];
        // Every entry goes into its new bucket.
        for index in 0..len {
            self.link(index);
        }
        Ok(())
    }

    /// Puts an entry at the head of its bucket.
    #[inline]
    fn link(&mut self, index: usize) {
        let bucket = self.bucket(self.entries[index].free);
        self.entries[index].next = self.buckets[bucket];
        self.buckets[bucket] = index as u32 + 1;
    }

    /// The bucket of the states with these free cards.
    #[inline]
    fn bucket(&self, free: Cards) -> usize {
        let hash = (free ^ free >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        hash as usize & self.buckets.len().wrapping_sub(1)
    }
}
