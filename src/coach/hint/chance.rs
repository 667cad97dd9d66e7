//! How likely the expert is to win.

use crate::players::expert::Forecast;
use crate::rules::{Score, View};

/// The steps in which a chance is kept, so that it compares exactly.
const STEPS: f32 = 10_000.0;
/// The hundredths of a dollar in which money is kept.
const CENTS: f32 = 100.0;
/// The games whose chances are held to the expert's results. See `docs/expert.md`.
const CALIBRATED_GAMES: [&str; 5] = ["klondike-1", "klondike-3", "spider-1", "spider-2", "spider-4"];

/// The probability that the [expert](crate::ExpertPlayer) wins, given only what a fair player knows.
///
/// It is exactly 0 or 1 only if the expert has no way on, or has a win in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The probability, in ten-thousandths.
    steps: u16,
    /// Whether such chances have been checked against the expert's results.
    is_calibrated: bool,
    /// In a game for money, the final score to expect, in cents.
    cents: Option<i32>,
}

impl Chance {
    /// The chance that a forecast for `view` comes to.
    pub(super) fn of(view: &View<'_>, forecast: Forecast) -> Self {
        let game = view.game();
        let is_sure = forecast.chance() == 0.0 || forecast.chance() == 1.0;
        let steps = (forecast.chance() * STEPS).round();
        let is_usual = game.options().is_empty() && game.deck().is_standard() && !view.has_forgotten_cards();
        let money = Score::expected_winnings(game, forecast.share_home());
        Self {
            steps: if is_sure { steps } else { steps.clamp(1.0, STEPS - 1.0) } as u16,
            is_calibrated: is_usual && CALIBRATED_GAMES.contains(&game.name()),
            cents: money.map(|dollars| (dollars * CENTS).round() as i32),
        }
    }

    /// The probability, from 0 to 1.
    pub fn probability(self) -> f64 {
        f64::from(self.steps) / f64::from(STEPS)
    }

    /// Whether the expert was found to win as often as such chances say. That holds for `klondike-1`, `klondike-3`
    /// and `spider-N`, with the standard deck and no options. Any other chance is a rougher guess.
    pub fn is_calibrated(self) -> bool {
        self.is_calibrated
    }

    /// In Vegas, the gain or loss on the whole game that the expert can expect, in dollars.
    pub fn expected_score(self) -> Option<f64> {
        self.cents.map(|cents| f64::from(cents) / f64::from(CENTS))
    }
}
