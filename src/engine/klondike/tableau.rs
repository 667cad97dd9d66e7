//! Whether the face-up cards fit on the piles, by counting them.
//!
//! It does not matter which of two twins a child lies on, as it can move from one to the other. So the cards
//! fit if no pair of twins has more children on the piles than members there, and each king has a gap.

use super::bitboard::{self, Cards, KINGS, both_twins, children_of, either_twin, parents_of, twins};

/// The cards that are face up or home, between moves or in the middle of one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tableau {
    /// The cards that need a parent, or as kings a gap, unless they are home.
    children: Cards,
    /// The cards that can carry a child, unless they are home.
    parents: Cards,
    /// The number of columns with no card left where it was dealt.
    gaps: u8,
}

impl Tableau {
    /// The tableau in which `children` need places, and `parents` and `gaps` offer them.
    #[inline]
    pub(super) fn new(children: Cards, parents: Cards, gaps: u8) -> Self {
        Self { children, parents, gaps }
    }

    /// The same tableau if these `cards` need no place.
    #[inline]
    pub(crate) fn excusing(self, cards: Cards) -> Self {
        Self { children: self.children & !cards, ..self }
    }

    /// The pairs of twins that have more children than members on the piles.
    #[inline]
    fn overbooked(self, home: Cards) -> Cards {
        let children = self.children & !home;
        let parents = self.parents & !home;
        let lack_the_first = parents_of(either_twin(children)) & !either_twin(parents);
        let lack_the_second = parents_of(both_twins(children)) & !both_twins(parents);
        lack_the_first | lack_the_second
    }

    /// Whether there is a gap for every king that needs one.
    #[inline]
    fn has_enough_gaps(self, home: Cards) -> bool {
        bitboard::count_kings(self.children & !home) <= self.gaps
    }

    /// The cards that may find a place at some heights up to `most_home`: their foundation, a gap that no other king
    /// needs, or a parent that their twin does not need. No other card can be freed.
    #[inline]
    pub(crate) fn placeable(self, most_home: Cards) -> Cards {
        let staying = self.children & !most_home;
        let with_one_parent = children_of(either_twin(self.parents)) & !twins(staying);
        let with_two_parents = children_of(both_twins(self.parents));
        let with_gap = KINGS * Cards::from(bitboard::count_kings(staying) < self.gaps);
        bitboard::next_home(most_home) | with_one_parent | with_two_parents | with_gap
    }

    /// Whether every card has a place while exactly `home` is home.
    #[inline]
    pub(crate) fn fits(self, home: Cards) -> bool {
        debug_assert_eq!(home, bitboard::from_aces(home), "a foundation has no holes");
        self.overbooked(home) == 0 && self.has_enough_gaps(home)
    }

    /// The most cards of `home` that can be home while every other card has a place, if any heights fit.
    /// Suits outside `lead` stay no higher than their twins.
    #[inline]
    pub(crate) fn highest(self, mut home: Cards, lead: Cards) -> Option<Cards> {
        // Each round gives every overbooked pair one more member, which then needs a place itself.
        loop {
            let overbooked = self.overbooked(home);
            if overbooked == 0 {
                return self.has_enough_gaps(home).then_some(home);
            }
            let at_home = overbooked & home;
            if either_twin(at_home) != overbooked {
                return None;
            }
            // Of two twins at home, the one that does not lead comes back, with the cards above it.
            home &= bitboard::below(at_home & !(lead & twins(at_home)));
        }
    }

    /// Cards of which at least one must go home, on top of `home`, before every card has a place.
    /// It is empty only if they all have one.
    #[inline]
    pub(super) fn crowded(self, home: Cards) -> Cards {
        let crowd = match self.overbooked(home) {
            0 if self.has_enough_gaps(home) => 0,
            0 => KINGS,
            overbooked => children_of(either_twin(bitboard::first(overbooked))),
        };
        crowd & self.children & !home
    }
}
