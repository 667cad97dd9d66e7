//! A board packed into a *key*: a few words that say everything about it that matters to winning.
//!
//! A key holds the piles, the heights of the foundations and the talon, in that order. The search stores only
//! keys, and unpacks one to expand it.

use super::bits::{BitReader, BitWriter};
use super::known_board::KnownBoard;
use crate::engine::klondike_any::{Code, PILES, Variant};

/// How many bits each kind of field takes, for one deck.
#[derive(Clone, Copy)]
pub(super) struct KeyFormat {
    /// The bits of a number no larger than the deck.
    count: u32,
    /// The bits of a card's code.
    code: u32,
    /// Whether a key tells apart boards that differ only in how many draws their cards take.
    counts_draws: bool,
}

impl KeyFormat {
    /// The narrowest fields that hold the variant's deck.
    pub(super) fn new(variant: &Variant) -> Self {
        let bits = |most: usize| usize::BITS - most.leading_zeros();
        Self { count: bits(variant.deck().size()), code: bits(variant.code_count() - 1), counts_draws: false }
    }

    /// The same fields, for a search to which the length of a line matters.
    pub(super) fn counting_draws(variant: &Variant) -> Self {
        Self { counts_draws: true, ..Self::new(variant) }
    }

    /// Replaces `words` with the key of `known`.
    pub(super) fn pack(self, known: &KnownBoard<'_>, words: &mut Vec<u32>) {
        let board = known.board();
        let mut key = BitWriter::new(words);
        // Each pile says whether it has the bridge, how many cards it has face down and up, and which are up.
        for pile in piles_in_key_order(known) {
            let face_up = board.face_up(pile);
            // The first three go in as one number, which is quicker. `unpack` reads them one by one.
            let counts = board.face_down(pile) | face_up.len() << self.count;
            let has_bridge = usize::from(known.bridge() == Some(pile));
            key.write(has_bridge | counts << 1, 1 + 2 * self.count);
            for &code in face_up {
                key.write(code.into(), self.code);
            }
        }
        // The foundations need only their heights.
        for &height in board.all_heights() {
            key.write(height.into(), self.count);
        }
        // The talon's cards are those of the slots that are left.
        for &word in known.slots().words() {
            key.write(word as usize, u32::BITS);
        }
        if self.counts_draws {
            key.write(board.talon().waste_len(), self.count);
        } else if !known.has_reserve() {
            key.write(board.talon().waste_len_for_key(), self.count);
        }
        if let Some(redeals) = board.talon().redeals() {
            key.write(redeals, self.count);
        }
        key.finish();
    }

    /// Makes `known`, a board of the same search, one that has this key.
    pub(super) fn unpack(self, words: &[u32], known: &mut KnownBoard<'_>) {
        let deal = known.deal();
        let has_reserve = known.has_reserve();
        let (board, slots) = known.parts_mut();
        let mut key = BitReader::new(words);
        let mut bridge = None;
        // The fields come in the order in which `pack` wrote them.
        for pile in 0..PILES {
            if key.read(1) == 1 {
                bridge = Some(pile);
            }
            let face_down = key.read(self.count);
            let face_up = key.read(self.count);
            board.set_pile(pile, face_down, (0..face_up).map(|_| key.read(self.code) as Code));
        }
        board.set_heights(|| key.read(self.count) as u16);
        slots.words_mut().fill_with(|| key.read(u32::BITS) as u32);
        let waste_len = if has_reserve && !self.counts_draws { 0 } else { key.read(self.count) };
        let redeals = board.talon().redeals().map(|_| key.read(self.count) as u16);
        board.talon_mut().refill(slots.iter().map(|slot| deal.talon()[slot]), waste_len, redeals);
        known.set_bridge(bridge);
    }
}

/// The piles in the order in which a key has them. No rule tells piles apart, so those with nothing face down
/// are sorted among their places, and boards that differ only in their order get one key.
#[inline]
fn piles_in_key_order(known: &KnownBoard<'_>) -> [usize; PILES] {
    let board = known.board();
    let is_bare = |pile: usize| board.face_down(pile) == 0;
    let mut bare = [0; PILES];
    let mut count = 0;
    // Collect the bare piles without allocating.
    for pile in (0..PILES).filter(|&pile| is_bare(pile)) {
        bare[count] = pile;
        count += 1;
    }
    bare[..count].sort_unstable_by_key(|&pile| (board.face_up(pile), known.bridge() == Some(pile)));
    let mut sorted = bare.into_iter();
    std::array::from_fn(|place| if is_bare(place) { sorted.next().unwrap_or(place) } else { place })
}
