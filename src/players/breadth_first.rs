//! The fewest moves to a goal, by the plain rules.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::rules::{Move, Position};

/// The most positions that are met before the search gives up.
const MOST_POSITIONS: usize = 3000;

/// The fewest moves from a masked position that show a card or reach the goal, unless that is far.
pub(crate) fn fewest_moves(start: &Position, is_goal: impl Fn(&Position) -> bool) -> Option<Vec<Move>> {
    let mut visited = FxHashSet::default();
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    // Positions leave the queue in the order of their distance, each with the line that leads to it.
    while visited.len() < MOST_POSITIONS
        && let Some((position, line)) = queue.pop_front()
    {
        // No card comes back from home, as sending it there again would pass for progress.
        for mv in position.legal_moves().into_iter().filter(|mv| !matches!(mv, Move::FoundationToPile(..))) {
            let mut next = position.clone();
            let line = [&line[..], &[mv]].concat();
            let shows_card = next.play(mv).is_err();
            if shows_card || is_goal(&next) {
                return Some(line);
            }
            if visited.insert(next.clone()) {
                queue.push_back((next, line));
            }
        }
    }
    None
}
