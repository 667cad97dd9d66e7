//! What stays the same through a search, and the moves as the searches record them.

use super::run::{self, Face};
use crate::rules::{Move, Position, SpiderRules};

/// The number of piles.
pub(crate) const PILES: usize = 10;

/// The cards of one deal from the stock, from the left.
pub(super) type Row = [Face; PILES];

/// The rules, the deck's sizes and the stock.
#[derive(Debug)]
pub(super) struct Deal {
    /// The rules.
    rules: SpiderRules,
    /// The rows of the stock, the next first.
    rows: Vec<Row>,
    /// The length of each suit, by its index.
    suit_lens: Vec<u16>,
    /// The deck's highest rank.
    highest_rank: u16,
}

impl Deal {
    /// The deal of a position whose cards are all known.
    pub(super) fn new(position: &Position, rules: SpiderRules) -> Self {
        let deck = position.game().deck();
        let stock: Vec<Face> = position.stock().iter().flatten().map(|&card| run::face(card)).collect();
        let suit_lens = deck.suits().map(|suit| deck.suit_len(suit) as u16).collect();
        Self {
            rules,
            rows: stock.as_chunks().0.to_vec(),
            suit_lens,
            highest_rank: deck.highest_rank().index() as u16,
        }
    }

    /// The rules.
    #[inline]
    pub(super) fn rules(&self) -> SpiderRules {
        self.rules
    }

    /// The rows of the stock, the next first.
    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The deck's highest rank.
    pub(super) fn highest_rank(&self) -> u16 {
        self.highest_rank
    }

    /// Whether a run of `len` cards that ends in `top` is a whole suit.
    #[inline]
    pub(super) fn is_whole_suit(&self, top: Face, len: u16) -> bool {
        run::rank(top) == 0 && len == self.suit_lens[run::suit(top)]
    }
}

/// A move, in four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// The source pile, or [`Step::NO_PILE`] for a deal.
    from: u8,
    /// The target pile, or [`Step::NO_PILE`] for a foundation.
    to: u8,
    /// The number of cards that go from pile to pile.
    count: u16,
}

impl Step {
    /// Stands for the stock or a foundation.
    const NO_PILE: u8 = u8::MAX;

    /// Dealing a row.
    pub(super) const DEAL: Self = Self { from: Self::NO_PILE, to: Self::NO_PILE, count: 0 };

    /// Moving `count` cards from one pile to another.
    #[inline]
    pub(super) fn shift(from: usize, to: usize, count: u16) -> Self {
        Self { from: from as u8, to: to as u8, count }
    }

    /// Sending home the whole suit on a pile.
    pub(super) fn home(from: usize) -> Self {
        Self { from: from as u8, ..Self::DEAL }
    }

    /// The source pile, the target pile and the count of a move from pile to pile.
    #[inline]
    pub(super) fn parts(self) -> (usize, usize, u16) {
        (self.from.into(), self.to.into(), self.count)
    }

    /// The move of the rules engine, with its count stated.
    pub(super) fn to_move(self) -> Move {
        match (self.from, self.to) {
            (Self::NO_PILE, _) => Move::Deal,
            (from, Self::NO_PILE) => Move::PileToFoundation(from.into()),
            (from, to) => Move::CardsToPile(from.into(), to.into(), self.count.into()),
        }
    }
}

/// The moves that lead to each position of a search, as a tree.
#[derive(Debug, Default)]
pub(super) struct Trail(Vec<(Mark, Step)>);

/// The end of a line in a [`Trail`]. The line of no moves is 0.
pub(super) type Mark = u32;

impl Trail {
    /// The line of `mark`, and then `step`.
    #[inline]
    pub(super) fn extend(&mut self, mark: Mark, step: Step) -> Mark {
        self.0.push((mark, step));
        self.0.len() as Mark
    }

    /// The moves of a line, first to last.
    pub(super) fn line(&self, end: Mark) -> Vec<Step> {
        let link = |mark: Mark| self.0.get((mark as usize).checked_sub(1)?);
        let mut steps: Vec<_> =
            std::iter::successors(link(end), |(before, _)| link(*before)).map(|&(_, step)| step).collect();
        steps.reverse();
        steps
    }

    /// How many moves it holds.
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }
}
