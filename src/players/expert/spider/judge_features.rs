//! What the judge is told of a Spider position with the standard deck. No feature names a suit.
//!
//! There is a group for each pile, each *joint* between two ranks, each suit, and the table as a whole. Each block
//! has a feature for every combination of the counts that its comment lists.

use super::outline::{DEPTHS, Outline, RANKS, Run, SUITS};
use crate::engine::spider::PILES;
use crate::engine::spider::visible::{Base, Phase};
use crate::players::expert::net::{Block, Description};

/// The pool of the piles.
const PILE_POOL: u8 = 0;
/// The pool of the joints.
const JOINT_POOL: u8 = 1;
/// The pool of the suits.
const SUIT_POOL: u8 = 2;
/// The pool of the table.
const TABLE_POOL: u8 = 3;

/// In every group: its pool, the phase, the rows left and the empty piles.
const CONTEXT: Block<4> = Block::start(1).then([4, 3, 6, 3]);
/// A pile: its face-down cards, its chains, and whether a card is about to turn up in it.
const PILE: Block<3> = CONTEXT.then([6, 7, 2]);
/// A chain: how many lie on it, its runs, and its length.
const CHAIN_SIZE: Block<3> = PILE.then([4, 6, 5]);
/// A chain: how many lie on it, and its highest rank.
const CHAIN_HEAD: Block<2> = CHAIN_SIZE.then([4, RANKS]);
/// A pile's top card: its rank, and how many unseen cards could lie on it.
const TOP: Block<2> = CHAIN_HEAD.then([RANKS, 4]);
/// A chain: how many lie on it, the best [place](Outline::best_place) for it, and its unseen parents.
const CHAIN_PLACE: Block<3> = TOP.then([4, 8, 4]);
/// A break: how many chains lie above it, and how the rank above compares with that below.
const BREAK: Block<2> = CHAIN_PLACE.then([3, 9]);
/// A joint: its lower rank. That of the highest rank has the ends of the suits.
const JOINT: Block<1> = BREAK.then([RANKS]);
/// A joint: the unseen cards of its lower rank and of its higher one.
const JOINT_UNSEEN: Block<2> = JOINT.then([7, 7]);
/// A joint: the unseen cards of the ranks below and above it.
const JOINT_NEIGHBOURS: Block<2> = JOINT_UNSEEN.then([5, 5]);
/// A run that ends below a joint: what it lies on, its depth, and where its [mate](Outline::mate) is.
const JOINT_HEAD: Block<3> = JOINT_NEIGHBOURS.then([4, DEPTHS, 6]);
/// The same run: what it lies on, the face-down cards under it, and the breaks under it.
const JOINT_UNDER: Block<3> = JOINT_HEAD.then([4, 4, 3]);
/// A run that ends above a joint: whether a card that fits lies on it, its depth, and whether it ends a suit.
const JOINT_TAIL: Block<3> = JOINT_UNDER.then([2, DEPTHS, 2]);
/// A suit: how many copies are still to be finished, and its cards in sight.
const SUIT: Block<2> = JOINT_TAIL.then([5, 12]);
/// A run of a suit: its length, its depth, and whether it starts or ends the suit.
const SUIT_RUN: Block<3> = SUIT.then([8, DEPTHS, 3]);
/// A suit: the ranks that are not in sight, and the fewest runs that hold the others.
const SUIT_PIECES: Block<2> = SUIT_RUN.then([5, 10]);
/// A suit: the ranks that are not in sight, and the breaks to clear for one card of each of the others.
const SUIT_DIGGING: Block<2> = SUIT_PIECES.then([5, 10]);
/// A suit: the ranks that are not in a top chain, and those that are not in the top two.
const SUIT_REACH: Block<2> = SUIT_DIGGING.then([10, 7]);
/// A suit: the ranks of which fewer than two cards are in sight.
const SUIT_SECOND: Block<1> = SUIT_REACH.then([10]);
/// The table: its face-down cards, and the rows left.
const HIDDEN: Block<2> = SUIT_SECOND.then([23, 6]);
/// The table: its breaks, and the rows left.
const BREAKS: Block<2> = HIDDEN.then([20, 6]);
/// The table: the suits that are home, and the rows left.
const HOME: Block<2> = BREAKS.then([8, 6]);
/// The table: the phase, the empty piles, and the piles that are one chain and no more.
const ROOM: Block<3> = HOME.then([3, 6, 6]);
/// The table: the phase, and the share of the unseen cards that would have a place to go.
const PLACED: Block<2> = ROOM.then([3, 10]);
/// The table: the phase, and the share of the unseen cards that would give a place to a chain which has none.
const WANTED: Block<2> = PLACED.then([3, 10]);
/// The table: the rows left, and its cards in sight. With too few, the piles cannot be filled for a row.
const CARDS: Block<2> = WANTED.then([6, 12]);
/// The last block.
pub(super) const LAST: Block<2> = CARDS;

/// Describes the position of an outline.
pub(super) fn describe(outline: &Outline, out: &mut Description) {
    // An empty pile is counted in every group's context.
    for pile in (0..PILES).filter(|&pile| !outline.is_empty(pile)) {
        describe_pile(outline, pile, out);
        end_group(outline, PILE_POOL, out);
    }
    for rank in 0..RANKS {
        describe_joint(outline, rank, out);
        end_group(outline, JOINT_POOL, out);
    }
    for suit in (0..SUITS).filter(|&suit| outline.copies_left(suit) > 0) {
        describe_suit(outline, suit, out);
        end_group(outline, SUIT_POOL, out);
    }
    describe_table(outline, out);
    end_group(outline, TABLE_POOL, out);
}

/// Ends a group with its context.
fn end_group(outline: &Outline, pool: u8, out: &mut Description) {
    out.push(CONTEXT.at([pool.into(), outline.phase() as usize, outline.rows_left(), outline.empty_piles()]));
    out.end_group(pool);
}

/// Describes a pile, chain by chain from the top.
fn describe_pile(outline: &Outline, pile: usize, out: &mut Description) {
    let runs = outline.pile(pile);
    let mut chains = 0;
    // Within a chain, every run but the lowest in the pile lies on a link.
    for chain in runs.chunk_by(|upper, _| upper.base() == Base::Link) {
        let head = &chain[chain.len() - 1];
        let len = head.high() - chain[0].low() + 1;
        out.push(CHAIN_SIZE.at([chains, chain.len() - 1, len.div_ceil(3) - usize::from(len == 1)]));
        out.push(CHAIN_HEAD.at([chains, head.high()]));
        out.push(CHAIN_PLACE.at([
            chains,
            outline.best_place(head),
            outline.unseen(head.high() + 1).div_ceil(2),
        ]));
        if head.base() == Base::Break {
            // The difference of the two ranks, moved up so that -5 counts as 0.
            out.push(BREAK.at([chains, (head.high() + 5).saturating_sub(head.rank_under())]));
        }
        chains += 1;
    }
    if let Some(top) = runs.first() {
        out.push(TOP.at([top.low(), outline.unseen(top.low().wrapping_sub(1)).div_ceil(2)]));
    }
    out.push(PILE.at([outline.face_down(pile), chains, runs.is_empty().into()]));
}

/// Describes the joint between `rank` and the next: the runs that need a place there, and those that offer one.
fn describe_joint(outline: &Outline, rank: usize, out: &mut Description) {
    out.push(JOINT.at([rank]));
    out.push(JOINT_UNSEEN.at([outline.unseen(rank), outline.unseen(rank + 1)]));
    out.push(JOINT_NEIGHBOURS.at([outline.unseen(rank.wrapping_sub(1)), outline.unseen(rank + 2)]));
    // Each of these runs would join the next rank of its own suit.
    for run in outline.with_high(rank) {
        let base = run.base() as usize;
        out.push(JOINT_HEAD.at([base, run.depth(), outline.mate(run)]));
        if run.base() != Base::Link {
            out.push(JOINT_UNDER.at([
                base,
                outline.face_down(run.pile()).div_ceil(2),
                outline.breaks_under(run),
            ]));
        }
    }
    // The runs that end in the lowest rank share a joint with those that start with the highest.
    for run in outline.with_low((rank + 1) % RANKS) {
        out.push(JOINT_TAIL.at([run.is_linked().into(), run.depth(), usize::from(run.low() == 0)]));
    }
}

/// Describes how near a suit is to being finished.
fn describe_suit(outline: &Outline, suit: usize, out: &mut Description) {
    let mut handiest: [Option<&Run>; RANKS] = [None; RANKS];
    let mut highest_from = [0; RANKS];
    let mut cards = 0;
    // For each rank: the run of least depth that holds it, and how far up any run that holds it reaches.
    for run in outline.runs().iter().filter(|run| run.suit() == suit) {
        let len = run.high() - run.low() + 1;
        let end = if run.high() + 1 == RANKS { 2 } else { usize::from(run.low() == 0) };
        out.push(SUIT_RUN.at([(len - 1).min(len / 2 + 1), run.depth(), end]));
        cards += len;
        for rank in run.low()..=run.high() {
            highest_from[rank] = run.high().max(highest_from[rank]);
            if handiest[rank].is_none_or(|other| run.depth() < other.depth()) {
                handiest[rank] = Some(run);
            }
        }
    }
    let beyond =
        |breaks| handiest.iter().filter(|run| run.is_none_or(|run| run.breaks_above() > breaks)).count();
    let missing = beyond(usize::MAX);
    out.push(SUIT.at([outline.copies_left(suit) - 1, cards / 4]));
    out.push(SUIT_PIECES.at([missing, fewest_pieces(&handiest, &highest_from)]));
    out.push(SUIT_DIGGING.at([missing, breaks_to_clear(&handiest)]));
    out.push(SUIT_REACH.at([beyond(0), beyond(1)]));
    out.push(SUIT_SECOND.at([(0..RANKS).filter(|&rank| outline.in_sight(suit, rank) < 2).count()]));
}

/// The fewest runs that hold every rank that is in sight, where a run that holds a rank reaches up to
/// `highest_from` it.
fn fewest_pieces(in_sight: &[Option<&Run>; RANKS], highest_from: &[usize; RANKS]) -> usize {
    let mut pieces = 0;
    let mut rank = 0;
    // From the lowest rank, always by the run that reaches furthest.
    while rank < RANKS {
        pieces += usize::from(in_sight[rank].is_some());
        rank = highest_from[rank].max(rank) + 1;
    }
    pieces
}

/// How many breaks lie above these runs, each counted once.
fn breaks_to_clear(runs: &[Option<&Run>]) -> usize {
    let mut by_pile = [0; PILES];
    // In each pile the deepest run counts.
    for run in runs.iter().flatten() {
        by_pile[run.pile()] = run.breaks_above().max(by_pile[run.pile()]);
    }
    by_pile.iter().sum()
}

/// Describes the table as a whole.
fn describe_table(outline: &Outline, out: &mut Description) {
    let phase = outline.phase() as usize;
    let rows = outline.rows_left();
    let runs = outline.runs();
    let top_chains = || runs.iter().filter(|run| run.breaks_above() == 0 && run.base() != Base::Link);
    let cards: usize = runs.iter().map(|run| run.high() - run.low() + 1).sum();
    out.push(HIDDEN.at([(0..PILES).map(|pile| outline.face_down(pile)).sum::<usize>().div_ceil(2), rows]));
    out.push(BREAKS.at([runs.iter().filter(|run| run.base() == Base::Break).count().div_ceil(2), rows]));
    out.push(HOME.at([outline.suits_home(), rows]));
    out.push(ROOM.at([
        phase,
        outline.empty_piles(),
        top_chains().filter(|run| run.base() == Base::Ground).count(),
    ]));
    out.push(CARDS.at([rows, (cards / 3).min(cards / 8 + 5)]));
    let top_ranks = runs.iter().filter(|run| run.depth() == 0).fold(0, |ranks, run| ranks | 1 << run.low());
    let parent_ranks = top_chains().fold(0, |ranks, run| ranks | 2 << run.high());
    // A row covers every top card, so none is then a place to go.
    let wanted = if outline.phase() == Phase::Dealing { parent_ranks } else { parent_ranks & !top_ranks };
    out.push(PLACED.at([phase, outline.tenths_unseen(top_ranks >> 1)]));
    out.push(WANTED.at([phase, outline.tenths_unseen(wanted)]));
}
