//! From the value that rollouts give a plan to the chance that the expert goes on to win.
//!
//! Rollouts are played by a weaker player than the expert. So their values are fitted to the
//! expert's real results, by logistic regression. `cargo tools compare --chances` prints the weights.

use super::game_class::GameClass;
use super::net::probability;
use crate::rules::{Game, View};

/// How many numbers the regression is given.
pub const CALIBRATION_INPUTS: usize = 6;
/// The largest log-odds of a value that are told apart.
const MAX_LOG_ODDS: f32 = 7.0;
/// The weights that leave a value as it is.
pub const UNFITTED: [f32; CALIBRATION_INPUTS] = [0.0, 1.0, 0.0, 0.0, 0.0, 0.0];
/// The games whose chances have been held to the results of other deals than they were fitted on.
const CALIBRATED_GAMES: [&str; 5] = ["klondike-1", "klondike-3", "spider-1", "spider-2", "spider-4"];

/// Whether the fit for `game` has been held to its results. Another deck or an option makes it another game.
pub(crate) fn has_checked_fit(game: &Game) -> bool {
    CALIBRATED_GAMES.contains(&game.name()) && game.deck().is_standard() && game.options().is_empty()
}

/// What the regression is given for a plan of this `value` from `view`: 1, the value's log-odds, the share of the
/// cards that are unseen, the product of those two, the share that are home, and the value's logarithm. The last
/// gives low values a slope of their own, as in the beta calibration of Kull, Silva Filho and Flach (2017).
pub(super) fn inputs(view: &View<'_>, value: f32) -> [f32; CALIBRATION_INPUTS] {
    let unseen = view.unseen_cards().len() as f32 / view.card_count() as f32;
    let home = view.share_home();
    let log_odds = libm::logf(value / (1.0 - value)).clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS);
    [1.0, log_odds, unseen, log_odds * unseen, home, libm::logf(probability(log_odds))]
}

/// The chance that the expert wins by a plan of this `value` from `view`.
pub(super) fn chance(view: &View<'_>, value: f32) -> f32 {
    if value <= 0.0 || value >= 1.0 {
        return value.clamp(0.0, 1.0);
    }
    let weights = weights(GameClass::of(view));
    probability(inputs(view, value).iter().zip(weights).map(|(input, weight)| input * weight).sum())
}

/// The weights of the regression for a class of games.
fn weights(class: GameClass) -> [f32; CALIBRATION_INPUTS] {
    match class {
        GameClass::SpiderOneSuit => [-0.592, 1.212, -0.119, 0.270, -0.412, -0.828],
        GameClass::SpiderTwoSuits => [-0.202, 1.153, 0.077, 0.258, -0.747, -0.507],
        GameClass::SpiderFourSuits => [0.395, 0.920, 0.168, 0.254, -0.561, 0.0],
        GameClass::KlondikeDrawOne => [-0.058, 1.077, -0.020, -0.053, -0.122, -0.150],
        GameClass::KlondikeDrawMore => [-0.130, 1.245, 0.044, -0.080, -0.240, -0.369],
        GameClass::VegasDrawOne => [-1.470, 2.252, 2.292, -0.267, -1.393, 0.0],
        GameClass::VegasDrawMore => [-0.502, 1.454, 0.686, -0.028, -0.550, 0.0],
        GameClass::KlondikeLimitedPasses | GameClass::KlondikeAny => UNFITTED,
    }
}
