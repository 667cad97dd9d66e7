//! What is known of the relaxation's states. A loss also answers for smaller graphs, and a win for larger.

use rustc_hash::FxHashMap;

use super::slots::{self, each};
use super::state::{Skeleton, State};

/// The most bytes that a skeleton takes in the map, while that grows.
const SKELETON_BYTES: usize = 4 * size_of::<(Skeleton, u32)>();
/// Stands for no entry.
const NO_ENTRY: u32 = u32::MAX >> 1;

/// The wins and losses that have been found. It compares states in full, so a loss in it is a proof.
#[derive(Debug, Default)]
pub(super) struct Table {
    /// Where the newest entry of each skeleton starts in `words`.
    newest: FxHashMap<Skeleton, u32>,
    /// The entries. The first word of each has the start of the skeleton's next entry, above a bit that is set for a
    /// win. Then come the [packed](slots::packed) supports of each loose card, above its suits.
    words: Vec<u32>,
    /// The packed supports of the state in hand.
    packed: Vec<u32>,
}

impl Table {
    /// The most bytes that it may take before it has to be asked again.
    pub(super) fn bytes(&self) -> usize {
        self.newest.len() * SKELETON_BYTES + 2 * size_of_val(&self.words[..])
    }

    /// Whether a state wins, if that is known.
    pub(super) fn look_up(&mut self, state: &State) -> Option<bool> {
        let mut start = *self.newest.get(state.skeleton())?;
        self.pack(state);
        // The newest entry that answers for the state decides.
        while start != NO_ENTRY {
            let (head, supports) = self.words[start as usize..].split_first()?;
            let wins = head & 1 == 1;
            let (smaller, larger) =
                if wins { (supports, &self.packed[..]) } else { (&self.packed[..], supports) };
            if smaller.iter().zip(larger).fold(0, |extra, (small, large)| extra | small & !large) == 0 {
                return Some(wins);
            }
            start = head >> 1;
        }
        None
    }

    /// Records whether a state wins.
    pub(super) fn record(&mut self, state: &State, wins: bool) {
        self.pack(state);
        let next = self.newest.insert(*state.skeleton(), self.words.len() as u32).unwrap_or(NO_ENTRY);
        self.words.push(next << 1 | u32::from(wins));
        self.words.extend(&self.packed);
    }

    /// Takes a state in hand.
    fn pack(&mut self, state: &State) {
        self.packed.clear();
        let cards = each(state.skeleton().loose());
        let supports = state.supports();
        let word = |card| {
            slots::packed(card, supports.of(card)) << u8::BITS | u32::from(supports.suits().bits(card))
        };
        self.packed.extend(cards.map(word));
    }
}
