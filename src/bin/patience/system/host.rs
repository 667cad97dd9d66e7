//! The clocks, the calendar and the dice.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use chrono::{Datelike, Local, Utc};
use patience::coach::Date;
use patience::session::Host;

/// This machine, as the table sees it.
pub struct SystemHost(Instant);

impl SystemHost {
    /// The world from now on.
    pub fn new() -> Self {
        Self(Instant::now())
    }
}

impl Host for SystemHost {
    fn unix_ms(&self) -> u64 {
        Utc::now().timestamp_millis().try_into().unwrap_or(0)
    }

    fn monotonic_ms(&self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }

    fn random(&self) -> u32 {
        random()
    }
}

/// A random number, short enough to pass on to a friend. The system seeds each new hasher.
pub fn random() -> u32 {
    RandomState::new().hash_one(()) as u32
}

/// The local date.
pub fn today() -> Date {
    let now = Local::now();
    Date::new(now.year() as u16, now.month() as u8, now.day() as u8)
}
