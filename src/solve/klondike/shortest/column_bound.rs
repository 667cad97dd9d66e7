//! How many cards of the columns must still move to a pile: a pattern database.
//!
//! It solves an easier game, in which only the depths of the columns count. There any card that is not face down
//! carries any number of children, and the stock's cards go home whenever their turn comes.

use crate::engine::klondike::Deal;
use crate::engine::klondike::bitboard::{self, Cards, KINGS, either_twin, parents_of};

/// The bound of columns that cannot be cleared even in the easier game.
const STUCK: u8 = u8::MAX - 1;
/// Stands for a bound that has not been worked out.
const UNSOLVED: u8 = u8::MAX;

/// The depths of all the columns, as one number with a digit for each.
pub(super) type Depths = u32;

/// The fewest moves to piles for all the depths that the columns can come to.
pub(super) struct ColumnBound {
    /// What freeing each card takes off the depths, by its bit.
    steps: [Depths; 64],
    /// The bound for each depths.
    bounds: Vec<u8>,
}

impl ColumnBound {
    /// Solves the easier game from these `free` cards and `tops`.
    pub(super) fn new(deal: &Deal, free: Cards, tops: Cards) -> Self {
        let mut steps = [0; 64];
        let mut step = 1;
        // Each column is a digit, from 0 to the number of its cards.
        for top in bitboard::each(tops) {
            let column = std::iter::successors(Some(top), |&card| Some(deal.under(card)));
            for card in column.take_while(|&card| card != 0) {
                steps[bitboard::index(card)] = step;
            }
            step *= Depths::from(deal.depth(top)) + 2;
        }
        let mut database = Self { steps, bounds: vec![UNSOLVED; step as usize] };
        database.bounds[0] = 0;
        database.solve(deal, database.first_depths(), free | deal.stock().cards(), tops);
        database
    }

    /// The depths at the start.
    pub(super) fn first_depths(&self) -> Depths {
        self.bounds.len() as Depths - 1
    }

    /// The depths once `card` is free.
    #[inline]
    pub(super) fn after(&self, depths: Depths, card: Cards) -> Depths {
        depths - self.steps[bitboard::index(card)]
    }

    /// The fewest cards that must move from columns of these depths to a pile, if they can be cleared at all.
    #[inline]
    pub(super) fn get(&self, depths: Depths) -> Option<u16> {
        let bound = self.bounds[depths as usize];
        debug_assert_ne!(bound, UNSOLVED, "the real game reaches no more than the easier one");
        (bound < STUCK).then_some(bound.into())
    }

    /// How many bytes it takes.
    pub(super) fn bytes(&self) -> usize {
        self.bounds.len()
    }

    /// The bound for `depths`, at which these cards are `out` of the columns. It is noted, as are those of all
    /// the depths that follow.
    fn solve(&mut self, deal: &Deal, depths: Depths, out: Cards, tops: Cards) -> u8 {
        if self.bounds[depths as usize] != UNSOLVED {
            return self.bounds[depths as usize];
        }
        let costless = bitboard::next_home(bitboard::from_aces(out)) | deal.bottoms() & KINGS;
        let mut best = STUCK;
        // A top goes home if it can, and else to a pile if it has a parent. A king always finds a gap.
        for top in bitboard::each(tops) {
            if top & (costless | KINGS) != 0 || parents_of(either_twin(top)) & (out | tops) != 0 {
                let rest = self.solve(deal, self.after(depths, top), out | top, tops ^ top ^ deal.under(top));
                best = best.min(rest + u8::from(top & costless == 0));
            }
        }
        self.bounds[depths as usize] = best;
        best
    }
}
