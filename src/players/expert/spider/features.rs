//! What the quick part of a net is told of a Spider position. No feature names a suit.
//!
//! Each block has a feature for every combination of the counts that its comment lists.

use crate::engine::spider::SuitLengths;
use crate::engine::spider::card::{self, PackedCard, rank, suit};
use crate::engine::spider::visible::{
    Base, EMPTY, Phase, Stack, StackId, StackStore, VisibleState, card_bits,
};
use crate::players::expert::net::{Block, Feature};
use crate::rules::{SpiderRules, View};

/// How many ranks are told apart. Those of a deck are spread over them.
const RANKS: usize = 13;

/// A run's highest card: its rank, what it lies on, the breaks above it, and the supply of cards that take it.
const RUN_HEAD: Block<4> = Block::start(1).then([RANKS, 4, 3, 3]);
/// A run's lowest card: its rank, whether it is bare, linked or buried, the breaks above, and the demand for
/// it.
const RUN_TAIL: Block<4> = RUN_HEAD.then([RANKS, 3, 3, 3]);
/// A run's length, the breaks above it, whether it starts its suit, and how many ranks that suit lacks.
const RUN_LENGTH: Block<4> = RUN_TAIL.then([RANKS - 1, 3, 2, 3]);
/// A pile's face-down cards, breaks and links.
const PILE: Block<3> = RUN_LENGTH.then([6, 6, 5]);
/// A top chain's base, runs and length, and whether it starts with the highest rank.
const CHAIN: Block<4> = PILE.then([3, 6, 5, 2]);
/// A break: how the rank above compares with that below, the breaks above it, and the face-down cards below.
const BREAK: Block<3> = CHAIN.then([9, 3, 2]);
/// A rank, and how many more cards in sight take it than have it.
const SUPPLY: Block<2> = BREAK.then([RANKS, 7]);
/// The rows left and the suits that are home.
const STAGE: Block<2> = SUPPLY.then([6, 8]);
/// The different suits in play, their copies, and whether a row may be dealt on an empty pile.
const RULES: Block<3> = STAGE.then([5, 3, 2]);
/// The phase, the empty piles, and the piles that one supermove would empty.
const ROOM: Block<3> = RULES.then([3, 5, 4]);
/// The phase, the empty piles, and the supermoves that would turn a card up or mend a break.
const OPENINGS: Block<4> = ROOM.then([3, 3, 3, 4]);
/// The phase, whether any pile is empty, and how many ranks have a place to go.
const PLACES: Block<3> = OPENINGS.then([3, 2, 10]);
/// How many ranks of a suit are not in sight, not in the top two chains of a pile, and not in a top chain.
const SUIT: Block<3> = PLACES.then([4, 5, 8]);
/// The heads: the phase and the rows left.
pub(super) const HEADS: Block<2> = SUIT.then([3, 6]);

/// What lies on the lowest card of a run.
#[derive(Clone, Copy)]
enum Cover {
    /// Nothing: the run is the top of its pile.
    Bare,
    /// A card that fits it, of another suit.
    Linked,
    /// A card that does not fit it.
    Buried,
}

/// What features depend on besides a node's piles. It stays the same through a search, as no card shows in it.
#[derive(Debug)]
pub(super) struct FeatureContext {
    /// Each of the deck's ranks, scaled to one of the [`RANKS`].
    scaled_ranks: Vec<u8>,
    /// Tells which runs start with the highest card of their suit.
    suits: SuitLengths,
    /// The cards of the suits in play, as [`card_bits`].
    in_play: u64,
    /// The game's feature in the block [`RULES`].
    rules: Feature,
    /// How many cards of each rank lie face up, with a zero past the highest.
    rank_counts: Vec<i16>,
    /// The cards that lie face up, as [`card_bits`].
    in_sight: u64,
}

impl FeatureContext {
    /// The context of the game of `view`, with no card in sight yet.
    pub(super) fn new(view: &View<'_>, rules: SpiderRules) -> Self {
        let deck = view.game().deck();
        let suits = SuitLengths::of(deck);
        let highest = deck.highest_rank().index();
        let scale = |rank: usize| ((rank * (RANKS - 1) + highest / 2) / highest.max(1)) as u8;
        // The lowest card of each foundation's suit. Foundations of one suit lie side by side.
        let lowest_cards: Vec<PackedCard> = view
            .foundations()
            .iter()
            .filter_map(|home| deck.cards_of(home.suit()).next())
            .map(card::pack)
            .collect();
        let in_play =
            lowest_cards.iter().fold(0, |all, &lowest| all | card_bits(lowest, suits.of_card(lowest)));
        let different_suits = lowest_cards.chunk_by(PartialEq::eq).count();
        let copies = lowest_cards.len() / different_suits;
        Self {
            scaled_ranks: (0..=highest).map(scale).collect(),
            suits,
            in_play,
            rules: RULES.at([different_suits - 1, copies - 1, rules.deals_on_empty.into()]),
            rank_counts: vec![0; highest + 2],
            in_sight: 0,
        }
    }

    /// Counts the cards that lie face up in `node`.
    pub(super) fn count_cards_in_sight(&mut self, stacks: &StackStore, node: &VisibleState) {
        self.rank_counts.fill(0);
        self.in_sight = 0;
        // A run has one card of each rank that it spans.
        for run in node.piles().iter().flat_map(|&pile| stacks.runs(pile)) {
            for count in &mut self.rank_counts[rank(run.top()).into()..][..run.len().into()] {
                *count += 1;
            }
            self.in_sight |= card_bits(run.top(), run.len());
        }
    }

    /// Tells `found` the features that all nodes of a search share.
    pub(super) fn shared_features(&self, mut found: impl FnMut(Feature)) {
        found(self.rules);
        // A huge deck would swamp the sum, so only its lower ranks are described.
        for rank in 0..self.scaled_ranks.len().min(4 * RANKS) {
            let surplus = (self.surplus(rank) + 3).max(0) as usize;
            found(SUPPLY.at([self.scaled(rank), surplus]));
        }
    }

    /// Tells `found` the features of one pile.
    #[inline]
    pub(super) fn pile_features(&self, stacks: &StackStore, pile: StackId, mut found: impl FnMut(Feature)) {
        let stack = &stacks[pile];
        let face_down = usize::from(stack.face_down());
        let mut breaks = 0;
        let mut links = 0;
        let mut cover = Cover::Bare;
        // From the top down, so that each run knows what lies on it.
        for run in stacks.runs(pile) {
            self.run_features(run, cover, breaks, &mut found);
            if run.base() == Base::Break {
                // The difference of the two ranks, moved up so that -5 counts as 0.
                let highest = usize::from(rank(run.top()) + run.len() - 1);
                let difference = (highest + 5).saturating_sub(rank(stacks[run.below()].top()).into());
                found(BREAK.at([difference, breaks, face_down]));
                breaks += 1;
                cover = Cover::Buried;
            } else {
                links += usize::from(run.base() == Base::Link);
                cover = Cover::Linked;
            }
        }
        found(PILE.at([face_down, breaks, links]));
        if stack.chain_len() > 0 {
            found(self.chain_feature(stack));
        }
    }

    /// Tells `found` the features of a run that has this `cover` and so many `breaks` above it.
    #[inline(always)]
    fn run_features(&self, run: &Stack, cover: Cover, breaks: usize, found: &mut impl FnMut(Feature)) {
        let len = usize::from(run.len());
        let lowest = usize::from(rank(run.top()));
        let highest = lowest + len - 1;
        let starts_suit = highest + 1 == usize::from(self.suits.of_card(run.top()));
        let lacking = self.lacking(suit(run.top()), self.in_sight);
        found(RUN_HEAD.at([self.scaled(highest), run.base() as usize, breaks, self.supply(highest)]));
        found(RUN_TAIL.at([
            self.scaled(lowest),
            cover as usize,
            breaks,
            self.supply(lowest.saturating_sub(1)),
        ]));
        found(RUN_LENGTH.at([self.scaled(len - 1), breaks, starts_suit.into(), lacking]));
    }

    /// The feature of the top chain of a pile that has cards face up.
    #[inline]
    fn chain_feature(&self, stack: &Stack) -> Feature {
        let starts_highest =
            usize::from(card::parent_rank(stack.top(), stack.chain_len())) == self.scaled_ranks.len();
        let links = usize::from(stack.chain_runs()) - 1;
        CHAIN.at([
            stack.chain_base() as usize,
            links,
            usize::from(stack.chain_len()) / 3,
            starts_highest.into(),
        ])
    }

    /// Tells `found` the features that depend on all the piles together, and gives the head.
    #[inline]
    pub(super) fn table_features(
        &self,
        stacks: &StackStore,
        node: &VisibleState,
        mut found: impl FnMut(Feature),
    ) -> Feature {
        let piles = node.piles().map(|pile| &stacks[pile]);
        let mut top_ranks = 0_u64;
        let mut empty = 0;
        let mut in_top_chains = 0;
        let mut in_second_chains = 0;
        // What the piles offer: the ranks on top as bits, the empty piles, and the cards near the top.
        for (stack, &pile) in piles.iter().zip(node.piles()) {
            top_ranks |= u64::from(stack.len() > 0) << (rank(stack.top()) % 64);
            empty += usize::from(pile == EMPTY);
            in_top_chains |= stack.chain_cards()[0];
            in_second_chains |= stack.chain_cards()[1];
        }
        let movable =
            if node.phase() == Phase::Dealing { [0; 4] } else { movable_chains(&piles, top_ranks, empty) };
        let phase = node.phase() as usize;
        found(STAGE.at([node.rows_left().into(), node.suits_home().into()]));
        found(ROOM.at([phase, empty, movable[Base::Ground as usize]]));
        found(OPENINGS.at([phase, empty, movable[Base::FaceDown as usize], movable[Base::Break as usize]]));
        found(PLACES.at([phase, empty, (top_ranks >> 1).count_ones() as usize]));
        let reaches = [self.in_sight, in_top_chains | in_second_chains, in_top_chains];
        // How near each suit in play is to being finished.
        for suit in 0..4 {
            if self.lacking(suit, 0) > 0 {
                found(SUIT.at(reaches.map(|cards| self.lacking(suit, cards))));
            }
        }
        head(node)
    }

    /// One of the deck's ranks, scaled to one of the [`RANKS`].
    #[inline]
    fn scaled(&self, rank: usize) -> usize {
        self.scaled_ranks[rank].into()
    }

    /// How many more cards in sight take this rank than have it.
    #[inline]
    fn surplus(&self, rank: usize) -> i16 {
        self.rank_counts[rank + 1] - self.rank_counts[rank]
    }

    /// 0, 1 or 2, as the cards in sight that take this rank are fewer than those that have it, as many, or more.
    #[inline]
    fn supply(&self, rank: usize) -> usize {
        (self.surplus(rank).signum() + 1) as usize
    }

    /// How many ranks of the suit with this index are not among `cards`.
    #[inline]
    fn lacking(&self, suit: usize, cards: u64) -> usize {
        (((self.in_play & !cards) >> (suit % 4 * 16)) as u16).count_ones() as usize
    }
}

/// The head that judges a node.
#[inline]
pub(super) fn head(node: &VisibleState) -> Feature {
    HEADS.at([node.phase() as usize, node.rows_left().into()])
}

/// How many top chains could go onto a card, by the [`Base`] that they lie on. `top_ranks` has a bit for each
/// rank that is on top of a pile, and `empty` piles can hold runs on the way.
#[inline(always)]
fn movable_chains(piles: &[&Stack], top_ranks: u64, empty: usize) -> [usize; 4] {
    let mut movable = [0; 4];
    // The tests are joined by `&`, since branches would often be mispredicted.
    for stack in piles {
        let has_place = top_ranks >> (card::parent_rank(stack.top(), stack.chain_len()) % 64) & 1 == 1;
        let can_move = has_place & (stack.chain_len() > 0) & (stack.chain_runs() <= 1 << empty);
        movable[stack.chain_base() as usize] += usize::from(can_move);
    }
    movable
}
