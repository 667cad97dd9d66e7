//! What the quick part of a net is told of a position of standard Klondike. No feature tells twins or colours apart.
//!
//! Each [`Block`] is one kind of feature, and its comment lists the numbers that pick one of its rows.

use super::node::KlondikeNode;
use super::summary::{RANKS, ROUGH, ROUGH_PAIRS, ROUGH_PLACES, Summary, TO_PARENT, TO_TWIN, count};
use crate::engine::klondike::bitboard::{
    self, ACES, Cards, DECK, KINGS, both_twins, either_twin, parents_of,
};
use crate::engine::klondike_any::Talon;
use crate::players::expert::net::{Block, Feature};

/// A pair of twins: its rank, and the exact places of both.
const PAIR: Block<2> = Block::start(1).then([RANKS, 36]);
/// A pair's rank, roughly, its places and those of its parents.
const FAMILY: Block<3> = PAIR.then([3, ROUGH_PAIRS, ROUGH_PAIRS]);
/// A top: the cards under it, the places of its parents, and that of its twin.
const TOP_PARENTS: Block<3> = FAMILY.then([4, ROUGH_PAIRS + 1, ROUGH_PLACES]);
/// A top: the cards under it, and the lower cards of its suit that are unseen, and that are seen but not free.
const TOP_SUIT: Block<3> = TOP_PARENTS.then([7, 4, 4]);
/// A top: the cards under it, its rank, and how soon it can move.
const TOP_RANK: Block<3> = TOP_SUIT.then([7, RANKS, 3]);
/// A suit: how far it can go home, and the places of its next two cards.
const SUIT: Block<3> = TOP_RANK.then([7, 3, 8]);
/// A suit: the rank of its lowest unseen card, and the lower cards that are not free.
const SUIT_UNSEEN: Block<2> = SUIT.then([RANKS + 1, 5]);
/// A card of the talon: how far along the row it is, how far from ending a draw, its use, and how soon it is
/// in reach.
const ROW_PLACE: Block<4> = SUIT_UNSEEN.then([6, 3, 8, 3]);
/// A card of the talon: its rank, how far it is from ending a draw, and the cards before it that could be
/// played.
const ROW_RANK: Block<3> = ROW_PLACE.then([RANKS, 3, 5]);
/// A card of the talon, with limited passes: the passes left, how deep in the waste it is, and its use.
const WASTE: Block<3> = ROW_RANK.then([3, 6, 8]);
/// A card of the waste in the last pass: its rank, and whether it covers a lower card of its suit or a parent.
const BURIED: Block<2> = WASTE.then([RANKS, 3]);
/// The talon's length, its cards that can be played at once, and whether it is aligned.
const TALON: Block<3> = BURIED.then([13, 5, 2]);
/// The draw, the passes left, and the unknown cards of the talon.
const RULES: Block<3> = TALON.then([5, 4, 9]);
/// The spare gaps, and the kings that are unseen, in the talon, and tops.
const GAPS: Block<4> = RULES.then([3, 4, 3, 3]);
/// The face-down cards, and those of the column that turns one up.
const HIDDEN: Block<2> = GAPS.then([22, 7]);
/// The face-down cards, the share of unseen cards that could move at once, and the share that would free a
/// top.
const OUTS: Block<3> = HIDDEN.then([4, 8, 5]);
/// The face-down cards, the tops on them that may soon move, and the cards under those.
const MOVABLE: Block<3> = OUTS.then([6, 4, 6]);
/// The cards of the talon that stay out of reach, and those that may soon be played.
const LOCKED: Block<2> = MOVABLE.then([12, 12]);
/// The net's heads, of which one judges a node: whether cards are about to show, and the face-down cards.
pub(super) const HEADS: Block<2> = LOCKED.then([2, 8]);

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
    summary.describe_whole(node, &mut found);
    head(node)
}

/// The head that judges a node.
#[inline]
pub(super) fn head(node: &KlondikeNode) -> Feature {
    let is_showing = node.turning().is_some() || node.talon().is_showing();
    HEADS.at([is_showing.into(), node.face_down().div_ceil(3)])
}

impl Summary {
    /// Describes each pair of twins, by itself and with its parents.
    #[inline]
    fn describe_pairs(&self, found: &mut impl FnMut(Feature)) {
        let not_all_home = !both_twins(self.most_home());
        let lowest = bitboard::rank(bitboard::first((not_all_home | not_all_home >> 16) & 0xFFFF));
        // The ranks that can be home in every suit say nothing more.
        for rank in lowest.saturating_sub(1)..RANKS {
            // The first two lanes have one card of each colour.
            for index in [rank, rank + 16] {
                found(PAIR.at([rank, self.exact_pair(index)]));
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
            found(TOP_PARENTS.at([depth.div_ceil(2), parents, ROUGH[self.place(index + TO_TWIN)]]));
            found(TOP_SUIT.at([depth, count(lower & self.unseen()), count(lower & !self.unseen())]));
            found(TOP_RANK.at([depth, bitboard::rank(card), self.wait(card)]));
        }
    }

    /// Describes what holds up each foundation.
    #[inline]
    fn describe_suits(&self, node: &KlondikeNode, found: &mut impl FnMut(Feature)) {
        // A finished suit has no next card.
        for next in bitboard::each(bitboard::next_home(self.most_home())).map(bitboard::index) {
            found(SUIT.at([next % 16 / 2, ROUGH[self.place(next)], self.place(next + 1)]));
        }
        let below_unseen = bitboard::from_aces(DECK & !self.unseen());
        // Each suit is counted up to its lowest unseen card.
        for ace in bitboard::each(ACES) {
            let seen = below_unseen & (ace * 0xFFFF);
            found(SUIT_UNSEEN.at([count(seen), count(seen & !node.state().free)]));
        }
    }

    /// Describes each card of a talon whose order matters.
    #[inline]
    fn describe_talon(&self, talon: &Talon, found: &mut impl FnMut(Feature)) {
        let mut earlier = 0;
        let mut placeable_earlier = 0;
        let mut past_draw = 0;
        // Taking a card brings every later one a place nearer to ending a draw.
        for (place, &code) in talon.codes().iter().enumerate() {
            past_draw = if past_draw + 1 == talon.draw() { 0 } else { past_draw + 1 };
            let Some(card) = Cards::checked_shl(1, code.into()) else { continue };
            let is_in = |cards: Cards| usize::from(card & cards != 0);
            let usefulness = self.usefulness(card);
            found(ROW_PLACE.at([
                place / 3,
                past_draw,
                usefulness,
                is_in(self.in_reach()) + is_in(self.soon_in_reach()),
            ]));
            found(ROW_RANK.at([bitboard::rank(card), past_draw, placeable_earlier]));
            if let Some(redeals) = talon.redeals() {
                let depth = talon.waste_len().saturating_sub(place);
                found(WASTE.at([redeals, depth.min(2) + depth.saturating_sub(1) / 2, usefulness]));
                if redeals == 0 && depth > 0 {
                    let covers_its_suit = usize::from(bitboard::down_to_ace(card) & earlier != 0);
                    let covers_a_parent = usize::from(parents_of(either_twin(card)) & earlier != 0);
                    found(BURIED.at([bitboard::rank(card), covers_its_suit + covers_a_parent]));
                }
            }
            earlier |= card;
            placeable_earlier += is_in(self.placeable());
        }
        let playable = count(self.placeable() & self.in_reach());
        found(TALON.at([talon.len().div_ceil(2), playable, talon.is_aligned().into()]));
    }

    /// Describes the position as a whole.
    #[inline]
    fn describe_whole(&self, node: &KlondikeNode, found: &mut impl FnMut(Feature)) {
        let talon = node.talon();
        let hidden = node.face_down();
        let turning = node.turning().map_or(0, |column| node.columns()[column].face_down());
        let kings = |cards: Cards| usize::from(bitboard::count_kings(cards));
        let share = |cards: Cards, steps: usize| self.share_of_unseen(cards, steps);
        found(RULES.at([talon.draw() - 1, talon.redeals().unwrap_or(3), talon.unknown().div_ceil(3)]));
        found(GAPS.at([
            self.spare_gaps(),
            kings(self.unseen()),
            kings(self.talon()),
            kings(node.state().tops),
        ]));
        found(HIDDEN.at([hidden, turning]));
        found(OUTS.at([
            hidden / 4,
            share(self.placeable() | self.soon_placeable(), 8),
            share(self.wanted(), 10),
        ]));
        let mut movable_tops = 0;
        let mut under_them = 0;
        // Count the tops that may soon uncover a card.
        for column in node.columns() {
            if column.face_down() > 0 && column.top() & self.soon_placeable() != 0 {
                movable_tops += 1;
                under_them += column.face_down();
            }
        }
        found(MOVABLE.at([hidden / 3, movable_tops, under_them / 2]));
        let soon_playable = self.soon_in_reach() & self.soon_placeable();
        found(LOCKED.at([count(self.talon() & !self.soon_in_reach()), count(soon_playable)]));
    }
}
