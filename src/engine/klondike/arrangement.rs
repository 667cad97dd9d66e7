//! The cards on the piles and the foundations, in enough detail to count a player's moves.
//!
//! A [`State`] leaves out all that reversible moves can change. An [`Arrangement`] keeps it: which cards are
//! home, and which twin each child lies on. `docs/shortest-wins.md` defines its terms.

use super::bitboard::{
    self, Cards, KINGS, both_twins, children_of, either_twin, first_parent, parents_of, twins,
};
use super::deal::Deal;
use super::pack::{cards_home, cards_of};
use super::state::State;
use crate::rules::Position;

/// One twin of each pair: the cards of the first two lanes.
const FIRST_TWINS: Cards = 0xFFFF_FFFF;

/// Where the face-up cards lie. A pair of children can lie on its parents in two ways, called *seats*. A child
/// that lands while both parents are uncovered takes no seat yet: it counts as having chosen the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrangement {
    /// The cards that have left the place where they were dealt.
    free: Cards,
    /// The face-up card of each column that still lies where it was dealt.
    tops: Cards,
    /// The free cards that are on the foundations.
    home: Cards,
    /// For each pair with a card on a parent, the bit of its [`seat`], or none while that is open.
    seats: Cards,
}

/// The seat in which `child` lies on `parent`, as one of the two bits of the child's pair.
#[inline]
fn seat(child: Cards, parent: Cards) -> Cards {
    either_twin(child) & if first_parent(child) == parent { FIRST_TWINS } else { !FIRST_TWINS }
}

impl Arrangement {
    /// The arrangement of `position`, which was packed as `state`.
    pub(crate) fn new(position: &Position, state: &State) -> Self {
        let mut seats = 0;
        // Every free card on a pile has taken its seat already.
        for cards in position.piles().iter().map(cards_of) {
            let children = cards.windows(2).filter(|pair| pair[1] & state.free != 0);
            seats |= children.map(|pair| seat(pair[1], pair[0])).sum::<Cards>();
        }
        Self { free: state.free, tops: state.tops, home: cards_home(position), seats }
    }

    /// The cards that have left the place where they were dealt.
    #[inline]
    pub(crate) fn free(&self) -> Cards {
        self.free
    }

    /// The face-up card of each column that still lies where it was dealt.
    #[inline]
    pub(crate) fn tops(&self) -> Cards {
        self.tops
    }

    /// The cards on the foundations.
    #[inline]
    pub(crate) fn home(&self) -> Cards {
        self.home
    }

    /// The free cards that are on the piles.
    #[inline]
    pub(crate) fn loose(&self) -> Cards {
        self.free & !self.home
    }

    /// The face-up cards of the piles.
    #[inline]
    fn on_piles(&self) -> Cards {
        self.loose() | self.tops
    }

    /// The pairs whose seat is settled.
    #[inline]
    pub(crate) fn seated(&self) -> Cards {
        either_twin(self.seats)
    }

    /// The most shifts that these seats can cost beyond those of `other`, which has the same cards loose.
    #[inline]
    pub(crate) fn seats_behind(&self, other: &Self) -> u16 {
        match self.seats & !other.seats {
            0 => 0,
            worse => worse.count_ones() as u16,
        }
    }

    /// The cards, of those that are not loose, for which a pile has room if so many columns are `gaps`.
    #[inline]
    pub(crate) fn with_room(&self, gaps: u8) -> Cards {
        let on_two_parents = children_of(both_twins(self.on_piles()));
        let on_one_parent = children_of(either_twin(self.on_piles())) & !either_twin(self.loose());
        let in_a_gap = KINGS * Cards::from(bitboard::count_kings(self.loose()) < gaps);
        on_two_parents | on_one_parent | in_a_gap
    }

    /// The cards that the foundations take next, but for those under a child that has nowhere else to go.
    #[inline]
    pub(crate) fn ready_for_home(&self) -> Cards {
        let under_two = parents_of(both_twins(self.loose()));
        let only_parents = parents_of(either_twin(self.loose())) & !twins(self.on_piles());
        bitboard::next_home(self.home) & !((under_two | only_parents) & self.on_piles())
    }

    /// Puts a card on a pile that has room for it. If it is not free yet, the caller must
    /// [`set_free`](Self::set_free) it next.
    #[inline]
    pub(crate) fn put_on_pile(&mut self, card: Cards) {
        let parents = parents_of(either_twin(card)) & self.on_piles();
        // With one parent there is no choice. With a twin on the piles, the choice is that twin's.
        if parents.is_power_of_two() {
            self.seats |= seat(card, parents);
        }
        self.home &= !card;
    }

    /// Puts a card that is [ready](Self::ready_for_home) on its foundation, and gives the number of shifts that
    /// it took to uncover it. If it is not free yet, the caller must [`set_free`](Self::set_free) it next.
    #[inline]
    pub(crate) fn put_home(&mut self, card: Cards) -> u16 {
        let child = children_of(either_twin(card & self.on_piles())) & self.loose();
        let mut shifts = 0;
        if child != 0 {
            let needed = seat(child, twins(card));
            shifts = u16::from(self.seats & twins(needed) != 0);
            self.seats = self.seats & !twins(needed) | needed;
        }
        self.home |= card;
        self.seats &= either_twin(self.loose());
        shifts
    }

    /// Notes that a top or a stock card has left its place.
    #[inline]
    pub(crate) fn set_free(&mut self, deal: &Deal, card: Cards) {
        self.free |= card;
        self.tops = self.tops & !card | deal.under(card);
    }

    /// Sends every loose card home that is safe, or becomes so. Their children are safe too, so none shifts.
    #[inline]
    pub(crate) fn send_safe_cards_home(&mut self) {
        // Each safe card may make others safe.
        while let safe @ 1.. = bitboard::next_safe(self.home) & self.free {
            self.home |= safe;
        }
        self.seats &= either_twin(self.loose());
    }
}
