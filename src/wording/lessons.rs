//! Post-mortems, puzzles and past games in words.

use super::analyses::{mistake, points};
use super::chances::percentage;
use super::contrast::mistake_reason;
use super::game::deal_in_words;
use super::moves::MoveStyle;
use super::reviews::hindsight;
use crate::coach::Answer;
use crate::session::{Attempt, AttemptState, PastGame, PostMortem};
use crate::text::{capitalised, counted};

/// What a post-mortem is still working out, if anything.
pub fn progress(post_mortem: &PostMortem) -> Option<String> {
    let text = match post_mortem.analysis() {
        None => "Going over the game...".to_owned(),
        Some(analysis) if analysis.is_complete() => "Looking again with the hidden cards known...".to_owned(),
        Some(analysis) => format!("Going over the game: {:.0}%...", 100.0 * analysis.progress()),
    };
    post_mortem.is_working().then_some(text)
}

/// What a post-mortem has to say of the position on show: the mistake that was made there, or else the move.
pub fn moment(post_mortem: &PostMortem, style: MoveStyle) -> Vec<String> {
    if let Some(made) = post_mortem.mistake() {
        return mistake(post_mortem.playthrough(), made, style);
    }
    let Some(played) = post_mortem.played() else { return vec!["This is where the game ends.".to_owned()] };
    vec![format!("Move {}: {}.", post_mortem.moves_shown() + 1, style.describe(&post_mortem.view(), played))]
}

/// The second part of a post-mortem, which knows the hidden cards. It has no lines until that is done.
pub fn second_part(post_mortem: &PostMortem, style: MoveStyle) -> Vec<String> {
    let Some(review) = post_mortem.review() else { return Vec::new() };
    hindsight(post_mortem.playthrough(), review, post_mortem.foresight(), style)
}

/// The figures that go with a post-mortem's position, each after its name.
pub(super) fn post_mortem_figures(post_mortem: &PostMortem) -> Vec<(&'static str, String)> {
    let shown = post_mortem.moves_shown();
    let game = post_mortem.playthrough().game();
    let chance = post_mortem
        .analysis()
        .map(|analysis| percentage(analysis.chances()[shown], analysis.is_calibrated(game)));
    vec![
        ("moves", format!("{shown} of {}", post_mortem.playthrough().moves().len())),
        ("chance", chance.unwrap_or_else(|| "...".to_owned())),
    ]
}

/// What a puzzle asks, or what the player's answer came to, a sentence or two to a line.
pub fn puzzle(attempt: &Attempt, style: MoveStyle) -> Vec<String> {
    let puzzle = attempt.puzzle();
    let natural = style.describe(&puzzle.view(), puzzle.mistake());
    let reason = capitalised(&mistake_reason(&puzzle.view(), puzzle.reason(), style)) + ".";
    let solution = |opening: &str| {
        vec![
            format!("{opening} The coach plays: {}.", style.plan(&puzzle.view(), puzzle.solution())),
            format!("The mistake, which costs {} points: {natural}. {reason}", points(puzzle.cost())),
        ]
    };
    let line = match attempt.state() {
        AttemptState::Fresh if attempt.is_own_mistake() => {
            format!("Your mistake here was: {natural}. Find the better move, or ask for a hint.")
        }
        AttemptState::Fresh => {
            format!("The mistake here is: {natural}. Find the better move, or ask for a hint.")
        }
        AttemptState::Judging => "Thinking...".to_owned(),
        AttemptState::Judged(Answer::Unfinished) => "That gives nothing up. Go on.".to_owned(),
        AttemptState::Judged(Answer::Wrong(lost)) => format!("That gives up {lost} points. Try again."),
        AttemptState::Judged(Answer::Right) => return solution("Right!"),
        AttemptState::Revealed => return solution("The solution."),
    };
    vec![line]
}

/// A finished game, for a list of them: `won in 131 moves, accuracy 82, deal 7`.
pub fn past_game(past: &PastGame) -> String {
    let ending = if past.is_won() { "won in" } else { "not won after" };
    let mut parts = vec![format!("{ending} {}", counted(past.move_count(), "move"))];
    parts.extend(past.is_played_by_expert().then(|| "played by the expert".to_owned()));
    parts.extend(past.accuracy().map(|accuracy| format!("accuracy {accuracy:.0}")));
    parts.extend(past.deal_name().as_deref().map(deal_in_words));
    if past.playthrough().is_none() {
        parts.push("moves not kept".to_owned());
    }
    parts.join(", ")
}
