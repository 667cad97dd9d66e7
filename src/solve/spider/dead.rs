//! A proof that a Spider game is over for a fair player too: no card can turn up, and no suit can leave.

use rustc_hash::FxHashSet;

use super::deal::Deal;
use super::exact::{Exact, Spot};
use super::run::Run;
use crate::rules::Position;

/// Whether the stock is gone, and every position that moves reach, of which there are at most `most`, has
/// the same face-down cards and no whole suit. What the face-down cards are has no bearing on it.
pub(crate) fn is_dead(position: &Position, most: usize) -> bool {
    let Some(rules) = position.game().spider_rules().filter(|_| position.stock().is_empty()) else {
        return false;
    };
    let deal = Deal::new(position, rules);
    let (mut game, start) = Exact::new(position, &deal);
    let (mut seen, mut open, mut steps) =
        (FxHashSet::from_iter([game.canonical(start)]), vec![start], Vec::new());
    let at_start = cards_left(&game, &start);
    // Every legal move is tried, from every position that is met.
    while let Some(spot) = open.pop() {
        if seen.len() > most || cards_left(&game, &spot) != at_start {
            return false;
        }
        game.list_steps(&spot, &mut steps);
        for &step in &steps {
            let next = game.after(spot, step);
            open.extend(seen.insert(game.canonical(next)).then_some(next));
        }
    }
    true
}

/// How many cards lie face down, and how many lie in the piles at all.
fn cards_left(game: &Exact<'_>, spot: &Spot) -> (u16, u16) {
    let store = game.store();
    let tops = spot.piles().iter().map(|&pile| &store[pile]);
    let runs =
        |top| std::iter::successors(Some(top), |run: &&Run| (run.len() > 0).then(|| &store[run.below()]));
    (tops.clone().map(Run::face_down).sum(), tops.flat_map(runs).map(Run::len).sum())
}
