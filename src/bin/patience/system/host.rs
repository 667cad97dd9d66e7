//! System time and randomness.

use std::time::Instant;

use chrono::{Datelike, Local, Utc};
use patience::coach::Date;
use patience::session::Host;

/// The system's clocks and randomness, for a game in progress. It holds the start of its steady clock.
pub struct SystemHost(Instant);

impl SystemHost {
    /// A host whose steady clock starts now.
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

/// A random number from the operating system, short enough to pass on to a friend as a deal number.
pub fn random() -> u32 {
    getrandom::u32().expect("the operating system has a source of randomness")
}

/// The local date.
pub fn today() -> Date {
    let now = Local::now();
    Date::new(now.year() as u16, now.month() as u8, now.day() as u8)
}
