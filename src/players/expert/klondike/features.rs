//! What the net is told of a Klondike position. No feature tells twins or colours apart.

use super::Node;
use super::prospects::prospects;
use crate::players::expert::net::{Block, Feature};
use crate::players::expert::talon::Reach;
use crate::solve::klondike::cards::{
    self, ACES, Cards, DECK, KINGS, both_twins, children, either_twin, parents,
};

/// The number of ranks.
const RANKS: usize = 13;

/// Where a card is, roughly, for each of its exact places: unseen, in the talon (blocked or in reach), a
/// top (the last of its column or not), loose, and able to go home (or there for good).
const ROUGH: [usize; 8] = [0, 1, 1, 2, 2, 3, 4, 4];
/// How many rough places there are, and how many ways for two twins to be in them.
const PLACES: (usize, usize) = (5, 15);

/// A pair of twins: its rank, and the exact places of both.
const PAIR: Block<2> = Block::new(0, [RANKS, 36]);
/// A pair's rank, roughly, its places and those of its parents.
const FAMILY: Block<3> = Block::new(PAIR.end(), [3, PLACES.1, PLACES.1]);
/// A top: the cards under it, the places of its parents, and that of its twin.
const TOP_PARENTS: Block<3> = Block::new(FAMILY.end(), [4, PLACES.1 + 1, PLACES.0]);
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
/// The heads: whether cards are about to show, and the face-down cards.
pub(super) const HEADS: Block<2> = Block::new(LOCKED.end(), [2, 8]);
/// The first head.
pub(super) const FIRST_HEAD: usize = LOCKED.end();

/// Sets of cards that many features ask about.
struct Sight {
    /// The exact place of each card, by its bit.
    places: [u8; 64],
    /// The cards that have not been seen.
    unseen: Cards,
    /// The known cards of the talon.
    talon: Cards,
    /// The cards that can be home.
    most: Cards,
    /// The cards that have a place to go.
    placeable: Cards,
    /// Those that may get one before any card shows.
    soon: Cards,
    /// The cards of the talon that may come into reach before any card shows.
    within_reach: Cards,
    /// The cards that would give a top without a place one.
    wanted: Cards,
    /// The gaps that no king holds.
    spare_gaps: usize,
}

/// Tells `found` the features of a node, and gives its head.
#[inline]
pub(super) fn describe(node: &Node, mut found: impl FnMut(Feature)) -> Feature {
    let sight = Sight::new(node);
    sight.describe_pairs(&mut found);
    sight.describe_tops(node, &mut found);
    sight.describe_suits(node, &mut found);
    if !node.talon.is_unordered() {
        sight.describe_talon(node, &mut found);
    }
    sight.describe_table(node, &mut found)
}

/// How many cards there are.
#[inline]
fn count(cards: Cards) -> usize {
    cards.count_ones() as usize
}

/// The number of two places, whichever comes first.
#[inline]
fn unordered(one: usize, other: usize) -> usize {
    one.max(other) * (one.max(other) + 1) / 2 + one.min(other)
}

/// Each bit of `byte` in a byte of its own.
#[inline]
fn spread(byte: u64) -> u64 {
    ((((byte & 0xFF) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201) + 0x7F7F_7F7F_7F7F_7F7F) >> 7
        & 0x0101_0101_0101_0101
}

impl Sight {
    /// Looks at a node.
    #[inline]
    fn new(node: &Node) -> Self {
        let (state, most) = (&node.state, cards::from_aces(node.state.free));
        let (mut talon, mut in_reach, mut covering) = (0, 0, 0);
        node.talon.cards().for_each(|(_, code, reach)| {
            (talon, in_reach) = (talon | 1 << code, in_reach | Cards::from(reach != Reach::Blocked) << code);
        });
        node.columns.iter().for_each(|column| covering |= column.card() * Cards::from(column.face_down > 0));
        let (loose, last, hosts) =
            (state.free & !most, state.tops & !covering, (state.free | state.tops) & !state.floor);
        let spare_gaps = usize::from(state.gaps.saturating_sub(cards::count_kings(loose)));
        let with_room = children(both_twins(hosts)) | children(either_twin(hosts)) & !either_twin(loose);
        let placeable = with_room | cards::next_home(most) | (KINGS * Cards::from(spare_gaps > 0));
        let (soon, within_reach) = prospects(node, placeable, in_reach, talon);
        // The three bits of each card's exact place.
        let planes = [
            talon & !within_reach | last | loose | state.floor,
            within_reach | last | most,
            covering | state.free,
        ];
        let bytes = |byte: usize| {
            (0..3).map(|plane| spread(planes[plane] >> (8 * byte)) << plane).sum::<u64>().to_le_bytes()
        };
        let places: [[u8; 8]; 8] = std::array::from_fn(bytes);
        Self {
            places: std::array::from_fn(|index| places[index / 8][index % 8]),
            unseen: DECK & !(state.free | state.tops | talon),
            talon,
            most,
            placeable,
            soon,
            within_reach,
            wanted: parents(either_twin(covering & !placeable))
                | (covering & !placeable) >> 1 & cards::next_home(most),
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
        unordered(ROUGH[self.place(index)], ROUGH[self.place(index + 32)])
    }

    /// Describes each pair of twins, by itself and with its parents.
    #[inline]
    fn describe_pairs(&self, found: &mut impl FnMut(Feature)) {
        let lowest =
            cards::rank(cards::first((!both_twins(self.most) | !both_twins(self.most) >> 16) & 0xFFFF));
        // The ranks that can be home in every suit say nothing more.
        for rank in lowest.saturating_sub(1)..RANKS {
            for index in [rank, rank + 16] {
                found(PAIR.at([rank, unordered(self.place(index), self.place(index + 32))]));
                if (1..RANKS - 1).contains(&rank) {
                    found(FAMILY.at([rank / 4, self.rough_pair(index), self.rough_pair(index + 17)]));
                }
            }
        }
    }

    /// Describes each top, and what keeps it where it is.
    #[inline]
    fn describe_tops(&self, node: &Node, found: &mut impl FnMut(Feature)) {
        // A top waits for a parent, for a gap, or for the lower cards of its suit.
        for column in node.columns.iter().filter(|column| column.top.is_some()) {
            let (card, depth) = (column.card(), usize::from(column.face_down));
            let (index, lower) = (cards::index(card), cards::down_to_ace(card) & !card & !node.state.free);
            let parents = if card & KINGS == 0 { self.rough_pair(index + 17) } else { PLACES.1 };
            let wait = if card & self.placeable != 0 { 0 } else { 1 + usize::from(card & self.soon == 0) };
            found(TOP_PARENTS.at([depth.div_ceil(2), parents, ROUGH[self.place(index + 32)]]));
            found(TOP_SUIT.at([depth, count(lower & self.unseen), count(lower & !self.unseen)]));
            found(TOP_RANK.at([depth, cards::rank(card), wait]));
        }
    }

    /// Describes what holds up each foundation.
    #[inline]
    fn describe_suits(&self, node: &Node, found: &mut impl FnMut(Feature)) {
        // A finished suit has no next card.
        for next in cards::each(cards::next_home(self.most)).map(cards::index) {
            found(SUIT.at([next % 16 / 2, ROUGH[self.place(next)], self.place(next + 1)]));
        }
        let (seen, held) = (cards::from_aces(DECK & !self.unseen), DECK & !node.state.free);
        let in_suit = |ace: Cards, cards: Cards| count(cards & seen & (ace * 0xFFFF));
        cards::each(ACES).for_each(|ace| found(SUIT_UNSEEN.at([in_suit(ace, DECK), in_suit(ace, held)])));
    }

    /// Describes each card of a talon whose order matters.
    #[inline]
    fn describe_talon(&self, node: &Node, found: &mut impl FnMut(Feature)) {
        let (talon, mut playable_before, mut playable, mut under) = (&node.talon, 0, 0, 0);
        // Taking a card brings every later one a place nearer to ending a draw.
        for (place, code, reach) in talon.cards() {
            let (card, past_draw): (Cards, _) =
                (1 << code, usize::from((place as u8 + 1) % talon.draw() as u8));
            let is_in = |cards: Cards| usize::from(card & cards != 0);
            let readiness =
                (is_in(self.soon) + 2 * is_in(self.placeable)).min(2) + is_in(cards::next_home(self.most));
            let usefulness = readiness + 4 * is_in(self.wanted);
            found(ROW_PLACE.at([
                place / 3,
                past_draw,
                usefulness,
                usize::from(reach != Reach::Blocked) + is_in(self.within_reach),
            ]));
            found(ROW_RANK.at([cards::rank(card), past_draw, playable_before]));
            if let Some(redeals) = talon.redeals() {
                let depth = talon.waste_len().saturating_sub(place);
                found(WASTE.at([redeals, depth.min(2) + depth.saturating_sub(1) / 2, usefulness]));
                let blocks = usize::from(cards::down_to_ace(card) & under != 0)
                    + usize::from(parents(either_twin(card)) & under != 0);
                (redeals == 0 && depth > 0).then(|| found(BURIED.at([cards::rank(card), blocks])));
            }
            playable += is_in(self.placeable) * usize::from(reach != Reach::Blocked);
            (playable_before, under) = (playable_before + is_in(self.placeable), under | card);
        }
        found(TALON.at([talon.len().div_ceil(2), playable, talon.is_aligned().into()]));
    }

    /// Describes the table as a whole, and gives the head.
    #[inline]
    fn describe_table(&self, node: &Node, found: &mut impl FnMut(Feature)) -> Feature {
        let (talon, kings) = (&node.talon, |cards: Cards| usize::from(cards::count_kings(cards)));
        let hidden = count(self.unseen) - talon.unknown();
        let turning = node
            .columns
            .iter()
            .find(|column| column.is_turning())
            .map_or(0, |column| column.face_down.into());
        let share =
            |cards: Cards, steps: usize| count(cards & self.unseen) * steps / (count(self.unseen) + 1);
        found(RULES.at([talon.draw() - 1, talon.redeals().unwrap_or(3), talon.unknown().div_ceil(3)]));
        found(GAPS.at([self.spare_gaps, kings(self.unseen), kings(self.talon), kings(node.state.tops)]));
        found(HIDDEN.at([hidden, turning]));
        found(OUTS.at([hidden / 4, share(self.placeable | self.soon, 8), share(self.wanted, 10)]));
        let movable =
            node.columns.iter().filter(|column| column.face_down > 0 && column.card() & self.soon != 0);
        let (tops, under) =
            movable.fold((0, 0), |(tops, under), column| (tops + 1, under + usize::from(column.face_down)));
        found(MOVABLE.at([hidden / 3, tops, under / 2]));
        found(LOCKED.at([count(self.talon & !self.within_reach), count(self.within_reach & self.soon)]));
        HEADS.at([usize::from(turning > 0 || talon.is_showing()), hidden.div_ceil(3)])
    }
}
