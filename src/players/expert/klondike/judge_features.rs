//! What the judge is told of a position of standard Klondike. No feature tells twins or colours apart.
//!
//! There is a group for each *joint* between a pair of twins and its parents, each column, each suit, each card of
//! the talon, and the table as a whole. Each block has a feature for every combination of the counts that its
//! comment lists.

use super::node::{Column, KlondikeNode};
use super::summary::{RANKS, ROUGH_PAIRS, Summary, TO_PARENT, TO_TWIN, count};
use crate::engine::klondike::bitboard::{self, ACES, Cards, DECK, KINGS, both_twins, either_twin};
use crate::engine::klondike_any::Talon;
use crate::players::expert::net::{Block, Description};

/// The pool of the joints.
const JOINT_POOL: u8 = 0;
/// The pool of the columns.
const COLUMN_POOL: u8 = 1;
/// The pool of the suits.
const SUIT_POOL: u8 = 2;
/// The pool of the talon's cards.
const TALON_POOL: u8 = 3;
/// The pool of the table.
const TABLE_POOL: u8 = 4;

/// What is added to the number of a card's bit to get one of its children's, modulo 64.
const TO_CHILD: usize = 64 - TO_PARENT;
/// How many [states](Describer::states) a card can be in.
const STATES: usize = 12;
/// How many [distances from home](Describer::distance) are told apart.
const DISTANCES: usize = 7;
/// How many cards of a suit are described, from the next that has to be freed.
const NEXT_CARDS: usize = 5;

/// In every group: its pool, the face-down cards, and the passes left.
const CONTEXT: Block<3> = Block::start(1).then([5, 7, 4]);
/// A joint: the rank of the children, and for kings the spare gaps.
const JOINT: Block<2> = CONTEXT.then([RANKS, 3]);
/// A card of a joint: whether it is a parent, its state, and its distance from home.
const JOINT_CARD: Block<3> = JOINT.then([2, STATES, DISTANCES]);
/// A joint: whether the pair above it is meant or that below, and their rough places.
const JOINT_NEIGHBOURS: Block<2> = JOINT_CARD.then([2, ROUGH_PAIRS]);
/// A column: its face-down cards, and how soon its top can move or that it has just gone.
const COLUMN: Block<2> = JOINT_NEIGHBOURS.then([7, 4]);
/// A column's top: its rank, and for a king the spare gaps.
const COLUMN_RANK: Block<2> = COLUMN.then([RANKS, 3]);
/// A card around a top: whether it is a parent, the twin or a child, and its state.
const COLUMN_KIN: Block<2> = COLUMN_RANK.then([3, STATES]);
/// A column's top: the lower cards of its suit that are unseen, and that are seen but not free.
const COLUMN_SUIT: Block<2> = COLUMN_KIN.then([5, 5]);
/// A column's top: the rough places of its parents' parents.
const COLUMN_GRANDPARENTS: Block<1> = COLUMN_SUIT.then([ROUGH_PAIRS]);
/// A suit: how far it can go home, and how far that is above the lowest suit.
const SUIT: Block<2> = COLUMN_GRANDPARENTS.then([RANKS, 4]);
/// One of a suit's next cards: how many come before it, its state, and whether it has a place.
const SUIT_CARD: Block<3> = SUIT.then([NEXT_CARDS, STATES, 2]);
/// A card of the talon: how far along the row it is, how far from ending a draw, and how soon it is in reach.
const ROW_PLACE: Block<3> = SUIT_CARD.then([8, 3, 3]);
/// The same card: its rank, and its use.
const ROW_USE: Block<2> = ROW_PLACE.then([RANKS, 8]);
/// The same card: the state of its twin, and the rough places of its children.
const ROW_NEED: Block<2> = ROW_USE.then([STATES, ROUGH_PAIRS + 1]);
/// The same card: the rough places of its parents, and its distance from home.
const ROW_WAY: Block<2> = ROW_NEED.then([ROUGH_PAIRS + 1, DISTANCES]);
/// The same card: how far it is from ending a draw, and how soon each of the next two can be played.
const ROW_NEXT: Block<3> = ROW_WAY.then([3, 4, 4]);
/// The same card: how far it is from ending a draw, and the cards before it that can be played now, and soon.
const ROW_EARLIER: Block<3> = ROW_NEXT.then([3, 4, 5]);
/// The same card, unless the talon is aligned: how deep in the waste or the stock it is, and which.
const ROW_CURSOR: Block<2> = ROW_EARLIER.then([7, 2]);
/// The table: the face-down cards, and those of the column that turns one up.
const HIDDEN: Block<2> = ROW_CURSOR.then([22, 7]);
/// The table: the talon's length, and whether it is aligned.
const TALON: Block<2> = HIDDEN.then([25, 2]);
/// The table: the cards of the stock, and whether any is unknown.
const STOCK: Block<2> = TALON.then([25, 2]);
/// The table: the spare gaps, the columns with a last card that can soon move, and the unseen kings.
const GAPS: Block<3> = STOCK.then([4, 3, 5]);
/// The table: the shares of unseen cards that could move at once, and that could soon.
const OUTS: Block<2> = GAPS.then([10, 10]);
/// The table: the shares of unseen cards that would free a top, and that would take a card of the talon.
const WANTED: Block<2> = OUTS.then([10, 10]);
/// The last block.
pub(super) const LAST: Block<2> = WANTED;

/// A node, with the state of each card worked out once.
struct Describer<'a> {
    /// The node that is described.
    node: &'a KlondikeNode,
    /// What the quick part's features know of it.
    summary: Summary,
    /// The state of each card, by its bit: its exact [place](Summary::place), or 8 for a card of the talon that is
    /// in reach now, or 9 to 11 for a top on two, three, or more face-down cards.
    states: [u8; 64],
    /// The face-down cards.
    hidden: usize,
    /// The description so far.
    out: &'a mut Description,
}

/// Describes a node.
pub(super) fn describe(node: &KlondikeNode, out: &mut Description) {
    let summary = Summary::new(node);
    let mut states = std::array::from_fn(|index| summary.place(index) as u8);
    for (card, _) in node.in_reach() {
        states[bitboard::index(card)] = 8;
    }
    for column in node.columns().iter().filter(|column| column.top() != 0 && column.face_down() > 1) {
        states[bitboard::index(column.top())] = 7 + column.face_down().min(4) as u8;
    }
    let hidden = node.face_down();
    let mut describer = Describer { node, summary, states, hidden, out };
    describer.describe_joints();
    for &column in node.columns().iter().filter(|column| column.top() != 0 || column.is_turning()) {
        describer.describe_column(column);
    }
    describer.describe_suits();
    if !node.talon().is_unordered() {
        describer.describe_talon(node.talon());
    }
    describer.describe_table();
}

impl Describer<'_> {
    /// The state of the card with this bit.
    fn state(&self, index: usize) -> usize {
        self.states[index % 64].into()
    }

    /// The lower cards of a card's suit that are not free: how many are unseen, and how many seen.
    fn lower_cards(&self, index: usize) -> [usize; 2] {
        let card = 1 << (index % 64);
        let lower = bitboard::down_to_ace(card) & !card & !self.node.state().free;
        let unseen = count(lower & self.summary.unseen());
        [unseen, count(lower) - unseen]
    }

    /// How far the card with this bit is from going home.
    fn distance(&self, index: usize) -> usize {
        match self.lower_cards(index) {
            [0, seen] => seen.min(2),
            [1, seen] => 3 + usize::from(seen > 1),
            [unseen, _] => 5 + usize::from(unseen > 2),
        }
    }

    /// Ends a group with its context.
    fn end_group(&mut self, pool: u8) {
        self.out.push(CONTEXT.at([pool.into(), self.hidden / 3, self.node.talon().redeals().unwrap_or(3)]));
        self.out.end_group(pool);
    }

    /// Describes each pair of twins together with its parents.
    fn describe_joints(&mut self) {
        // The first two lanes have one card of each pair. A pair that can be home needs no parent.
        let pairs = DECK & !both_twins(self.node.state().most_home()) & 0xFFFF_FFFF;
        for child in bitboard::each(pairs).map(bitboard::index) {
            let rank = child % 16;
            let is_king = rank + 1 == RANKS;
            self.out.push(JOINT.at([rank, if is_king { self.summary.spare_gaps() } else { 0 }]));
            self.describe_pair(0, child);
            if !is_king {
                self.describe_pair(1, child + TO_PARENT);
            }
            if rank > 0 {
                self.out.push(JOINT_NEIGHBOURS.at([0, self.summary.rough_pair(child + TO_CHILD)]));
            }
            if rank + 2 < RANKS {
                self.out.push(JOINT_NEIGHBOURS.at([1, self.summary.rough_pair(child + 2 * TO_PARENT)]));
            }
            self.end_group(JOINT_POOL);
        }
    }

    /// Describes the card with this bit and its twin, in their role at a joint.
    fn describe_pair(&mut self, role: usize, index: usize) {
        for index in [index, index + TO_TWIN] {
            self.out.push(JOINT_CARD.at([role, self.state(index), self.distance(index)]));
        }
    }

    /// Describes a column that has a card where it was dealt.
    fn describe_column(&mut self, column: Column) {
        let top = column.top();
        self.out.push(COLUMN.at([column.face_down(), if top == 0 { 3 } else { self.summary.wait(top) }]));
        if top != 0 {
            self.describe_top(top);
        }
        self.end_group(COLUMN_POOL);
    }

    /// Describes a top by the cards that it waits for, and those that wait for it.
    fn describe_top(&mut self, top: Cards) {
        let index = bitboard::index(top);
        let rank = bitboard::rank(top);
        self.out.push(COLUMN_RANK.at([rank, if top & KINGS == 0 { 0 } else { self.summary.spare_gaps() }]));
        self.out.push(COLUMN_SUIT.at(self.lower_cards(index)));
        let kin = [
            bitboard::parents_of(either_twin(top)),
            bitboard::twins(top),
            bitboard::children_of(either_twin(top)),
        ];
        // A king has no parents, and an ace no children.
        for (role, cards) in kin.into_iter().enumerate() {
            for other in bitboard::each(cards) {
                self.out.push(COLUMN_KIN.at([role, self.state(bitboard::index(other))]));
            }
        }
        if rank + 2 < RANKS {
            self.out.push(COLUMN_GRANDPARENTS.at([self.summary.rough_pair(index + 2 * TO_PARENT)]));
        }
    }

    /// Describes what holds up each foundation.
    fn describe_suits(&mut self) {
        let next_cards = bitboard::next_home(self.node.state().most_home());
        let lowest = bitboard::each(next_cards).map(bitboard::rank).min().unwrap_or(0);
        // A finished suit has no next card.
        for next in bitboard::each(next_cards) {
            let height = bitboard::rank(next);
            self.out.push(SUIT.at([height, height - lowest]));
            for offset in 0..NEXT_CARDS.min(RANKS - height) {
                let state = self.state(bitboard::index(next) + offset);
                self.out.push(SUIT_CARD.at([
                    offset,
                    state,
                    usize::from(self.summary.wait(next << offset) < 2),
                ]));
            }
            self.end_group(SUIT_POOL);
        }
    }

    /// Describes each known card of a talon whose order matters.
    fn describe_talon(&mut self, talon: &Talon) {
        let mut playable_earlier = [0; 3];
        // Taking a card brings every later one a place nearer to ending a draw.
        for known in talon.cards() {
            let card: Cards = 1 << known.code();
            let place = known.place();
            let past_draw = (place + 1) % talon.draw();
            let reach =
                usize::from(known.is_in_reach()) + usize::from(card & self.summary.soon_in_reach() != 0);
            let [next, second] = [1, 2].map(|later| self.wait_at(talon, place + later));
            self.out.push(ROW_PLACE.at([place / 3, past_draw, reach]));
            self.out.push(ROW_NEXT.at([past_draw, next, second]));
            self.out.push(ROW_EARLIER.at([past_draw, playable_earlier[0], playable_earlier[1]]));
            if !talon.is_aligned() {
                let from_cursor = talon.waste_len().abs_diff(place + 1);
                let depth = from_cursor.min(from_cursor / 3 + 3);
                self.out.push(ROW_CURSOR.at([depth, usize::from(place < talon.waste_len())]));
            }
            self.describe_talon_card(card);
            self.end_group(TALON_POOL);
            playable_earlier[if reach > 0 { self.summary.wait(card) } else { 2 }] += 1;
        }
    }

    /// How soon the card at a place of the talon has a place to go, or 3 if no card is known there.
    fn wait_at(&self, talon: &Talon, place: usize) -> usize {
        let card = talon.codes().get(place).and_then(|&code| Cards::checked_shl(1, code.into()));
        card.map_or(3, |card| self.summary.wait(card))
    }

    /// Describes how much a card of the talon is needed, and what it needs.
    fn describe_talon_card(&mut self, card: Cards) {
        let index = bitboard::index(card);
        let pair_unless = |ends: Cards, step| {
            if card & ends == 0 { self.summary.rough_pair(index + step) } else { ROUGH_PAIRS }
        };
        let children = pair_unless(ACES, TO_CHILD);
        let parents = pair_unless(KINGS, TO_PARENT);
        self.out.push(ROW_USE.at([bitboard::rank(card), self.summary.usefulness(card)]));
        self.out.push(ROW_NEED.at([self.state(index + TO_TWIN), children]));
        self.out.push(ROW_WAY.at([parents, self.distance(index)]));
    }

    /// Describes the table as a whole.
    fn describe_table(&mut self) {
        let summary = &self.summary;
        let talon = self.node.talon();
        let turning = self.node.turning().map_or(0, |column| self.node.columns()[column].face_down());
        let leaving = count(self.node.bottom_tops() & summary.soon_placeable() & !KINGS);
        let kings = bitboard::count_kings(summary.unseen()).into();
        let stuck = either_twin(summary.talon() & !summary.soon_placeable());
        let tenths = |cards: Cards| summary.share_of_unseen(cards, 10);
        self.out.push(HIDDEN.at([self.hidden, turning]));
        self.out.push(TALON.at([talon.len(), talon.is_aligned().into()]));
        if !talon.is_aligned() {
            self.out.push(STOCK.at([talon.len() - talon.waste_len(), talon.unknown()]));
        }
        self.out.push(GAPS.at([summary.spare_gaps(), leaving, kings]));
        self.out.push(OUTS.at([tenths(summary.placeable()), tenths(summary.soon_placeable())]));
        self.out.push(WANTED.at([tenths(summary.wanted()), tenths(bitboard::parents_of(stuck))]));
        self.end_group(TABLE_POOL);
    }
}
