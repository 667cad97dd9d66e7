//! What it costs to draw from one length of the waste to another, looked up without a division.

use crate::engine::klondike::Stock;
use crate::engine::klondike_any::Drawing;

/// The draws from one length of the waste to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trip {
    /// How many there are.
    draws: u8,
    /// How many of the passes they use up. Where passes are unlimited, that is none.
    passes: u8,
}

impl Trip {
    /// A trip that cannot be made, as no game has so many passes.
    const IMPOSSIBLE: Self = Self { draws: u8::MAX, passes: u8::MAX };

    /// How many draws it takes.
    #[inline]
    pub(super) fn draws(self) -> u16 {
        self.draws.into()
    }

    /// How many of these `redeals` are left after it, if it can be made.
    #[inline]
    pub(super) fn redeals_left(self, redeals: u8) -> Option<u8> {
        redeals.checked_sub(self.passes)
    }
}

/// Every trip through every part of one stock.
pub(super) struct TripTable {
    /// One more than the most cards that the waste and the stock have together.
    side: usize,
    /// The trips, by the number of cards, then by the waste before, then by the waste after.
    trips: Vec<Trip>,
}

impl TripTable {
    /// The table for this stock, as its cards are taken.
    pub(super) fn new(stock: &Stock) -> Self {
        let side = stock.cards().count_ones() as usize + 1;
        let mut trips = vec![Trip::IMPOSSIBLE; side.pow(3)];
        let starts = (0..side).flat_map(|len| (0..=len).map(move |waste| (len, waste)));
        // Each start has a row, with a place for each length that the waste can have.
        for (len, waste) in starts {
            let drawing = Drawing::new(len, waste, stock.draw());
            for (end, trip) in trips[(len * side + waste) * side..][..=len].iter_mut().enumerate() {
                if let Some(draws) = drawing.draws_until(end) {
                    let passes = u8::from(draws.turns_over() && !stock.is_endless());
                    *trip = Trip { draws: draws.length() as u8, passes };
                }
            }
        }
        Self { side, trips }
    }

    /// The trips through `len` cards of which `waste` are drawn, by the length of the waste at their end.
    #[inline]
    pub(super) fn starting_at(&self, len: u8, waste: u8) -> &[Trip] {
        &self.trips[(usize::from(len) * self.side + usize::from(waste)) * self.side..][..self.side]
    }
}
