//! The time played.

use super::Sitting;
use crate::table::clock_face;

impl Sitting {
    /// The time played, as a clock shows it.
    pub fn time(&self) -> String {
        clock_face(self.ms())
    }

    /// The milliseconds until the clock shows another time, if it is running.
    pub fn next_second(&self) -> Option<u64> {
        self.running_since().map(|_| 1000 - self.ms() % 1000)
    }

    /// Stops the clock and saves the game while the player is away, or starts the clock again.
    pub fn set_away(&mut self, away: bool) {
        self.save_time();
        self.clocked = (!away).then(|| self.host.ticks());
    }

    /// Saves the game for the sake of its time, unless another copy has saved it since.
    pub(super) fn save_time(&mut self) {
        let is_ours = || self.table().is_some_and(|table| self.archive.unchanged(table.game()).is_some());
        if self.running_since().is_some() && is_ours() { self.keep() } else { self.wind_clock() }
    }

    /// When the time was last brought up to date, if the clock runs: from the first move to the win.
    fn running_since(&self) -> Option<u64> {
        self.clocked
            .filter(|_| self.table().is_some_and(|table| table.is_begun() && !table.position().is_won()))
    }

    /// The time played.
    fn ms(&self) -> u64 {
        let since = self.running_since().map_or(0, |since| self.host.ticks().saturating_sub(since));
        self.table().map_or(0, |table| table.ms.saturating_add(since))
    }

    /// Brings the game's time up to date.
    pub(super) fn wind_clock(&mut self) {
        let ms = self.ms();
        self.table.iter_mut().for_each(|table| table.ms = ms);
        self.clocked = self.clocked.map(|_| self.host.ticks());
    }
}
