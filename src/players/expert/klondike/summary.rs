//! The facts about a position of standard Klondike that many features ask for.

use super::node::KlondikeNode;
use super::prospects::prospects;
use crate::engine::klondike::bitboard::{
    self, Cards, DECK, KINGS, both_twins, children_of, either_twin, parents_of,
};

/// How many ranks the standard deck has.
pub(super) const RANKS: usize = 13;
/// What is added to the number of a card's bit to get its twin's, modulo 64.
pub(super) const TO_TWIN: usize = 32;
/// What is added to it to get one of its parents'.
pub(super) const TO_PARENT: usize = 17;

/// The rough place for each of a card's eight exact places.
///
/// | Rough | Exact |
/// |---|---|
/// | 0 | 0: unseen |
/// | 1 | 1: in the talon, out of reach; 2: in the talon, and may come into reach |
/// | 2 | 3: a top with no card under it; 4: a top on face-down cards |
/// | 3 | 5: free, and unable to go home |
/// | 4 | 6: able to go home; 7: home for good |
pub(super) const ROUGH: [usize; 8] = [0, 1, 1, 2, 2, 3, 4, 4];
/// How many rough places there are.
pub(super) const ROUGH_PLACES: usize = 5;
/// In how many ways two twins can be in rough places, whichever is where.
pub(super) const ROUGH_PAIRS: usize = 15;

/// The [`pair_number`] of two exact places, by 8 times one plus the other.
const EXACT_PAIR_NUMBERS: [u8; 64] = pair_numbers([0, 1, 2, 3, 4, 5, 6, 7]);
/// The same for their rough places.
const ROUGH_PAIR_NUMBERS: [u8; 64] = pair_numbers(ROUGH);

/// The facts about a node that many features ask for, worked out once.
pub(super) struct Summary {
    /// The exact place of each card, by its bit. [`ROUGH`] lists the places.
    places: [u8; 64],
    /// For each card of the first two lanes, 8 times its exact place plus its twin's.
    pairs: [u8; TO_TWIN],
    /// The cards of the talon that are in reach.
    in_reach: Cards,
    /// The cards that have not been seen.
    unseen: Cards,
    /// The known cards of the talon.
    talon: Cards,
    /// The cards that can be home.
    most_home: Cards,
    /// The cards that have a place to go.
    placeable: Cards,
    /// The cards that may get a place before any card shows.
    soon_placeable: Cards,
    /// The cards of the talon that may come into reach before any card shows.
    soon_in_reach: Cards,
    /// The cards that would give a place to a top which has none, and lies on face-down cards.
    wanted: Cards,
    /// The gaps that no king holds.
    spare_gaps: usize,
}

/// How many cards a set has.
#[inline]
pub(super) fn count(cards: Cards) -> usize {
    cards.count_ones() as usize
}

/// One number for a pair of places, which is the same whichever comes first.
const fn pair_number(one: usize, other: usize) -> usize {
    if one < other { pair_number(other, one) } else { one * (one + 1) / 2 + other }
}

/// The number of each pair of exact places, once each is replaced by its entry in `places`.
const fn pair_numbers(places: [usize; 8]) -> [u8; 64] {
    let mut numbers = [0; 64];
    let mut pair = 0;
    // Iterators are not allowed in constants.
    while pair < numbers.len() {
        numbers[pair] = pair_number(places[pair / 8], places[pair % 8]) as u8;
        pair += 1;
    }
    numbers
}

/// A byte for each of the eight bits of a number, which is 1 if that bit is set.
static SPREAD: [u64; 256] = {
    let mut spread = [0; 256];
    let mut bits = 1;
    // A number's bytes are those of its half, moved up by one.
    while bits < spread.len() {
        spread[bits] = spread[bits / 2] << 8 | bits as u64 & 1;
        bits += 1;
    }
    spread
};

/// A number of three bits for each card, from the three sets of the cards that have each bit.
#[inline(always)]
fn numbers_of(planes: [Cards; 3]) -> [u8; 64] {
    let mut numbers = [0; 64];
    // Eight cards at a time.
    for (byte, eight) in numbers.as_chunks_mut().0.iter_mut().enumerate() {
        let spread = |plane: usize| SPREAD[usize::from(planes[plane].to_le_bytes()[byte])] << plane;
        *eight = (spread(0) | spread(1) | spread(2)).to_le_bytes();
    }
    numbers
}

impl Summary {
    /// Works out the facts about a node.
    #[inline]
    pub(super) fn new(node: &KlondikeNode) -> Self {
        let state = node.state();
        let most_home = state.most_home();
        let talon = node.known_talon();
        let in_reach = node.cards_in_reach();
        let bottom_tops = node.bottom_tops();
        let covering_tops = state.tops & !bottom_tops;
        let loose = state.free & !most_home;
        let parents = (state.free | state.tops) & !state.floor;
        let spare_gaps = usize::from(state.gaps.saturating_sub(bitboard::count_kings(loose)));
        let with_room =
            children_of(both_twins(parents)) | children_of(either_twin(parents)) & !either_twin(loose);
        let placeable = with_room | bitboard::next_home(most_home) | (KINGS * Cards::from(spare_gaps > 0));
        let (soon_placeable, soon_in_reach) = prospects(node, placeable, in_reach, talon);
        let stuck = covering_tops & !placeable;
        let places = numbers_of([
            talon & !soon_in_reach | bottom_tops | loose | state.floor,
            soon_in_reach | bottom_tops | most_home,
            covering_tops | state.free,
        ]);
        Self {
            places,
            pairs: std::array::from_fn(|index| places[index] << 3 | places[index + TO_TWIN]),
            in_reach,
            unseen: DECK & !(state.free | state.tops | talon),
            talon,
            most_home,
            placeable,
            soon_placeable,
            soon_in_reach,
            wanted: parents_of(either_twin(stuck)) | stuck >> 1 & bitboard::next_home(most_home),
            spare_gaps,
        }
    }

    /// The exact place of the card with this bit.
    #[inline]
    pub(super) fn place(&self, index: usize) -> usize {
        usize::from(self.places[index % 64] % 8)
    }

    /// The rough places of the card with this bit and of its twin.
    #[inline]
    pub(super) fn rough_pair(&self, index: usize) -> usize {
        ROUGH_PAIR_NUMBERS[usize::from(self.pairs[index % TO_TWIN] % 64)].into()
    }

    /// Their exact places.
    #[inline]
    pub(super) fn exact_pair(&self, index: usize) -> usize {
        EXACT_PAIR_NUMBERS[usize::from(self.pairs[index % TO_TWIN] % 64)].into()
    }

    /// The cards of the talon that are in reach.
    #[inline]
    pub(super) fn in_reach(&self) -> Cards {
        self.in_reach
    }

    /// How useful a card of the talon is, from 0 to 7: how ready it is to move, and 4 more if it is wanted.
    #[inline]
    pub(super) fn usefulness(&self, card: Cards) -> usize {
        let is_in = |cards: Cards| usize::from(card & cards != 0);
        let readiness = (is_in(self.soon_placeable) + 2 * is_in(self.placeable)).min(2);
        readiness + is_in(bitboard::next_home(self.most_home)) + 4 * is_in(self.wanted)
    }

    /// The cards that have not been seen.
    #[inline]
    pub(super) fn unseen(&self) -> Cards {
        self.unseen
    }

    /// The known cards of the talon.
    #[inline]
    pub(super) fn talon(&self) -> Cards {
        self.talon
    }

    /// The cards that can be home.
    #[inline]
    pub(super) fn most_home(&self) -> Cards {
        self.most_home
    }

    /// The cards that have a place to go.
    #[inline]
    pub(super) fn placeable(&self) -> Cards {
        self.placeable
    }

    /// The cards that may get a place before any card shows.
    #[inline]
    pub(super) fn soon_placeable(&self) -> Cards {
        self.soon_placeable
    }

    /// How soon a card has a place: 0 if it has one now, 1 if it may before any card shows, and else 2.
    #[inline]
    pub(super) fn wait(&self, card: Cards) -> usize {
        usize::from(card & self.placeable == 0) + usize::from(card & self.soon_placeable == 0)
    }

    /// The cards of the talon that may come into reach before any card shows.
    #[inline]
    pub(super) fn soon_in_reach(&self) -> Cards {
        self.soon_in_reach
    }

    /// The cards that would give a place to a top which has none, and lies on face-down cards.
    #[inline]
    pub(super) fn wanted(&self) -> Cards {
        self.wanted
    }

    /// The gaps that no king holds.
    #[inline]
    pub(super) fn spare_gaps(&self) -> usize {
        self.spare_gaps
    }

    /// The share of the unseen cards that are among `cards`, as a number below `steps`.
    #[inline]
    pub(super) fn share_of_unseen(&self, cards: Cards, steps: usize) -> usize {
        count(cards & self.unseen) * steps / (count(self.unseen) + 1)
    }
}
