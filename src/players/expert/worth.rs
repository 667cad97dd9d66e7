//! What a position is worth: the chance of winning, or in a game for money the share of the cards that go home.

use super::net::probability;

/// Log-odds so low that they stand for no chance at all.
const NO_CHANCE: f32 = -30.0;

/// A *value* from 0 to 1, in two parts: a floor that is certain, and the net's estimate of how much of the rest
/// will be had. The floor is 0 unless the game is played for money.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Worth {
    /// The share of the cards that can go home whatever is hidden.
    floor: f32,
    /// The share of the rest that will be had, as log-odds.
    log_odds: f32,
}

impl Worth {
    /// A value with this floor, and these log-odds for the rest.
    #[inline]
    pub(super) fn new(floor: f32, log_odds: f32) -> Self {
        Self { floor, log_odds }
    }

    /// A chance of winning with these log-odds.
    #[inline]
    pub(super) fn chance(log_odds: f32) -> Self {
        Self::new(0.0, log_odds)
    }

    /// A value that is this floor and no more.
    #[inline]
    pub(super) fn certain(floor: f32) -> Self {
        Self::new(floor, NO_CHANCE)
    }

    /// The part that is certain.
    #[inline]
    pub(super) fn floor(self) -> f32 {
        self.floor
    }

    /// The net's estimate of the rest.
    #[inline]
    pub(super) fn log_odds(self) -> f32 {
        self.log_odds
    }

    /// The value itself.
    #[inline]
    pub(super) fn value(self) -> f32 {
        self.floor + (1.0 - self.floor) * probability(self.log_odds)
    }

    /// The odds against the value: `(1 - value) / value`. They keep their precision where it would round to 1.
    #[inline]
    pub(super) fn odds_against(self) -> f32 {
        let against_rest = libm::expf(-self.log_odds.max(NO_CHANCE));
        (1.0 - self.floor) * against_rest / (1.0 + self.floor * against_rest)
    }

    /// The log-odds of the whole value.
    #[inline]
    pub(super) fn whole_log_odds(self) -> f32 {
        if self.floor == 0.0 { self.log_odds } else { -libm::logf(self.odds_against()) }
    }
}
