//! The progress bar, which shows only when standard error is a terminal.

use std::thread;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// The bar, when the number of deals is known.
const WITH_TOTAL: &str = "{wide_bar} {human_pos}/{human_len} deals in {elapsed}{msg}";

/// The line, when it is not.
const WITHOUT_TOTAL: &str = "{spinner} {human_pos} deals in {elapsed}";

/// The longest estimate that is shown, so that an endless range cannot overflow its arithmetic.
const MAX_SECONDS_LEFT: f64 = 1e15;

/// How far a survey has come. It leaves the screen when it is dropped.
pub struct Progress {
    /// The bar on standard error, which is hidden unless that is a terminal.
    bar: ProgressBar,
    /// How many deals earlier runs did.
    earlier: u64,
}

impl Progress {
    /// The progress of a survey that has done `earlier` deals, and has so many `left` if that is known.
    pub fn new(earlier: u64, left: Option<usize>) -> Self {
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr());
        let bar = bar.with_style(style(WITHOUT_TOTAL)).with_position(earlier);
        let bar = bar.with_finish(ProgressFinish::AndClear);
        if let Some(left) = left {
            set_total(&bar, earlier.saturating_add(left as u64));
        }
        Self { bar, earlier }
    }

    /// Whether the bar is drawn.
    pub fn is_shown(&self) -> bool {
        !self.bar.is_hidden()
    }

    /// Has `count` find the number of deals meanwhile, so that the first result need not wait for it.
    pub fn learn_total(&self, count: impl FnOnce() -> usize + Send + 'static) {
        let bar = self.bar.downgrade();
        // If no thread is to be had, the survey does without a total.
        let _ = thread::Builder::new().spawn(move || {
            let total = count() as u64;
            if let Some(bar) = bar.upgrade() {
                set_total(&bar, total);
            }
        });
    }

    /// Shows that this run has `finished` so many deals.
    pub fn show(&self, finished: u64) {
        self.bar.set_position(self.earlier + finished);
        self.bar.set_message(match self.time_left(finished) {
            Some(time) => format!(", about {} left", HumanDuration(time)),
            None => String::new(),
        });
    }

    /// An estimate of the time still needed, once the total is known and a deal has `finished`.
    fn time_left(&self, finished: u64) -> Option<Duration> {
        if finished == 0 {
            return None;
        }
        let deals_left = self.bar.length()?.saturating_sub(self.earlier + finished);
        // A few hard deals take most of the time, so the whole run's pace says more than the latest.
        let seconds_each = self.bar.elapsed().as_secs_f64() / finished as f64;
        let seconds = deals_left as f64 * seconds_each;
        Duration::try_from_secs_f64(seconds.min(MAX_SECONDS_LEFT)).ok()
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn hide_during<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

/// Gives `bar` its number of deals.
fn set_total(bar: &ProgressBar, total: u64) {
    bar.set_style(style(WITH_TOTAL));
    bar.set_length(total);
}

/// The style of one of the templates above.
fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is well formed")
}
