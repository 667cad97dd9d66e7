//! What the net is told of a position of standard Klondike. No feature tells twins or colours apart.
//!
//! Each [`Block`] is one kind of feature, and its comment lists the numbers that pick one of its rows. The
//! built-in nets were trained on exactly these, so any change here calls for new nets.

use super::node::KlondikeNode;
use super::prospects::prospects;
use crate::engine::klondike::bitboard::{
    self, ACES, Cards, DECK, KINGS, both_twins, children_of, either_twin, parents_of,
};
use crate::engine::klondike_any::Talon;
use crate::players::expert::net::{Block, Feature};

/// How many ranks the standard deck has.
const RANKS: usize = 13;
/// What is added to the number of a card's bit to get its twin's, modulo 64.
const TO_TWIN: usize = 32;
/// What is added to it to get one of its parents'.
const TO_PARENT: usize = 17;

/// The rough place for each of a card's eight exact places.
///
/// | Rough | Exact |
/// |---|---|
/// | 0 | 0: unseen |
/// | 1 | 1: in the talon, out of reach; 2: in the talon, and may come into reach |
/// | 2 | 3: a top with no card under it; 4: a top on face-down cards |
/// | 3 | 5: free, and unable to go home |
/// | 4 | 6: able to go home; 7: home for good |
const ROUGH: [usize; 8] = [0, 1, 1, 2, 2, 3, 4, 4];
/// How many rough places there are.
const ROUGH_PLACES: usize = 5;
/// In how many ways two twins can be in rough places, whichever is where.
const ROUGH_PAIRS: usize = 15;

/// A pair of twins: its rank, and the exact places of both.
const PAIR: Block<2> = Block::new(0, [RANKS, 36]);
/// A pair's rank, roughly, its places and those of its parents.
const FAMILY: Block<3> = Block::new(PAIR.end(), [3, ROUGH_PAIRS, ROUGH_PAIRS]);
/// A top: the cards under it, the places of its parents, and that of its twin.
const TOP_PARENTS: Block<3> = Block::new(FAMILY.end(), [4, ROUGH_PAIRS + 1, ROUGH_PLACES]);
/// A top: the cards under it, and the lower cards of its suit that are unseen, and that are seen but not free.
const TOP_SUIT: Block<3> = Block::new(TOP_PARENTS.end(), [7, 4, 4]);
/// A top: the cards under it, its rank, and how soon it can move.
const TOP_RANK: Block<3> = Block::new(TOP_SUIT.end(), [7, RANKS, 3]);
/// A suit: how far it can go home, and the places of its next two cards.
const SUIT: Block<3> = Block::new(TOP_RANK.end(), [7, 3, 8]);
/// A suit: the rank of its lowest unseen card, and the lower cards that are not free.
const SUIT_UNSEEN: Block<2> = Block::new(SUIT.end(), [RANKS + 1, 5]);
/// A card of the talon: how far along the row it is, how far from ending a draw, its use, and how soon it is
/// in reach.
const ROW_PLACE: Block<4> = Block::new(SUIT_UNSEEN.end(), [6, 3, 8, 3]);
/// A card of the talon: its rank, how far it is from ending a draw, and the cards before it that could be
/// played.
const ROW_RANK: Block<3> = Block::new(ROW_PLACE.end(), [RANKS, 3, 5]);
/// A card of the talon, with limited passes: the passes left, how deep in the waste it is, and its use.
const WASTE: Block<3> = Block::new(ROW_RANK.end(), [3, 6, 8]);
/// A card of the waste in the last pass: its rank, and whether it covers a lower card of its suit or a parent.
const BURIED: Block<2> = Block::new(WASTE.end(), [RANKS, 3]);
/// The talon's length, its cards that can be played at once, and whether it is aligned.
const TALON: Block<3> = Block::new(BURIED.end(), [13, 5, 2]);
/// The draw, the passes left, and the unknown cards of the talon.
const RULES: Block<3> = Block::new(TALON.end(), [5, 4, 9]);
/// The spare gaps, and the kings that are unseen, in the talon, and tops.
const GAPS: Block<4> = Block::new(RULES.end(), [3, 4, 3, 3]);
/// The face-down cards, and those of the column that turns one up.
const HIDDEN: Block<2> = Block::new(GAPS.end(), [22, 7]);
/// The face-down cards, the share of unseen cards that could move at once, and the share that would free a
/// top.
const OUTS: Block<3> = Block::new(HIDDEN.end(), [4, 8, 5]);
/// The face-down cards, the tops on them that may soon move, and the cards under those.
const MOVABLE: Block<3> = Block::new(OUTS.end(), [6, 4, 6]);
/// The cards of the talon that stay out of reach, and those that may soon be played.
const LOCKED: Block<2> = Block::new(MOVABLE.end(), [12, 12]);
/// The net's heads, of which one judges a node: whether cards are about to show, and the face-down cards.
pub(super) const HEADS: Block<2> = Block::new(LOCKED.end(), [2, 8]);
/// The row of the first head.
pub(super) const FIRST_HEAD: usize = LOCKED.end();

/// The facts about a node that many features ask for, worked out once.
struct Summary {
    /// The exact place of each card, by its bit. [`ROUGH`] lists the places.
    places: [u8; 64],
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

/// Tells `found` the features of a node, and gives the head that judges it.
#[inline]
pub(super) fn describe(node: &KlondikeNode, mut found: impl FnMut(Feature)) -> Feature {
    let summary = Summary::new(node);
    summary.describe_pairs(&mut found);
    summary.describe_tops(node, &mut found);
    summary.describe_suits(node, &mut found);
    if !node.talon().is_unordered() {
        summary.describe_talon(node.talon(), &mut found);
    }
    summary.describe_whole(node, &mut found)
}

/// How many cards a set has.
#[inline]
fn count(cards: Cards) -> usize {
    cards.count_ones() as usize
}

/// One number for a pair of places, which is the same whichever comes first.
#[inline]
fn pair_number(one: usize, other: usize) -> usize {
    one.max(other) * (one.max(other) + 1) / 2 + one.min(other)
}

/// Each of the lowest eight bits in a byte of its own.
#[inline]
fn spread(bits: u64) -> u64 {
    let one_bit_a_byte = ((bits & 0xFF) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
    // A set bit carries into the top of its byte, and is then moved to the bottom.
    (one_bit_a_byte + 0x7F7F_7F7F_7F7F_7F7F) >> 7 & 0x0101_0101_0101_0101
}

/// A number of three bits for each card, from the three sets of the cards that have each bit.
#[inline]
fn numbers_of(planes: [Cards; 3]) -> [u8; 64] {
    let eight_cards = |byte: usize| {
        (0..3).map(|plane| spread(planes[plane] >> (8 * byte)) << plane).sum::<u64>().to_le_bytes()
    };
    let numbers: [[u8; 8]; 8] = std::array::from_fn(eight_cards);
    std::array::from_fn(|index| numbers[index / 8][index % 8])
}

/// The known cards of a talon, and those of them that are in reach.
#[inline]
fn talon_sets(talon: &Talon) -> (Cards, Cards) {
    talon.cards().fold((0, 0), |(known, in_reach), card| {
        (known | 1 << card.code(), in_reach | Cards::from(card.is_in_reach()) << card.code())
    })
}

impl Summary {
    /// Works out the facts about a node.
    #[inline]
    fn new(node: &KlondikeNode) -> Self {
        let state = node.state();
        let most_home = state.most_home();
        let (talon, in_reach) = talon_sets(node.talon());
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
        Self {
            places: numbers_of([
                talon & !soon_in_reach | bottom_tops | loose | state.floor,
                soon_in_reach | bottom_tops | most_home,
                covering_tops | state.free,
            ]),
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
    fn place(&self, index: usize) -> usize {
        usize::from(self.places[index % 64] % 8)
    }

    /// The rough places of the card with this bit and of its twin.
    #[inline]
    fn rough_pair(&self, index: usize) -> usize {
        pair_number(ROUGH[self.place(index)], ROUGH[self.place(index + TO_TWIN)])
    }

    /// Describes each pair of twins, by itself and with its parents.
    #[inline]
    fn describe_pairs(&self, found: &mut impl FnMut(Feature)) {
        let not_all_home = !both_twins(self.most_home);
        let lowest = bitboard::rank(bitboard::first((not_all_home | not_all_home >> 16) & 0xFFFF));
        // The ranks that can be home in every suit say nothing more.
        for rank in lowest.saturating_sub(1)..RANKS {
            // The first two lanes have one card of each colour.
            for index in [rank, rank + 16] {
                found(PAIR.at([rank, pair_number(self.place(index), self.place(index + TO_TWIN))]));
                if (1..RANKS - 1).contains(&rank) {
                    found(FAMILY.at([rank / 4, self.rough_pair(index), self.rough_pair(index + TO_PARENT)]));
                }
            }
        }
    }

    /// Describes each top, and what keeps it where it is.
    #[inline]
    fn describe_tops(&self, node: &KlondikeNode, found: &mut impl FnMut(Feature)) {
        // A top waits for a parent, for a gap, or for the lower cards of its suit.
        for column in node.columns().iter().filter(|column| column.top() != 0) {
            let card = column.top();
            let depth = column.face_down();
            let index = bitboard::index(card);
            let lower = bitboard::down_to_ace(card) & !card & !node.state().free;
            let parents = if card & KINGS == 0 { self.rough_pair(index + TO_PARENT) } else { ROUGH_PAIRS };
            let wait =
                if card & self.placeable != 0 { 0 } else { 1 + usize::from(card & self.soon_placeable == 0) };
            found(TOP_PARENTS.at([depth.div_ceil(2), parents, ROUGH[self.place(index + TO_TWIN)]]));
            found(TOP_SUIT.at([depth, count(lower & self.unseen), count(lower & !self.unseen)]));
            found(TOP_RANK.at([depth, bitboard::rank(card), wait]));
        }
    }

    /// Describes what holds up each foundation.
    #[inline]
    fn describe_suits(&self, node: &KlondikeNode, found: &mut impl FnMut(Feature)) {
        // A finished suit has no next card.
        for next in bitboard::each(bitboard::next_home(self.most_home)).map(bitboard::index) {
            found(SUIT.at([next % 16 / 2, ROUGH[self.place(next)], self.place(next + 1)]));
        }
        let below_unseen = bitboard::from_aces(DECK & !self.unseen);
        // Each suit is counted up to its lowest unseen card.
        for ace in bitboard::each(ACES) {
            let seen = below_unseen & (ace * 0xFFFF);
            found(SUIT_UNSEEN.at([count(seen), count(seen & !node.state().free)]));
        }
    }

    /// How useful a card of the talon is, from 0 to 7: how ready it is to move, and 4 more if it is wanted.
    #[inline]
    fn usefulness(&self, card: Cards) -> usize {
        let is_in = |cards: Cards| usize::from(card & cards != 0);
        let readiness = (is_in(self.soon_placeable) + 2 * is_in(self.placeable)).min(2);
        readiness + is_in(bitboard::next_home(self.most_home)) + 4 * is_in(self.wanted)
    }

    /// Describes each card of a talon whose order matters.
    #[inline]
    fn describe_talon(&self, talon: &Talon, found: &mut impl FnMut(Feature)) {
        let mut earlier = 0;
        let mut placeable_earlier = 0;
        let mut playable = 0;
        // Taking a card brings every later one a place nearer to ending a draw.
        for known in talon.cards() {
            let card: Cards = 1 << known.code();
            let is_in = |cards: Cards| usize::from(card & cards != 0);
            let is_in_reach = usize::from(known.is_in_reach());
            let past_draw = usize::from((known.place() as u8 + 1) % talon.draw() as u8);
            let usefulness = self.usefulness(card);
            found(ROW_PLACE.at([
                known.place() / 3,
                past_draw,
                usefulness,
                is_in_reach + is_in(self.soon_in_reach),
            ]));
            found(ROW_RANK.at([bitboard::rank(card), past_draw, placeable_earlier]));
            if let Some(redeals) = talon.redeals() {
                let depth = talon.waste_len().saturating_sub(known.place());
                found(WASTE.at([redeals, depth.min(2) + depth.saturating_sub(1) / 2, usefulness]));
                if redeals == 0 && depth > 0 {
                    let covers_its_suit = usize::from(bitboard::down_to_ace(card) & earlier != 0);
                    let covers_a_parent = usize::from(parents_of(either_twin(card)) & earlier != 0);
                    found(BURIED.at([bitboard::rank(card), covers_its_suit + covers_a_parent]));
                }
            }
            earlier |= card;
            placeable_earlier += is_in(self.placeable);
            playable += is_in(self.placeable) * is_in_reach;
        }
        found(TALON.at([talon.len().div_ceil(2), playable, talon.is_aligned().into()]));
    }

    /// Describes the position as a whole, and gives the head that judges it.
    #[inline]
    fn describe_whole(&self, node: &KlondikeNode, found: &mut impl FnMut(Feature)) -> Feature {
        let talon = node.talon();
        let hidden = count(self.unseen) - talon.unknown();
        let turning = node.turning().map_or(0, |column| node.columns()[column].face_down());
        let kings = |cards: Cards| usize::from(bitboard::count_kings(cards));
        let share =
            |cards: Cards, steps: usize| count(cards & self.unseen) * steps / (count(self.unseen) + 1);
        found(RULES.at([talon.draw() - 1, talon.redeals().unwrap_or(3), talon.unknown().div_ceil(3)]));
        found(GAPS.at([self.spare_gaps, kings(self.unseen), kings(self.talon), kings(node.state().tops)]));
        found(HIDDEN.at([hidden, turning]));
        found(OUTS.at([hidden / 4, share(self.placeable | self.soon_placeable, 8), share(self.wanted, 10)]));
        let mut movable_tops = 0;
        let mut under_them = 0;
        // Count the tops that may soon uncover a card.
        for column in node.columns() {
            if column.face_down() > 0 && column.top() & self.soon_placeable != 0 {
                movable_tops += 1;
                under_them += column.face_down();
            }
        }
        found(MOVABLE.at([hidden / 3, movable_tops, under_them / 2]));
        let soon_playable = self.soon_in_reach & self.soon_placeable;
        found(LOCKED.at([count(self.talon & !self.soon_in_reach), count(soon_playable)]));
        HEADS.at([usize::from(turning > 0 || talon.is_showing()), hidden.div_ceil(3)])
    }
}
