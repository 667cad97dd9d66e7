//! What happens as time passes: automatic moves, the win animation and the seconds of the clock.

use std::time::{Duration, Instant};

use super::App;

/// The time between two frames of the win animation.
const WIN_FRAME_TIME: Duration = Duration::from_millis(33);
/// The length of the win animation, in frames.
const WIN_FRAMES: u32 = 110;
/// The first frames of the win animation, which no key ends, since it may have been typed ahead.
const UNINTERRUPTED_WIN_FRAMES: u32 = 15;

impl App {
    /// Schedules the next [`tick`](Self::tick). Returns when there is next something to do or to draw, if no
    /// event comes first.
    pub fn next_wake_up(&mut self, now: Instant) -> Option<Instant> {
        // A tick that is already scheduled may be brought forward, but events do not put it off.
        self.next_tick =
            self.tick_interval().and_then(|interval| earlier(self.next_tick, Some(now + interval)));
        let next_second = self.session.ms_to_next_second().map(|ms| now + Duration::from_millis(ms));
        earlier(self.next_tick, next_second)
    }

    /// Makes the next automatic move and advances the win animation, if that is due.
    pub fn tick(&mut self, now: Instant) {
        if self.next_tick.is_none_or(|due| now < due) {
            return;
        }
        self.next_tick = None;
        self.win_frame = self.win_frame.map(|frame| frame + 1).filter(|&frame| frame < WIN_FRAMES);
        self.session.autoplay_step();
        self.refresh();
    }

    /// Ends the win animation, unless it has only just begun.
    pub(super) fn interrupt_win_animation(&mut self) {
        self.win_frame = self.win_frame.filter(|&frame| frame < UNINTERRUPTED_WIN_FRAMES);
    }

    /// The time between ticks, while something is moving. An open panel pauses the automatic moves.
    fn tick_interval(&self) -> Option<Duration> {
        match self.session.autoplay_delay_ms() {
            Some(ms) if self.panel.is_none() => Some(Duration::from_millis(ms)),
            _ if self.win_frame.is_some() => Some(WIN_FRAME_TIME),
            _ => None,
        }
    }
}

/// The earlier of two deadlines, where `None` means never.
fn earlier(one: Option<Instant>, other: Option<Instant>) -> Option<Instant> {
    [one, other].into_iter().flatten().min()
}
