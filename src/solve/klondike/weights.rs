//! What makes a move look good. The figures were fitted to shorten searches, and decide no verdict.

use crate::engine::klondike::Stock;

/// What each trait of a card adds to its score.
#[derive(Debug)]
pub(super) struct Weights {
    /// For being a column's top card.
    pub(super) top: i32,
    /// For each card under a top.
    pub(super) depth: i32,
    /// For each step of a top's rank.
    pub(super) top_rank: i32,
    /// For a top that is a king.
    pub(super) top_king: i32,
    /// For a top that is the last card of its column.
    pub(super) bottom: i32,
    /// For a top that would take the one parent which its twin, still in a column, needs too.
    pub(super) top_rival: i32,
    /// For each place of a stock card in the row.
    pub(super) place: i32,
    /// For a stock card that is a king.
    pub(super) stock_king: i32,
    /// For a stock card that would take the one parent which its twin, still in a column, needs too.
    pub(super) stock_rival: i32,
    /// For a stock card that can go home.
    pub(super) homing: i32,
    /// For a stock card that can go home, and is safe there.
    pub(super) safe: i32,
    /// For a stock card that is a parent of a top which has none.
    pub(super) parent: i32,
    /// For a stock card that is a parent of such a parent.
    pub(super) grandparent: i32,
    /// For a stock card that is in the waste.
    pub(super) in_waste: i32,
}

impl Weights {
    /// For draws of several cards with unlimited passes, where late stock cards disturb the order least.
    const ORDERED: Self = Self {
        top: 266,
        depth: 57,
        top_rank: 4,
        top_king: 68,
        bottom: -236,
        top_rival: -55,
        place: 12,
        stock_king: 86,
        stock_rival: -390,
        homing: 16,
        safe: 267,
        parent: 314,
        grandparent: 133,
        in_waste: 250,
    };

    /// For draws of one card with unlimited passes.
    const UNORDERED: Self = Self {
        top: 198,
        depth: 102,
        top_rank: 24,
        top_king: -122,
        bottom: -204,
        top_rival: -154,
        place: 2,
        stock_king: 66,
        stock_rival: -390,
        homing: 186,
        safe: 0,
        parent: 160,
        grandparent: 176,
        in_waste: 0,
    };

    /// For limited passes, where a card that is passed over may not come again.
    const LIMITED: Self = Self {
        top: 155,
        depth: 38,
        top_rank: 8,
        top_king: 195,
        bottom: -218,
        top_rival: 7,
        place: -28,
        stock_king: 112,
        stock_rival: -197,
        homing: -20,
        safe: 153,
        parent: 167,
        grandparent: 99,
        in_waste: 93,
    };

    /// The weights for games with this kind of stock.
    pub(super) fn of(stock: &Stock) -> &'static Self {
        match (stock.is_unordered(), stock.is_endless()) {
            (true, _) => &Self::UNORDERED,
            (_, true) => &Self::ORDERED,
            _ => &Self::LIMITED,
        }
    }
}
