//! A position with everything left out that reversible moves can change.

use super::bitboard::{self, Cards};
use super::leads::{LEADS, LeadSet, led_by};
use super::tableau::Tableau;

/// How far a game has come. A card is *free* once it has left the column or the stock where it lay in the
/// first position. Whether it is then home or on a pile, and on which, is not recorded.
///
/// It is plain data, which the searches copy with a field or two changed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    /// The cards that have left the place where they were dealt.
    pub(crate) free: Cards,
    /// The face-up card of each column that still lies where it was dealt.
    pub(crate) tops: Cards,
    /// The cards that are home for good. Where cards may be taken back, there are none.
    pub(crate) floor: Cards,
    /// How many columns have no card left where it was dealt.
    pub(crate) gaps: u8,
    /// The leads that reversible moves can reach.
    pub(crate) leads: LeadSet,
    /// The place in the stock's row before which the cards are in the waste.
    pub(crate) cursor: u8,
    /// How often the waste may still be turned over. It is 0 where passes are unlimited.
    pub(crate) redeals: u8,
}

impl State {
    /// The tableau between moves.
    #[inline]
    pub(crate) fn tableau(&self) -> Tableau {
        Tableau::new(self.free, self.free | self.tops, self.gaps)
    }

    /// The most cards that can be home: each suit, as far as it is free from its ace up.
    #[inline]
    pub(crate) fn most_home(&self) -> Cards {
        bitboard::from_aces(self.free)
    }

    /// The cards that may find a place. No other card can be freed.
    #[inline]
    pub(crate) fn placeable(&self) -> Cards {
        self.tableau().placeable(self.most_home()) & !self.free
    }

    /// The most cards that reversible moves can put home. A card of [`most_home`](Self::most_home) cannot go
    /// while a child lies on it that has no other place.
    #[inline]
    pub(crate) fn reachable_home(&self) -> Cards {
        let most = self.most_home();
        let tableau = self.tableau();
        if tableau.fits(most) {
            return most;
        }
        let leads = (0..).zip(LEADS).filter(|(number, _)| self.leads >> number & 1 == 1);
        let homes = leads.filter_map(|(_, lead)| tableau.highest(led_by(most, lead), lead));
        let above_floor = homes.filter(|&home| bitboard::within(self.floor, home));
        above_floor.max_by_key(|home| home.count_ones()).unwrap_or(self.floor)
    }

    /// The state once the waste has been turned over, if passes are limited and one is left.
    #[inline]
    pub(crate) fn redealt(&self) -> Option<Self> {
        Some(Self { redeals: self.redeals.checked_sub(1)?, cursor: 0, ..*self })
    }
}
