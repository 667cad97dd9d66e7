//! Analyses in words.

use super::cards::card_name;
use super::chances::percentage;
use super::contrast::mistake_reason;
use super::moves::MoveStyle;
use crate::coach::{Analysis, Mistake, Swing};
use crate::rules::Game;
use crate::session::Playthrough;
use crate::text::{capitalised, counted};

/// The most mistakes that are spelled out. More would be too many to learn from.
const MOST_MISTAKES: usize = 5;
/// The most cards of one showing that are named.
const MOST_CARDS: usize = 3;

/// The whole of an analysis but its graph, a sentence or two to a line.
pub fn analysis(playthrough: &Playthrough, analysis: &Analysis, style: MoveStyle) -> Vec<String> {
    let mistakes = analysis.mistakes();
    let mut lines = luck_and_skill(playthrough.game(), analysis);
    lines.push(mistake_count(analysis));
    // Each mistake is a paragraph.
    for one in mistakes.iter().take(MOST_MISTAKES) {
        lines.push(String::new());
        lines.extend(mistake(playthrough, one, style));
    }
    let others = mistakes.iter().skip(MOST_MISTAKES).map(|one| one.number().to_string()).collect::<Vec<_>>();
    if !others.is_empty() {
        lines.extend([String::new(), format!("Lesser mistakes, by move: {}.", others.join(", "))]);
    }
    lines
}

/// How the chance went from first to last, how luck and skill share in that, and the cards that mattered most.
pub fn luck_and_skill(game: &Game, analysis: &Analysis) -> Vec<String> {
    let chances = analysis.chances();
    let (first, last) = (chances[0], chances[chances.len() - 1]);
    // Luck takes what rounding leaves, so that the figures add up as they are printed.
    let skill = points(analysis.skill());
    let luck = points(last) - points(first) - skill;
    let unit = if luck.abs() == 1 { "point" } else { "points" };
    let mut lines = vec![format!(
        "Accuracy {:.0}. Your chance went from {} to {}: {luck:+} {unit} by luck, {skill:+} by your choices.",
        analysis.accuracy(),
        percentage(first, analysis.is_calibrated(game)),
        percentage(last, analysis.is_calibrated(game))
    )];
    lines.extend(analysis.luckiest().map(|swing| format!("Luckiest: {}.", swing_in_words(game, &swing))));
    lines.extend(analysis.unluckiest().map(|swing| format!("Unluckiest: {}.", swing_in_words(game, &swing))));
    lines
}

/// How many mistakes there are, and whether all the moves have been judged.
pub fn mistake_count(analysis: &Analysis) -> String {
    let count = analysis.mistakes().len();
    let found = match count {
        0 => "No mistake".to_owned(),
        _ => counted(count, "mistake"),
    };
    match (analysis.is_complete(), count) {
        (false, _) => format!("{found} in the first {:.0}% of the game.", 100.0 * analysis.progress()),
        (true, 0) => format!("{found}: no move gave up five points by what you could see."),
        (true, _) => format!("{found}, by what you could see."),
    }
}

/// A mistake as three lines: the move and its cost, the reason, and the better plan.
pub fn mistake(playthrough: &Playthrough, mistake: &Mistake, style: MoveStyle) -> Vec<String> {
    let view = playthrough.position_after(mistake.number() - 1).view();
    let played = style.describe(&view, mistake.played());
    vec![
        format!("Move {} cost {} points: {played}.", mistake.number(), points(mistake.cost())),
        capitalised(&mistake_reason(&view, mistake.reason(), style)) + ".",
        format!("Better: {}.", style.plan(&view, mistake.better())),
    ]
}

/// The cards that showed together, when, and what they did to the chance.
fn swing_in_words(game: &Game, swing: &Swing) -> String {
    let names: Vec<String> = swing.cards().iter().map(|&card| card_name(game.deck(), card)).collect();
    let cards = if names.len() > MOST_CARDS {
        if game.has_waste() { "the cards drawn" } else { "the row dealt" }.to_owned()
    } else {
        names.join(", ")
    };
    format!("{cards} at move {} ({:+} points)", swing.number(), points(swing.change()))
}

/// A chance, or a change in one, in whole points.
pub(super) fn points(probability: f64) -> i64 {
    (100.0 * probability).round() as i64
}
