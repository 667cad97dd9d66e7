//! Reviews in words.

use super::moves::MoveStyle;
use crate::coach::Review;
use crate::session::Playthrough;
use crate::solve::Verdict;
use crate::text::counted;

/// The findings of the review of `playthrough`, a sentence to a line.
pub fn review(playthrough: &Playthrough, review: &Review, style: MoveStyle) -> Vec<String> {
    if let Some(lines) = losing_move(playthrough, review, style) {
        lines
    } else if playthrough.position().is_won() {
        vec!["The game is won.".into()]
    } else if review.start_verdict() == Verdict::Lost {
        vec!["The game was lost from the start: no move is to blame.".into()]
    } else if review.verdict() == Verdict::Winnable {
        vec!["The game can still be won: no move has lost it.".into()]
    } else {
        undecided(review)
    }
}

/// The move that lost and one that would have kept the win, if they are proved.
fn losing_move(playthrough: &Playthrough, review: &Review, style: MoveStyle) -> Option<Vec<String>> {
    let number = review.lost_at()?;
    let before = playthrough.position_after(number - 1).view();
    let played = style.describe(&before, playthrough.moves().nth(number - 1)?);
    let instead = style.describe(&before, review.instead()?);
    Some(vec![
        format!("Move {number} of {} lost the game: {played}.", playthrough.moves().len()),
        format!("This would have kept the win: {instead}."),
    ])
}

/// What is known when some positions are undecided.
fn undecided(review: &Review) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some((moves, _)) = review.last_won() {
        lines.push(format!("The game could still be won {}.", moment(moves)));
    }
    if let Some(moves) = review.first_lost() {
        lines.push(format!("It was lost {}.", moment(moves)));
    }
    let positions = review.undecided_positions();
    let stretch = if positions.len() == 1 {
        format!("the position {}", moment(positions.start))
    } else {
        let first = if positions.start == 0 { "the start".into() } else { moment(positions.start) };
        format!("{}, from {first} to {}", counted(positions.len(), "position"), moment(positions.end - 1))
    };
    lines.push(format!("The solver could not decide {stretch}, so no move is blamed."));
    lines
}

/// When the position after so many moves stood.
fn moment(moves: usize) -> String {
    if moves == 0 { "at the start".into() } else { format!("after move {moves}") }
}
