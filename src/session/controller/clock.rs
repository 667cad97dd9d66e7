//! The time played. The clock runs from the first move to the win or a dead end, while the player is at the game.

use super::Session;

impl Session {
    /// The time played in the game on the table, in milliseconds.
    pub fn elapsed_ms(&self) -> u64 {
        let Some(playthrough) = self.playthrough() else { return 0 };
        let since_update =
            self.running_since().map_or(0, |since| self.host.monotonic_ms().saturating_sub(since));
        playthrough.elapsed_ms().saturating_add(since_update)
    }

    /// The milliseconds until the clock shows another second, if it is running.
    pub fn ms_to_next_second(&self) -> Option<u64> {
        self.running_since()?;
        Some(1000 - self.elapsed_ms() % 1000)
    }

    /// Stops the clock and saves the game while the player is away, or starts the clock again. Either way,
    /// whatever could not be written is tried again.
    pub fn set_away(&mut self, is_away: bool) {
        self.archive.retry();
        self.save_time();
        self.clock_updated_at = if is_away { None } else { Some(self.host.monotonic_ms()) };
    }

    /// Saves the game for the sake of its time, unless another copy has saved it since.
    pub(super) fn save_time(&mut self) {
        let is_unchanged = |game| self.archive.has_unchanged_save(game);
        if self.running_since().is_some() && self.view().is_some_and(|view| is_unchanged(view.game())) {
            self.save();
        } else {
            self.update_clock();
        }
    }

    /// Brings the game's time up to date.
    pub(super) fn update_clock(&mut self) {
        let elapsed_ms = self.elapsed_ms();
        if let Some(playthrough) = &mut self.playthrough {
            playthrough.set_elapsed_ms(elapsed_ms);
        }
        self.count_time_from_now();
    }

    /// Drops the time since the last update, unless the player is away, when there is none.
    pub(super) fn count_time_from_now(&mut self) {
        if let Some(updated_at) = &mut self.clock_updated_at {
            *updated_at = self.host.monotonic_ms();
        }
    }

    /// When the time was last brought up to date, if the clock is running.
    fn running_since(&self) -> Option<u64> {
        let has_ended = self.is_won() || self.dead_end().is_some();
        let is_under_way = self.playthrough()?.is_begun() && !has_ended && self.lesson.is_none();
        self.clock_updated_at.filter(|_| is_under_way)
    }
}
