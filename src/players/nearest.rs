//! The fewest moves to a goal, by the plain rules.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::rules::{Move, Position};

/// The most positions that are met before the search gives up.
const MOST_POSITIONS: usize = 3000;

/// The fewest moves from a masked position that show a card or reach the goal, unless that is far.
pub(super) fn fewest_moves(start: &Position, is_goal: impl Fn(&Position) -> bool) -> Option<Vec<Move>> {
    let (mut met, mut queue) = (FxHashSet::default(), VecDeque::from([(start.clone(), Vec::new())]));
    // Breadth first. No card comes back from home, as sending it there again would pass for progress.
    while let Some((position, line)) = queue.pop_front().filter(|_| met.len() < MOST_POSITIONS) {
        for mv in position.legal_moves().into_iter().filter(|mv| !matches!(mv, Move::FoundationToPile(..))) {
            let (mut next, line) = (position.clone(), [&line[..], &[mv]].concat());
            if next.play(mv).is_err() || is_goal(&next) {
                return Some(line);
            }
            queue.extend(met.insert(next.clone()).then_some((next, line)));
        }
    }
    None
}
