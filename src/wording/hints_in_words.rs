//! Hints for a table that points at their cards. No pile is named by its number.

use super::hints::{objective_in_words, purpose_in_words};
use super::moves::{MoveStyle, steps_in_words};
use crate::coach::{Advice, FirstStep, HintReason, Objective};
use crate::rules::View;

/// Advice that has a move, as a sentence with its first step and why, and a second line with any further steps.
pub(super) fn hint_in_words(view: &View<'_>, advice: &Advice) -> String {
    let steps = steps_in_words(view, advice.moves());
    let Some((first, later)) = steps.split_first() else { return String::new() };
    let why = match advice.reason() {
        HintReason::Reaches(Objective::DealRow) => String::new(),
        HintReason::Reaches(objective) => {
            let (verb, rest) = objective_in_words(objective, MoveStyle::Words);
            format!(", to {verb} {rest}")
        }
        HintReason::Plan(step, purpose) => {
            let purpose = purpose.map(|purpose| purpose_in_words(purpose, MoveStyle::Words));
            remark(view, step).to_owned() + &purpose.unwrap_or_default()
        }
        HintReason::DrawAsNothingIsBetter => ", as no move looks better".to_owned(),
        HintReason::DrawToFindCard => ", to look for a card to play".to_owned(),
        HintReason::DrawAsCardsComeRound => ", to see the stock before you choose".to_owned(),
        HintReason::GameWon | HintReason::NoWin | HintReason::NoNewCard | HintReason::NoMoveFound => {
            String::new()
        }
    };
    let then = if later.is_empty() { String::new() } else { format!("\nThen: {}.", later.join(", ")) };
    format!("{first}{why}.{then}")
}

/// What a step does that its cards alone do not say.
fn remark(view: &View<'_>, step: FirstStep) -> &'static str {
    match step {
        FirstStep::TakeBack(_) => ", back from its foundation",
        FirstStep::EmptyPile(_) => ", which empties a pile",
        FirstStep::SplitRunToFill(_) => ", which splits its run",
        FirstStep::JoinSuit(_) if has_several_suits(view) => ", of its own suit",
        _ => "",
    }
}

/// Whether a game is played in more than one suit, so that a card's suit is worth a word.
pub(super) fn has_several_suits(view: &View<'_>) -> bool {
    view.foundations().windows(2).any(|pair| pair[0].suit() != pair[1].suit())
}
