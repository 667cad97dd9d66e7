//! Which suit of each colour has the higher foundation.
//!
//! That suit *leads* its colour. With two colours there are four choices of leading suits, each called a
//! *lead*. Under one lead, all the heights at which the cards fit on the piles can be reached from each other,
//! so a state need record only which leads it can reach.

use super::bitboard::{self, Cards, twins};

/// A set of leads, with one bit for each of [`LEADS`].
pub(crate) type LeadSet = u8;

/// The four leads, each as the lanes of its two leading suits.
pub(crate) const LEADS: [Cards; 4] =
    [0x0000_0000_FFFF_FFFF, 0x0000_FFFF_FFFF_0000, 0xFFFF_0000_0000_FFFF, 0xFFFF_FFFF_0000_0000];

/// The set of all four leads.
pub(crate) const ANY_LEAD: LeadSet = 0b1111;

/// `home`, with each suit that is not in `lead` cut down to the height of its twin.
#[inline]
pub(crate) fn led_by(home: Cards, lead: Cards) -> Cards {
    home & (twins(home) | lead)
}

/// The leads that `home` agrees with. There are several if two suits of a colour are equally high.
#[inline]
pub(crate) fn leads_of(home: Cards) -> LeadSet {
    (0..).zip(LEADS).map(|(number, lead)| u8::from(led_by(home, lead) == home) << number).sum()
}

/// The most that can be home under `lead` while `card` is freed, if `most` could be home before. The card
/// itself may go home, but nothing can follow it there within the move.
#[inline]
pub(crate) fn ceiling(most: Cards, card: Cards, lead: Cards) -> Cards {
    let home = led_by(most, lead);
    led_by(home | card & bitboard::next_home(home), lead)
}
