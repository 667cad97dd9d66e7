//! The shape of a game's deal, by which layouts are recognised and slips are found.

use super::draft::Entry;
use crate::rules::{Game, Layout};
use crate::sorting::Arrange;

/// Where a game's cards are dealt.
pub(super) struct Dealt {
    /// The pile that each card goes to, in dealing order. The cards after these are the stock.
    order: Vec<usize>,
    /// How many cards each pile gets, from the left.
    pile_lens: Vec<usize>,
    /// How many cards the game has.
    total: usize,
    /// Whether the longer piles may lie anywhere, as other programs' Spider has them.
    has_any_order: bool,
}

impl Dealt {
    /// The deal of `game` in its usual suits.
    pub(super) fn of(game: &Game) -> Self {
        Self::of_cards(game, game.cards().len())
    }

    /// The deal of `game` when it has `total` cards, which depends on its suits if they differ in length.
    pub(super) fn of_cards(game: &Game, total: usize) -> Self {
        let order = Layout::rows(game.rules(), total);
        let pile_lens =
            (0..game.piles()).map(|pile| order.iter().filter(|&&to| to == pile).count()).collect();
        Self { order, pile_lens, total, has_any_order: !game.has_waste() }
    }

    /// How many piles there are.
    pub(super) fn piles(&self) -> usize {
        self.pile_lens.len()
    }

    /// How many cards the game has.
    pub(super) fn total(&self) -> usize {
        self.total
    }

    /// How many cards are left for the stock.
    pub(super) fn stock_len(&self) -> usize {
        self.total.saturating_sub(self.order.len())
    }

    /// The pile that each card goes to, in dealing order.
    pub(super) fn order(&self) -> &[usize] {
        &self.order
    }

    /// How many cards each pile gets, from the left.
    pub(super) fn pile_lens(&self) -> impl Iterator<Item = usize> {
        self.pile_lens.iter().copied()
    }

    /// Whether a new deal may have piles of these lengths.
    pub(super) fn has_pile_lens(&self, lens: &[usize]) -> bool {
        let mut lens = lens.to_vec();
        if self.has_any_order {
            lens.arrange_by(|one, other| other.cmp(one));
        }
        lens == self.pile_lens
    }

    /// The pile of each card, if rows of these lengths are a new deal: as it lies on the table, or as
    /// Spider is dealt, with the short row before the face-up one.
    pub(super) fn order_of_rows(&self, lens: &[usize]) -> Option<Vec<usize>> {
        let deepest = *self.pile_lens.iter().max()?;
        if lens.len() != deepest {
            return None;
        }
        let row = |depth| (0..self.piles()).filter(move |&pile| self.pile_lens[pile] > depth);
        if (0..deepest).map(|depth| row(depth).count()).eq(lens.iter().copied()) {
            return Some((0..deepest).flat_map(row).collect());
        }
        let dealt_rows = self.order.chunk_by(|pile, next| pile < next);
        dealt_rows.map(<[usize]>::len).eq(lens.iter().copied()).then(|| self.order.clone())
    }

    /// Deals the piles from `cards`, face down. The top ones turn up when the position is made.
    pub(super) fn deal(&self, cards: &mut impl Iterator<Item = Entry>) -> Vec<Vec<Entry>> {
        let mut piles = vec![Vec::new(); self.piles()];
        // The cards that are left over stay in `cards`.
        for (&pile, entry) in self.order.iter().zip(cards) {
            piles[pile].push(Entry { face_down: true, ..entry });
        }
        piles
    }
}
