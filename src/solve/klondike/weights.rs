//! What makes a move look good, as `weights.txt` stores it. The figures shorten searches, and decide no verdict.

use std::ops::Index;
use std::sync::LazyLock;

use crate::engine::klondike::Stock;

/// The file of fitted weights.
pub(super) const FILE: &str = include_str!("weights.txt");

/// The weights of [`FILE`] for each [kind of stock](kind_of).
static FITTED: LazyLock<[Weights; KINDS]> =
    LazyLock::new(|| std::array::from_fn(|kind| Weights::column(1 + kind)));

/// How many kinds of stock have weights of their own.
pub(super) const KINDS: usize = 3;

/// What a weight is added to a card's score for. The order is that of the file.
#[derive(Clone, Copy, Debug)]
pub(super) enum Term {
    /// For being a column's top card.
    Top,
    /// For each card under a top.
    Depth,
    /// For each step of a top's rank.
    TopRank,
    /// For a top that is a king.
    TopKing,
    /// For a top that is the last card of its column.
    Bottom,
    /// For a top that would take the one parent which its twin, still in a column, needs too.
    TopRival,
    /// For each place of a stock card in the row.
    Place,
    /// For a stock card that is a king.
    StockKing,
    /// For a stock card that would take the one parent which its twin, still in a column, needs too.
    StockRival,
    /// For a stock card that can go home.
    Homing,
    /// For a stock card that can go home, and is safe there.
    Safe,
    /// For a stock card that is a parent of a top which has none.
    Parent,
    /// For a stock card that is a parent of such a parent.
    Grandparent,
    /// For a stock card that is in the waste.
    InWaste,
}

/// How many terms there are.
pub(super) const TERMS: usize = Term::InWaste as usize + 1;

/// The weight of each [`Term`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights([i16; TERMS]);

impl Weights {
    /// The weights with these values, in the order of the file.
    pub(super) fn new(values: [i16; TERMS]) -> Self {
        Self(values)
    }

    /// The weights for games with this kind of stock.
    pub(super) fn fitted(stock: &Stock) -> &'static Self {
        &FITTED[kind_of(stock)]
    }

    /// One column of the file's numbers, counted from 0.
    pub(super) fn column(column: usize) -> Self {
        let mut words = rows().map(|row| row.split_whitespace().nth(1 + column));
        let mut number = || words.next().flatten().and_then(|word| word.parse().ok());
        Self::new(std::array::from_fn(|_| number().expect("each term has a row of whole numbers")))
    }

    /// The values, in the order of the file.
    #[cfg(feature = "tools")]
    pub(super) fn values(self) -> [i16; TERMS] {
        self.0
    }
}

impl Index<Term> for Weights {
    type Output = i16;

    #[inline]
    fn index(&self, term: Term) -> &i16 {
        &self.0[term as usize]
    }
}

/// The file's row for each term: its name, the step by which tuning moves it, and its weight for each kind of stock.
pub(super) fn rows() -> impl Iterator<Item = &'static str> {
    FILE.lines().filter(|line| !line.starts_with('#'))
}

/// Which weights suit a stock: those for drawing one card, for larger draws, or for limited passes.
pub(super) fn kind_of(stock: &Stock) -> usize {
    match (stock.is_unordered(), stock.is_endless()) {
        (true, _) => 0,
        (_, true) => 1,
        _ => 2,
    }
}
