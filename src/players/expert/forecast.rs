//! What the expert expects of a game, if it follows a plan.

use super::calibration;
use super::game_class::GameClass;
use crate::rules::View;

/// The expected end of a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forecast {
    /// What the expert plays for, as its net has it: the chance of winning, or the share of the cards that go home.
    value: f32,
    /// The chance that it wins.
    chance: f32,
    /// The share of the cards that it can expect to get home.
    share_home: f32,
}

impl Forecast {
    /// The forecast for a game that is as good as won.
    pub(super) const WON: Self = Self { value: 1.0, chance: 1.0, share_home: 1.0 };

    /// The forecast for a game in which the expert makes no more moves.
    pub(super) fn at_the_end(view: &View<'_>) -> Self {
        let share_home = view.share_home();
        if share_home == 1.0 { Self::WON } else { Self { value: 0.0, chance: 0.0, share_home } }
    }

    /// The forecast for a plan from `view` that was rated at this value.
    pub(crate) fn of_value(view: &View<'_>, value: f32) -> Self {
        let chance = calibration::chance(view, value);
        // A net that plays to win knows nothing of what a lost game pays, so only the cards at home are counted.
        let if_lost = view.share_home();
        let share_home =
            if GameClass::of(view).is_for_money() { value } else { chance + (1.0 - chance) * if_lost };
        Self { value, chance, share_home }
    }

    /// The same, in a game that is known to be lost.
    pub(super) fn without_chance(self) -> Self {
        Self { chance: 0.0, ..self }
    }

    /// What the expert plays for, by which plans are ranked.
    pub(crate) fn value(self) -> f32 {
        self.value
    }

    /// The chance that it wins.
    pub(crate) fn chance(self) -> f32 {
        self.chance
    }

    /// The share of the cards that it can expect to get home.
    pub(crate) fn share_home(self) -> f32 {
        self.share_home
    }
}
