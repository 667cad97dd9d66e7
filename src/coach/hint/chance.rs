//! How likely the expert is to win.

use super::advice::Advice;
use crate::players::expert::{Forecast, has_checked_fit};
use crate::rules::{Game, Score, View};

/// The steps in which a chance is kept, so that it compares exactly.
const STEPS: f32 = 10_000.0;
/// The hundredths of a dollar in which money is kept.
const CENTS: f32 = 100.0;

/// The probability that the [expert](crate::ExpertPlayer) wins, given only what a fair player knows.
///
/// It is exactly 0 or 1 only if the expert has no way on, or has a win in hand. Any other figure is an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The probability, in ten-thousandths.
    steps: u16,
    /// In a game for money, the final score to expect, in cents.
    cents: Option<i32>,
    /// Whether chances that are worked out as it was have been held to the expert's results.
    is_calibrated: bool,
}

impl Chance {
    /// The chance that a forecast for `view` comes to, if that was made with this `effort`.
    pub(super) fn of(view: &View<'_>, forecast: Forecast, effort: u64) -> Self {
        let is_sure = forecast.chance() == 0.0 || forecast.chance() == 1.0;
        let is_calibrated = is_calibrated(view.game(), effort);
        let chance = Self { is_calibrated, ..Self::of_share(forecast.chance(), is_sure) };
        chance.with_money(view.game(), forecast.share_home())
    }

    /// The same with the money to expect, if `game` is for money and this share of its cards will go home.
    pub(super) fn with_money(self, game: &Game, share_home: f32) -> Self {
        let money = Score::expected_winnings(game, share_home);
        Self { cents: money.map(|dollars| (dollars * CENTS).round() as i32), ..self }
    }

    /// The chance that is this `share`. It is exactly 0 or 1 only if it `is_sure`.
    pub(super) fn of_share(share: f32, is_sure: bool) -> Self {
        let steps = (share * STEPS).round();
        let steps = if is_sure { steps } else { steps.clamp(1.0, STEPS - 1.0) };
        Self { steps: steps as u16, cents: None, is_calibrated: false }
    }

    /// Its parts, as a job carries them.
    pub(crate) fn into_parts(self) -> (u16, Option<i32>, bool) {
        (self.steps, self.cents, self.is_calibrated)
    }

    /// The chance that has those parts.
    pub(crate) fn from_parts((steps, cents, is_calibrated): (u16, Option<i32>, bool)) -> Self {
        Self { steps, cents, is_calibrated }
    }

    /// Whether chances that are worked out as it was have been held to the expert's results.
    pub(crate) fn is_calibrated(self) -> bool {
        self.is_calibrated
    }

    /// The probability, from 0 to 1.
    pub fn probability(self) -> f64 {
        f64::from(self.steps) / f64::from(STEPS)
    }

    /// In Vegas, the gain or loss on the whole game that the expert can expect, in dollars.
    pub fn expected_score(self) -> Option<f64> {
        self.cents.map(|cents| f64::from(cents) / f64::from(CENTS))
    }
}

/// Whether the chances that this `effort` gives in `game` have been held to the expert's results.
pub(in crate::coach) fn is_calibrated(game: &Game, effort: u64) -> bool {
    effort == Advice::DEFAULT_EFFORT && has_checked_fit(game)
}
