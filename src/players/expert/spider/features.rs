//! What the net is told of a Spider position. No feature names a suit.

use super::stacks::{Base, EMPTY, Id, Stacks, bits};
use super::{Node, Phase};
use crate::cards::Deck;
use crate::players::expert::net::{Block, Feature};
use crate::solve::spider::{Face, rank, suit};

/// How many ranks are told apart. Those of a deck are spread over them.
const RANKS: usize = 13;

/// A run's highest card: its rank, what it lies on, the breaks above it, and the supply of cards that take it.
const RUN_HEAD: Block<4> = Block::new(0, [RANKS, 4, 3, 3]);
/// A run's lowest card: its rank, whether it is bare, linked or buried, the breaks above, and the demand for
/// it.
const RUN_TAIL: Block<4> = Block::new(RUN_HEAD.end(), [RANKS, 3, 3, 3]);
/// A run's length, the breaks above it, whether it starts its suit, and how many ranks that suit lacks.
const RUN_LENGTH: Block<4> = Block::new(RUN_TAIL.end(), [RANKS - 1, 3, 2, 3]);
/// A pile's face-down cards, breaks and links.
const PILE: Block<3> = Block::new(RUN_LENGTH.end(), [6, 6, 5]);
/// A top chain's base, runs and length, and whether it starts with the highest rank.
const CHAIN: Block<4> = Block::new(PILE.end(), [3, 6, 5, 2]);
/// A break: how the rank above compares with that below, the breaks above it, and the face-down cards below.
const BREAK: Block<3> = Block::new(CHAIN.end(), [9, 3, 2]);
/// A rank, and how many more cards in sight take it than have it.
const SUPPLY: Block<2> = Block::new(BREAK.end(), [RANKS, 7]);
/// The rows left and the suits that are home.
const STAGE: Block<2> = Block::new(SUPPLY.end(), [6, 8]);
/// The different suits in play, their copies, and whether a row may be dealt on an empty pile.
const RULES: Block<3> = Block::new(STAGE.end(), [5, 3, 2]);
/// The phase, the empty piles, and the piles that one step would empty.
const ROOM: Block<3> = Block::new(RULES.end(), [3, 5, 4]);
/// The phase, the empty piles, and the steps that would turn a card up or mend a break.
const OPENINGS: Block<4> = Block::new(ROOM.end(), [3, 3, 3, 4]);
/// The phase, whether any pile is empty, and how many ranks have a place to go.
const PLACES: Block<3> = Block::new(OPENINGS.end(), [3, 2, 10]);
/// How many ranks of a suit are not in sight, not in the top two chains of a pile, and not in a top chain.
const SUIT: Block<3> = Block::new(PLACES.end(), [4, 5, 8]);
/// The heads: the phase and the rows left.
pub(super) const HEADS: Block<2> = Block::new(SUIT.end(), [3, 6]);
/// The first head.
pub(super) const FIRST_HEAD: usize = SUIT.end();

/// What stays the same through a search, as no card shows in it.
#[derive(Debug)]
pub(super) struct Context {
    /// The place of each of the deck's ranks among the [`RANKS`].
    grades: Vec<u8>,
    /// The length of each suit.
    suit_lens: Vec<u16>,
    /// The cards of the suits in play, as bits.
    in_play: u64,
    /// The feature of the rules.
    rules: Feature,
    /// How many cards of each rank lie face up, with a zero past the highest.
    counts: Vec<i16>,
    /// The cards that lie face up, as bits.
    in_sight: u64,
}

impl Context {
    /// The context of games with a foundation for each of `suits`.
    pub(super) fn new(deck: &Deck, suits: &[Face], deals_on_empty: bool) -> Self {
        let highest = deck.highest_rank().index();
        let grade = |rank: usize| ((rank * (RANKS - 1) + highest / 2) / highest.max(1)) as u8;
        let suit_lens: Vec<u16> = deck.suits().map(|suit| deck.suit_len(suit) as u16).collect();
        let in_play = suits.iter().fold(0, |all, &lowest| all | bits(lowest, suit_lens[suit(lowest)]));
        let different = suits.chunk_by(PartialEq::eq).count();
        let rules = RULES.at([different - 1, suits.len() / different - 1, deals_on_empty.into()]);
        Self {
            grades: (0..=highest).map(grade).collect(),
            suit_lens,
            in_play,
            rules,
            counts: vec![0; highest + 2],
            in_sight: 0,
        }
    }

    /// Counts the cards that lie face up in `node`.
    pub(super) fn look_at(&mut self, stacks: &Stacks, node: &Node) {
        self.counts.fill(0);
        self.in_sight = 0;
        // A run has one card of each rank that it spans.
        for run in node.piles.iter().flat_map(|&id| stacks.runs(id)) {
            self.counts[rank(run.top()).into()..][..run.len().into()]
                .iter_mut()
                .for_each(|count| *count += 1);
            self.in_sight |= bits(run.top(), run.len());
        }
    }

    /// Whether a run of `len` cards that ends in `top` is a whole suit.
    #[inline]
    pub(super) fn is_whole_suit(&self, top: Face, len: u16) -> bool {
        rank(top) == 0 && len == self.suit_lens[suit(top)]
    }

    /// Whether the cards in sight that take this rank are fewer than those that have it, as many, or more.
    #[inline]
    fn supply(&self, rank: usize) -> usize {
        ((self.counts[rank + 1] - self.counts[rank]).signum() + 1) as usize
    }

    /// How many ranks of the suit with this index are not among `cards`.
    #[inline]
    fn lacking(&self, suit: usize, cards: u64) -> usize {
        (((self.in_play & !cards) >> (suit % 4 * 16)) as u16).count_ones() as usize
    }

    /// Tells `found` the features that all nodes of a search share.
    pub(super) fn shared_features(&self, mut found: impl FnMut(Feature)) {
        found(self.rules);
        let ranks = self.grades.iter().zip(self.counts.windows(2));
        let surplus = |pair: &[i16]| (pair[1] - pair[0] + 3).max(0) as usize;
        ranks.take(4 * RANKS).for_each(|(&grade, pair)| found(SUPPLY.at([grade.into(), surplus(pair)])));
    }

    /// Tells `found` the features of one pile.
    #[inline]
    pub(super) fn pile_features(&self, stacks: &Stacks, id: Id, mut found: impl FnMut(Feature)) {
        let (mut breaks, mut links, mut cover, face_down) = (0, 0, 0, usize::from(stacks[id].face_down()));
        // From the top down, so that each run knows what lies on it.
        for run in stacks.runs(id) {
            let (tail, len) = (usize::from(rank(run.top())), usize::from(run.len()));
            let (head, suit) = (tail + len - 1, suit(run.top()));
            let starts_suit = head + 1 == usize::from(self.suit_lens[suit]);
            found(RUN_HEAD.at([self.grades[head].into(), run.base() as usize, breaks, self.supply(head)]));
            found(RUN_TAIL.at([
                self.grades[tail].into(),
                cover,
                breaks,
                self.supply(tail.saturating_sub(1)),
            ]));
            found(RUN_LENGTH.at([
                self.grades[len - 1].into(),
                breaks,
                starts_suit.into(),
                self.lacking(suit, self.in_sight),
            ]));
            if run.base() == Base::Break {
                let under = usize::from(rank(stacks[run.below()].top()));
                found(BREAK.at([(head + 5).saturating_sub(under), breaks, face_down]));
                (breaks, cover) = (breaks + 1, 2);
            } else {
                (links, cover) = (links + usize::from(run.base() == Base::Link), 1);
            }
        }
        found(PILE.at([face_down, breaks, links]));
        if let (base, len @ 1.., runs) = stacks[id].chain() {
            let starts_highest = usize::from(rank(stacks[id].top()) + len) == self.grades.len();
            found(CHAIN.at([
                base as usize,
                usize::from(runs) - 1,
                usize::from(len) / 3,
                starts_highest.into(),
            ]));
        }
    }

    /// Tells `found` the features that take all the piles to tell, and gives the head.
    #[inline]
    pub(super) fn table_features(
        &self,
        stacks: &Stacks,
        node: &Node,
        mut found: impl FnMut(Feature),
    ) -> Feature {
        let (mut tops, mut empty, mut near, mut movable) = (0_u64, 0, [0; 2], [0; 4]);
        let piles = node.piles.map(|id| &stacks[id]);
        // What the piles offer.
        for (pile, id) in piles.iter().zip(node.piles) {
            tops |= u64::from(pile.len() > 0) << (rank(pile.top()) % 64);
            empty += usize::from(id == EMPTY);
            near = [near[0] | pile.near()[0], near[1] | pile.near()[1]];
        }
        // The top chains that could go on a card, by what they lie on.
        for pile in piles.iter().filter(|_| node.phase != Phase::Dealing) {
            let (base, len, runs) = pile.chain();
            let has_place = tops >> ((rank(pile.top()) + len) % 64) & 1 == 1;
            movable[base as usize] += usize::from(has_place & (len > 0) & (runs <= 1 << empty));
        }
        let phase = node.phase as usize;
        found(STAGE.at([node.rows.into(), node.home.into()]));
        found(ROOM.at([phase, empty, movable[Base::Ground as usize]]));
        found(OPENINGS.at([phase, empty, movable[Base::FaceDown as usize], movable[Base::Break as usize]]));
        found(PLACES.at([phase, empty, (tops >> 1).count_ones() as usize]));
        let lacks = |suit| [self.in_sight, near[0] | near[1], near[0]].map(|cards| self.lacking(suit, cards));
        (0..4).filter(|&suit| self.lacking(suit, 0) > 0).for_each(|suit| found(SUIT.at(lacks(suit))));
        HEADS.at([phase, node.rows.into()])
    }
}
