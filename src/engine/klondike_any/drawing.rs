//! Which cards drawing can bring to the top of the waste: the one statement of that rule.
//!
//! Think of the waste and the stock as one row, in the order of drawing, with places counted from 0. With `w`
//! cards in the waste and a draw of `n`, this pass shows the cards number `w`, `w + n`, `w + 2n`, … (counted
//! from 1) and the last. The next pass shows `n`, `2n`, … and the last. Later passes repeat that one.
//!
//! Two faster forms list all such cards at once, and tests hold each to this file: `Talon::cards`, and
//! `Stock::reach` on bitboards.

/// The lengths that decide which cards drawing reaches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drawing {
    /// How many cards the waste and the stock have together.
    len: usize,
    /// How many of them are in the waste.
    waste: usize,
    /// How many cards are drawn at a time.
    draw: usize,
}

/// The `d` moves that bring a card to the top of the waste.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Draws {
    /// How many there are, a turning-over included.
    count: usize,
    /// Whether one of them turns the waste over.
    turns_over: bool,
}

impl Drawing {
    /// Drawing `draw` cards at a time from a row of `len` cards, the first `waste` of which are drawn already.
    #[inline]
    pub(crate) fn new(len: usize, waste: usize, draw: usize) -> Self {
        debug_assert!(waste <= len && draw > 0);
        Self { len, waste, draw }
    }

    /// The fewest draws that bring the card at `place` to the top of the waste, if any do. Whether a pass is
    /// left for turning the waste over is the caller's question.
    #[inline]
    pub(crate) fn draws_to(self, place: usize) -> Option<Draws> {
        debug_assert!(place < self.len);
        if let Some(count) = self.draws_within_pass(place) {
            return Some(Draws { count, turns_over: false });
        }
        let in_next_pass = Self { waste: 0, ..self }.draws_within_pass(place)?;
        Some(Draws { count: self.rest_of_pass() + 1 + in_next_pass, turns_over: true })
    }

    /// The fewest draws that leave exactly `waste` cards in the waste, if any do.
    pub(crate) fn draws_until(self, waste: usize) -> Option<Draws> {
        match waste.checked_sub(1) {
            Some(top) => self.draws_to(top),
            None if self.waste == 0 => Some(Draws { count: 0, turns_over: false }),
            None => Some(Draws { count: self.rest_of_pass() + 1, turns_over: true }),
        }
    }

    /// How many draws empty the stock.
    #[inline]
    pub(crate) fn rest_of_pass(self) -> usize {
        (self.len - self.waste).div_ceil(self.draw)
    }

    /// How many draws bring the card at `place` to the top before the waste is turned over, if any do.
    #[inline]
    pub(super) fn draws_within_pass(self, place: usize) -> Option<usize> {
        let to_draw = (place + 1).checked_sub(self.waste)?;
        // A short last draw ends on the last card.
        let ends_a_draw = to_draw.is_multiple_of(self.draw) || place + 1 == self.len;
        ends_a_draw.then(|| to_draw.div_ceil(self.draw))
    }
}

impl Draws {
    /// How many `d` moves there are, a turning-over included.
    #[inline]
    pub(crate) fn count(self) -> usize {
        self.count
    }

    /// What they add to the length of a line, in which turning the waste over is free.
    #[inline]
    pub(crate) fn length(self) -> usize {
        self.count - usize::from(self.turns_over)
    }

    /// Whether one of them turns the waste over, which uses up a pass.
    #[inline]
    pub(crate) fn turns_over(self) -> bool {
        self.turns_over
    }
}
