//! Changing the heights of the foundations between two freeings, in the fewest placements.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::engine::klondike::State;
use crate::engine::klondike::bitboard::{self, ACES, Cards, within};
use crate::engine::klondike::line::Placement;

/// Pushes the fewest placements that change the cards at home in `state` from `from` to `to`.
pub(super) fn push_path(state: &State, from: Cards, to: Cards, placements: &mut Vec<Placement>) {
    if !within(from, to) {
        return push_path_with_take_backs(state, from, to, placements);
    }
    let mut left = to ^ from;
    let mut rank = ACES;
    // Lower ranks go first, so that no card leaves from under a child that is going too.
    while left != 0 {
        placements.extend(bitboard::each(left & rank).map(Placement::Home));
        left &= !rank;
        rank <<= 1;
    }
}

/// As [`push_path`], where some cards must come back.
fn push_path_with_take_backs(state: &State, from: Cards, to: Cards, placements: &mut Vec<Placement>) {
    let came_from = shortest_paths(state, from, to);
    let start = placements.len();
    let mut home = to;
    // Walk back from the goal.
    while home != from
        && let Some(&before) = came_from.get(&home)
    {
        let card = home ^ before;
        placements.push(if card & home != 0 { Placement::Home(card) } else { Placement::Pile(card) });
        home = before;
    }
    placements[start..].reverse();
}

/// An A* search from `from` to `to`, over the heights at which the cards of `state` fit. For each heights
/// that it reached, it gives the heights before them on a shortest path.
fn shortest_paths(state: &State, from: Cards, to: Cards) -> HashMap<Cards, Cards> {
    let tableau = state.tableau();
    let mut came_from = HashMap::new();
    let mut queue = BinaryHeap::from([Reverse((0, 0, from, from))]);
    // Each entry is a bound on the whole path, the distance still to go, the heights and those before.
    while let Some(Reverse((bound, to_go, home, before))) = queue.pop() {
        let first_reached_from = *came_from.entry(home).or_insert(before);
        if first_reached_from != before {
            continue;
        }
        if home == to {
            break;
        }
        let movable = bitboard::next_home(home) & state.free | bitboard::home_tops(home);
        // A placement changes the distance by one, and the path so far by one.
        for next in bitboard::each(movable).map(|card| home ^ card) {
            if !came_from.contains_key(&next) && tableau.fits(next) {
                let distance = (next ^ to).count_ones();
                queue.push(Reverse((bound + 1 + distance - to_go, distance, next, home)));
            }
        }
    }
    came_from
}
