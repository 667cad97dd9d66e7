//! Chances in words.

use super::hints::hint_reason;
use super::moves::typed_list;
use crate::coach::{Chance, RatedPlan};
use crate::rules::Game;

/// A line that gives a chance, and in Vegas the money to expect.
pub fn chance(chance: Chance) -> String {
    format!("chance of winning: {}", in_brief(chance))
}

/// A line for each of some plans other than the hint, with its chance, its moves as they are typed and its reason.
pub fn other_plans(game: &Game, plans: &[RatedPlan]) -> Vec<String> {
    let line = |plan: &RatedPlan| {
        let moves = typed_list(game, plan.advice().moves());
        format!(
            "or ({}) {moves}: {}",
            in_brief(plan.chance()),
            hint_reason(game.deck(), plan.advice().reason())
        )
    };
    plans.iter().map(line).collect()
}

/// A chance as a percentage, and any money to expect.
fn in_brief(chance: Chance) -> String {
    let percentage = percentage(chance.probability(), chance.is_calibrated());
    match chance.expected_score().map(|dollars| dollars.round() as i64) {
        Some(dollars) => format!("{percentage}, expecting {}", money(dollars)),
        None => percentage,
    }
}

/// What a game for money has gained or lost: `+$18`, `-$32`.
pub fn money(dollars: i64) -> String {
    format!("{}${}", if dollars < 0 { '-' } else { '+' }, dollars.unsigned_abs())
}

/// A chance in whole per cent, which is only "about" so much unless it `is_calibrated`. Only what is certain is called
/// 0% or 100%.
pub(super) fn percentage(probability: f64, is_calibrated: bool) -> String {
    let exact = 100.0 * probability;
    match exact.round() {
        _ if exact == 0.0 || exact == 100.0 => format!("{exact}%"),
        0.0 => "under 1%".into(),
        100.0 => "over 99%".into(),
        rounded if is_calibrated => format!("{rounded}%"),
        rounded => format!("about {rounded}%"),
    }
}
