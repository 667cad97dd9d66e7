//! Which cards may move, and where to, in some arrangement of a state.
//!
//! A move needs two bare supports: the last card of the run, and its target. Some supports are bare only while an
//! empty pile takes a card, so one empty pile serves for just one of the two.

use super::slots::{self, GROUNDS, Slot, Slots, has, only};
use super::supports::Supports;

/// Supports or cards that have some property in some arrangement.
#[derive(Clone, Copy, Debug)]
struct Possible {
    /// Those that have it without using an empty pile.
    freely: Slots,
    /// Those that have it at all.
    at_all: Slots,
}

impl Possible {
    /// Takes in these `slots`, if they have the property `at_all`, and `freely`.
    #[inline]
    fn add(&mut self, slots: Slots, at_all: bool, freely: bool) {
        self.at_all |= if at_all { slots } else { 0 };
        self.freely |= if freely { slots } else { 0 };
    }
}

/// What may move in a state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mobility {
    /// The open supports that may be bare.
    bare: Possible,
    /// The open cards that may carry nothing but their own suit.
    movable: Possible,
    /// The most piles that are empty in any arrangement.
    empty_piles: u32,
}

impl Mobility {
    /// Lets each of the open loose `cards` be wherever moves on the `open` supports may take it, and gives what may
    /// move then.
    pub(super) fn settle(supports: &mut Supports, cards: Slots, open: Slots) -> Self {
        // A card that gets a new support may leave its old one bare.
        loop {
            supports.clear_grounds(open & GROUNDS);
            let bare = open & !supports.covered();
            let freely = supports.bared_by(bare & !GROUNDS, cards);
            let at_all = freely | supports.bared_by(bare & GROUNDS, cards);
            let possible = Possible { freely, at_all };
            let mut mobility =
                Self { bare: possible, movable: possible, empty_piles: (bare & GROUNDS).count_ones() };
            if !mobility.spread(supports, cards) {
                return mobility;
            }
        }
    }

    /// The most piles that are empty in any arrangement.
    #[inline]
    pub(super) fn empty_piles(&self) -> u32 {
        self.empty_piles
    }

    /// The supports that may be bare without using an empty pile.
    #[inline]
    pub(super) fn spare(&self) -> Slots {
        self.bare.freely
    }

    /// Where an open card may move to.
    #[inline]
    pub(super) fn targets(&self, card: Slot) -> Slots {
        let bare = match (has(self.movable.freely, card), has(self.movable.at_all, card)) {
            (_, false) => return 0,
            (false, true) if self.empty_piles < 2 => self.bare.freely,
            (_, true) => self.bare.at_all,
        };
        bare & slots::fitted_by(card)
    }

    /// Finds the movable cards, allows the loose `cards` among them their targets, and gives whether any were new.
    #[inline]
    fn spread(&mut self, supports: &mut Supports, cards: Slots) -> bool {
        let mut any_news = false;
        let mut waiting = self.movable.at_all & cards;
        // From the lowest rank up: a card may move if the one on it may leave, or may be of its suit and move with it.
        while let Some(card) = slots::lowest(waiting) {
            let targets = self.targets(card);
            any_news |= supports.allow(card, targets);
            let left = only(supports.under(card)) & !GROUNDS;
            let parents = supports.of(card) & supports.suits().like(card);
            self.bare.add(left, targets != 0, targets & self.bare.freely != 0);
            self.movable.add(left, targets != 0, has(self.bare.freely, supports.under(card)));
            self.movable.add(parents, true, has(self.movable.freely, card));
            waiting = self.movable.at_all & cards & (only(card) << 1).wrapping_neg();
        }
        any_news
    }
}
