//! How many draws, and moves from the waste to a pile, the stock must still cost.

use crate::engine::klondike::Stock;
use crate::engine::klondike::bitboard::{self, ACES, Cards, DECK};

/// How many sets of cards one suit has.
const SUBSETS: usize = 1 << (DECK / ACES).count_ones();

/// A lower bound on the moves that a stock needs, other than those to the foundations.
///
/// A card of the waste is *blocked* if it lies above a lower card of its suit. It must move to a pile, or be
/// drawn again.
pub(super) struct StockBound {
    /// For each suit, how many cards are blocked in each set of its cards that the waste can hold.
    blocked: Box<[[u8; SUBSETS]; 4]>,
    /// How many draws show each number of cards.
    draws: [u8; 64],
    /// Whether a card can always be drawn again.
    is_endless: bool,
}

impl StockBound {
    /// The bound for this stock, as its cards are taken.
    pub(super) fn new(stock: &Stock) -> Self {
        let mut blocked = Box::new([[0; SUBSETS]; 4]);
        // Each suit's sets are those within its cards in the stock.
        for (ace, counts) in bitboard::each(ACES).zip(blocked.iter_mut()) {
            let sets = (0..SUBSETS as Cards).map(|set| set * ace);
            for waste in sets.filter(|&set| bitboard::within(set, stock.cards())) {
                let is_blocked =
                    |&card: &Cards| stock.waste(stock.place(card)) & waste & bitboard::down_to_ace(card) != 0;
                counts[(waste / ace) as usize] = bitboard::each(waste).filter(is_blocked).count() as u8;
            }
        }
        let draws = std::array::from_fn(|cards| cards.div_ceil(stock.draw()) as u8);
        Self { blocked, draws, is_endless: stock.is_endless() }
    }

    /// The bound with these cards in the `waste`, so many `undrawn`, and so many `redeals` left.
    #[inline]
    pub(super) fn get(&self, waste: Cards, undrawn: u8, redeals: u8) -> u8 {
        let suits = self.blocked.iter().zip(bitboard::lanes(waste));
        let blocked = suits.map(|(counts, set)| counts[usize::from(set) % SUBSETS]).sum();
        let draws = |cards: u8| self.draws[usize::from(cards) % 64];
        draws(undrawn) + if self.is_endless || redeals > 0 { draws(blocked) } else { blocked }
    }
}
