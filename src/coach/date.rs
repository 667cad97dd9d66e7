//! The days of the calendar, for daily deals.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A day of the calendar, written as in `2027-01-31`. The library reads no clock, so the caller says which day it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(rename = "Day"))]
pub struct Date {
    /// The year, in full.
    year: u16,
    /// The month, from 1.
    month: u8,
    /// The day of the month, from 1.
    day: u8,
}

impl Date {
    /// The date with this year, month from 1 and day from 1. They only seed and label a daily deal, and so are
    /// not checked against the calendar.
    pub fn new(year: u16, month: u8, day: u8) -> Self {
        Self { year, month, day }
    }

    /// The year, in full.
    pub(crate) fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub(crate) fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub(crate) fn day(self) -> u8 {
        self.day
    }

    /// The date that ends the label of a daily deal, as in `daily 2027-01-31`.
    pub(crate) fn of_label(label: &str) -> Option<Self> {
        let (_, date) = label.split_once(' ')?;
        let (year, rest) = date.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Some(Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?))
    }

    /// The day before, if the calendar has one.
    pub(crate) fn day_before(self) -> Option<Self> {
        let Self { year, month, day } = self;
        let is_leap_year = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        Some(match (month, day) {
            (_, 2..) => Self::new(year, month, day - 1),
            (..=1, _) => Self::new(year.checked_sub(1)?, 12, 31),
            (3, _) => Self::new(year, 2, 28 + u8::from(is_leap_year)),
            (5 | 7 | 10 | 12, _) => Self::new(year, month - 1, 30),
            _ => Self::new(year, month - 1, 31),
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[test]
fn going_back_a_day_at_a_time_meets_every_day_of_four_centuries() {
    let days = std::iter::successors(Some(Date::new(2400, 1, 1)), |date| date.day_before());
    assert_eq!(days.take_while(|&date| date != Date::new(2000, 1, 1)).count(), 146_097);
}
