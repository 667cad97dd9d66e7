//! The facts about a position that tell how many moves its win will take. Each has a weight.

use crate::engine::spider::card::{self, PackedCard};

/// A term's place among the weights.
pub(super) type Term = usize;

/// Terms that differ only in a number, such as a rank. Larger numbers share the last of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    /// The first of its terms.
    first: Term,
    /// How many it has.
    len: usize,
}

impl Group {
    /// The group of `len` terms that follows this one.
    const fn then(self, len: usize) -> Self {
        Self { first: self.first + self.len, len }
    }

    /// Its term for this number.
    #[inline(always)]
    pub(super) fn at(self, number: impl Into<usize>) -> Term {
        self.first + number.into().min(self.len - 1)
    }
}

/// Once for each move so far.
pub(super) const MOVE: Group = Group { first: 0, len: 1 };
/// The suits that have gone home.
pub(super) const SUITS_HOME: Group = MOVE.then(8);
/// The empty piles.
pub(super) const EMPTY_PILES: Group = SUITS_HOME.then(5);
/// Once for each run.
const RUN: Group = EMPTY_PILES.then(1);
/// A run that starts a pile, by how far its highest card is below the highest rank.
const ON_GROUND: Group = RUN.then(13);
/// A run that lies on another, by the same.
const ON_RUN: Group = ON_GROUND.then(13);
/// The same, by how far it is from fitting: from 12 ranks too low to 12 too high.
const RANK_GAP: Group = ON_RUN.then(26);
/// The same, by the [`Fit`], and then by the number of runs under it.
const FIT: Group = RANK_GAP.then(Fit::COUNT * DEPTHS);
/// The same, by whether the card that it joins is under it, and whether one that joins it is.
const BURIES: Group = FIT.then(4);
/// A run with another on it, by its length.
const COVERED_RUN: Group = BURIES.then(13);
/// A run that ends a pile, by its length.
const TOP_RUN: Group = COVERED_RUN.then(13);
/// The same, by the rank of its top card.
const TOP_CARD: Group = TOP_RUN.then(13);
/// A pile, by how many runs it has under its last.
const PILE: Group = TOP_CARD.then(10);
/// A pile, by the [`Fit`] of the card that the next row lays on it, and then by the runs under its last.
const NEXT_CARD: Group = PILE.then(Fit::COUNT * DEPTHS);
/// For each way in which runs can pair up, how many do.
const PAIRINGS: Group = NEXT_CARD.then(PAIRING_COUNT * MOST_PAIRS);
/// How many terms there are.
pub(super) const TERMS: usize = PAIRINGS.then(0).first;

/// The groups in their order, with the names that the file of weights gives them.
#[cfg(feature = "tools")]
pub(super) const GROUPS: [(&str, Group); 15] = [
    ("move", MOVE),
    ("suits_home", SUITS_HOME),
    ("empty_piles", EMPTY_PILES),
    ("run", RUN),
    ("on_ground", ON_GROUND),
    ("on_run", ON_RUN),
    ("rank_gap", RANK_GAP),
    ("fit", FIT),
    ("buries", BURIES),
    ("covered_run", COVERED_RUN),
    ("top_run", TOP_RUN),
    ("top_card", TOP_CARD),
    ("pile", PILE),
    ("next_card", NEXT_CARD),
    ("pairings", PAIRINGS),
];

#[cfg(feature = "tools")]
impl Group {
    /// Its terms.
    pub(super) fn terms(self) -> std::ops::Range<Term> {
        self.first..self.first + self.len
    }
}

/// How many depths of a run are told apart.
const DEPTHS: usize = 4;
/// How many pairings of cards are counted.
pub(super) const PAIRING_COUNT: usize = 8;
/// How many counts of one pairing are told apart.
const MOST_PAIRS: usize = 8;

/// How a run suits the card that it lies on.
#[derive(Clone, Copy)]
enum Fit {
    /// It is the next lower in the same suit.
    Joins,
    /// It is the next lower in another suit.
    Fits,
    /// It is lower than that.
    Low,
    /// It is higher than that, in another suit.
    High,
    /// It is higher than that, in the same suit.
    HighInSuit,
}

impl Fit {
    /// How many there are.
    const COUNT: usize = Self::HighInSuit as usize + 1;

    /// The fit of a run whose highest card is `bottom`, on the card `onto`.
    #[inline(always)]
    fn of(bottom: PackedCard, onto: PackedCard) -> Self {
        use std::cmp::Ordering::{Equal, Greater, Less};
        const BY_RANK_AND_SUIT: [[Fit; 2]; 3] =
            [[Fit::Low, Fit::Low], [Fit::Fits, Fit::Joins], [Fit::High, Fit::HighInSuit]];
        let by_rank = match (card::rank(bottom) + 1).cmp(&card::rank(onto)) {
            Less => 0,
            Equal => 1,
            Greater => 2,
        };
        BY_RANK_AND_SUIT[by_rank][usize::from(card::suit(bottom) == card::suit(onto))]
    }

    /// Its number among the fits at this `depth`.
    #[inline(always)]
    fn at_depth(self, depth: u16) -> usize {
        self as usize * DEPTHS + usize::from(depth).min(DEPTHS - 1)
    }
}

/// A set of cards, in which those of a large deck may share a bit.
pub(super) type CardSet = u64;

/// The set of one card. Each suit has sixteen bits.
#[inline(always)]
pub(super) fn only(card: PackedCard) -> CardSet {
    1 << ((16 * card::suit(card) + usize::from(card::rank(card))) % 64)
}

/// What a run lies on, as far as the terms care.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Footing {
    /// All the cards under the run.
    cards: CardSet,
    /// The card that it lies on.
    top: PackedCard,
    /// How many runs lie under it.
    depth: u16,
}

impl Footing {
    /// The footing that a run of `len` cards ending in `top` makes, where it lies on this one.
    #[inline(always)]
    pub(super) fn with_run(self, top: PackedCard, len: u16) -> Self {
        let run = only(top).wrapping_mul((1 << len.min(16)) - 1);
        Self { cards: self.cards | run, top, depth: self.depth + 1 }
    }

    /// Tells `found` the terms of a run that lies here, whether it is covered or not. The deck has this
    /// `highest_rank`.
    #[inline(always)]
    pub(super) fn run_terms(
        self,
        top: PackedCard,
        len: u16,
        highest_rank: u16,
        found: &mut impl FnMut(Term),
    ) {
        let bottom = top + len - 1;
        let shortfall = highest_rank - card::rank(bottom);
        found(RUN.at(0_usize));
        if self.depth == 0 {
            return found(ON_GROUND.at(shortfall));
        }
        found(ON_RUN.at(shortfall));
        found(RANK_GAP.at((card::rank(bottom) + 13).saturating_sub(card::rank(self.top))));
        found(FIT.at(Fit::of(bottom, self.top).at_depth(self.depth - 1)));
        let buries = |cards: CardSet| usize::from(self.cards & cards != 0);
        found(BURIES.at(2 * buries(only(bottom) << 1) + buries(only(top) >> 1)));
    }

    /// Tells `found` the further terms of a run that lies here and ends its pile, on which the `next` card will be
    /// dealt.
    #[inline(always)]
    pub(super) fn top_terms(
        self,
        top: PackedCard,
        len: u16,
        next: Option<PackedCard>,
        found: &mut impl FnMut(Term),
    ) {
        found(TOP_RUN.at(len - 1));
        found(TOP_CARD.at(card::rank(top)));
        found(PILE.at(self.depth));
        if let Some(next) = next {
            found(NEXT_CARD.at(Fit::of(next, top).at_depth(self.depth)));
        }
    }
}

/// The further term of a run of `len` cards that has another on it.
#[inline(always)]
pub(super) fn covered_term(len: u16) -> Term {
    COVERED_RUN.at(len - 1)
}

/// The term for so many `cards` pairing up in the way with this number.
#[inline(always)]
pub(super) fn pairing_term(pairing: usize, cards: u32) -> Term {
    PAIRINGS.at(pairing * MOST_PAIRS + (cards as usize).min(MOST_PAIRS - 1))
}
