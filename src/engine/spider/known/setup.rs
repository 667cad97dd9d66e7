//! What stays the same through a search from one position.

use crate::engine::spider::card::{self, PackedCard};
use crate::engine::spider::piles::PILES;
use crate::engine::spider::suits::SuitLengths;
use crate::rules::{Position, SpiderRules};

/// The cards of one deal from the stock, from the left.
pub(crate) type Row = [PackedCard; PILES];

/// The rules, the deck's sizes and the stock.
#[derive(Debug)]
pub(crate) struct Setup {
    /// Which Spider game is played.
    rules: SpiderRules,
    /// The rows of the stock, the next first.
    rows: Vec<Row>,
    /// How long a run must be to go home.
    suits: SuitLengths,
    /// The index of the deck's highest rank.
    highest_rank: u16,
}

impl Setup {
    /// The setup of a position whose cards are all known.
    pub(crate) fn new(position: &Position, rules: SpiderRules) -> Self {
        debug_assert_eq!(position.piles().len(), PILES);
        let deck = position.game().deck();
        let stock: Vec<PackedCard> = position.stock().iter().flatten().copied().map(card::pack).collect();
        let (rows, left_over) = stock.as_chunks();
        debug_assert!(left_over.is_empty(), "the stock is whole rows");
        let highest_rank = deck.highest_rank().index() as u16;
        Self { rules, rows: rows.to_vec(), suits: SuitLengths::of(deck), highest_rank }
    }

    /// Which Spider game is played.
    #[inline]
    pub(crate) fn rules(&self) -> SpiderRules {
        self.rules
    }

    /// The rows of the stock, the next first.
    #[inline]
    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How long a run must be to go home.
    #[inline]
    pub(crate) fn suits(&self) -> &SuitLengths {
        &self.suits
    }

    /// The index of the deck's highest rank.
    #[inline]
    pub(crate) fn highest_rank(&self) -> u16 {
        self.highest_rank
    }
}
