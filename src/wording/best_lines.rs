//! How well a finished game could have gone, and the line that shows it.

use super::chances::money;
use super::moves::MoveStyle;
use crate::session::{BestLine, Session, Walkthrough};
use crate::solve::Goal;
use crate::text::counted;

/// How the game that is over compares with the [best line](Session::best_line), once that is known:
/// `131 moves; it can be done in 104.`
pub fn best_line(session: &Session) -> Option<String> {
    let best = session.best_line()?;
    if best.goal() == Goal::Shortest {
        return Some(fewest_moves(best));
    }
    let deal = if session.just_given_up().is_some() { "your last deal" } else { "this deal" };
    let limit = if best.is_proved() { "at most" } else { "at least" };
    let paid = money(best.line().score().points());
    Some(match best.line().end().cards_home() {
        _ if best.is_better() && best.line().end().is_won() => {
            format!("With every card known, {deal} could have been won, for {paid}.")
        }
        home if best.is_better() => {
            let verb = if best.line().score().points() < 0 { "come to" } else { "paid" };
            format!(
                "With every card known, {deal} could have {verb} {limit} {paid}, for {}.",
                counted(home, "card")
            )
        }
        _ if best.is_proved() => format!("No one could have got more than your {paid} from {deal}."),
        _ => format!("No line was found that gets more than your {paid} from {deal}."),
    })
}

/// How a win compares with the shortest that is known.
fn fewest_moves(best: &BestLine) -> String {
    let own = best.played().length();
    // The table counts every press of the stock, so its figure may be higher.
    let counting =
        if best.playthrough().moves().len() > own { " if turning the waste over is not counted" } else { "" };
    let comparison = match (best.is_better(), best.is_proved()) {
        (true, true) => format!("it can be done in {}, and no fewer", best.line().length()),
        (true, false) => format!("it can be done in {}", best.line().length()),
        (false, true) => "it cannot be done in fewer".to_owned(),
        (false, false) => "no shorter way was found".to_owned(),
    };
    format!("{}{counting}; {comparison}.", counted(own, "move"))
}

/// The move that the best line makes in the position on show, or that the line is over.
pub(super) fn best_line_step(walkthrough: &Walkthrough, style: MoveStyle) -> String {
    match walkthrough.next_move() {
        Some(mv) => {
            format!("Best line (knows the hidden cards): {}.", style.describe(&walkthrough.view(), mv))
        }
        None => "This is where the best line ends.".to_owned(),
    }
}

/// The figures that go with the position on show, each after its name.
pub(super) fn walkthrough_figures(walkthrough: &Walkthrough) -> Vec<(&'static str, String)> {
    let shown = walkthrough.shown();
    let whole = walkthrough.best().line();
    let points = shown.score().points();
    vec![
        if shown.end().game().is_for_money() {
            ("game", money(points))
        } else {
            ("score", points.to_string())
        },
        ("moves", format!("{} of {}", shown.length(), whole.length())),
    ]
}
