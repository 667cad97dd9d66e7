//! Reviews in words. Each says that it knows the hidden cards.

use super::cards::card_name;
use super::moves::MoveStyle;
use crate::cards::Card;
use crate::coach::{Foresight, Review};
use crate::rules::{Move, Position};
use crate::session::Playthrough;
use crate::solve::Verdict;
use crate::text::counted;

/// How the first sentence of a review begins.
const ALL_SEEING: &str = "With the hidden cards known,";

/// The findings of the review of `playthrough`, a sentence to a line.
pub fn review(playthrough: &Playthrough, review: &Review, style: MoveStyle) -> Vec<String> {
    hindsight(playthrough, review, None, style)
}

/// The same, with what could be known of the move that it blames.
pub fn hindsight(
    playthrough: &Playthrough,
    review: &Review,
    foresight: Option<Foresight>,
    style: MoveStyle,
) -> Vec<String> {
    if let Some(lines) = losing_move(playthrough, review, foresight, style) {
        lines
    } else if playthrough.position().is_won() {
        vec!["The game is won.".into()]
    } else if review.start_verdict() == Verdict::Lost {
        vec![format!("{ALL_SEEING} the game was lost from the start: no move is to blame.")]
    } else if review.verdict() == Verdict::Winnable {
        vec![format!("{ALL_SEEING} the game can still be won: no move has lost it.")]
    } else {
        undecided(review)
    }
}

/// The move that lost and those that would have kept the win, if they are proved.
fn losing_move(
    playthrough: &Playthrough,
    review: &Review,
    foresight: Option<Foresight>,
    style: MoveStyle,
) -> Option<Vec<String>> {
    let number = review.lost_at()?;
    let (_, line) = review.last_won()?;
    let before = playthrough.position_after(number - 1);
    let played = style.describe(&before.view(), playthrough.moves().nth(number - 1)?);
    let mut lines = vec![format!(
        "{ALL_SEEING} the game was lost at move {number} of {}: {played}.",
        playthrough.moves().len()
    )];
    lines.extend(foresight.map(|foresight| foresight_in_words(foresight).to_owned()));
    lines.push(format!("This would have kept the win: {}.", first_card_moved(before, line, style)?));
    if let Some(card) = stuck_card(playthrough, number, line) {
        let name = card_name(before.game().deck(), card);
        lines.push(format!("That line moves {name}, which stayed stuck for the rest of your game."));
    }
    Some(lines)
}

/// Whether the player could have known better.
fn foresight_in_words(foresight: Foresight) -> &'static str {
    match foresight {
        Foresight::Best => "You could not have known: that was the best move.",
        Foresight::Sound => "You could not have known: by what you could see, it was no mistake.",
        Foresight::Mistake => "You could have known: it was a mistake by what you could see, too.",
    }
}

/// The start of a winning `line`: its first move, or its first draws together with the move that they lead to.
fn first_card_moved(start: &Position, line: &[Move], style: MoveStyle) -> Option<String> {
    let draws = line.iter().take_while(|&&mv| mv == Move::Deal && start.game().has_waste()).count();
    let mut position = start.clone();
    line[..draws].iter().try_for_each(|&mv| position.play(mv)).ok()?;
    let next = style.describe(&position.view(), *line.get(draws)?);
    Some(if draws == 0 { next } else { format!("{}, then {next}", counted(draws, "draw")) })
}

/// The first card that the winning `line` moves, and that the player never moved from the losing move on. There is
/// none unless the player went on to try.
fn stuck_card(playthrough: &Playthrough, lost_at: usize, line: &[Move]) -> Option<Card> {
    let cards_of =
        |position: &Position, mv| position.view().details(mv).map(|details| details.cards().to_vec());
    let later = playthrough.moves().enumerate().skip(lost_at - 1);
    let moved: Vec<Card> =
        later.filter_map(|(index, mv)| cards_of(playthrough.position_after(index), mv)).flatten().collect();
    let mut position = playthrough.position_after(lost_at - 1).clone();
    let stuck = line.iter().find_map(|&mv| {
        let card = cards_of(&position, mv)?.first().copied();
        position.play(mv).ok()?;
        card.filter(|card| !moved.contains(card))
    });
    stuck.filter(|_| playthrough.moves().len() > lost_at)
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
    lines.insert(0, format!("{ALL_SEEING} the solver could not decide {stretch}, so no move is blamed."));
    lines
}

/// When the position after so many moves stood.
fn moment(moves: usize) -> String {
    if moves == 0 { "at the start".into() } else { format!("after move {moves}") }
}
