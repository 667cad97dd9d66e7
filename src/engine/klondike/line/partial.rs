//! Moves for a line that may stop short of a win, as a fair player's plans do.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use super::piles::to_moves;
use super::placement::{LineState, Placement};
use crate::engine::klondike::bitboard::{self, Cards, DECK};
use crate::engine::klondike::deal::Deal;
use crate::engine::klondike::pack::{cards_home, pack};
use crate::rules::{KlondikeRules, Move, Position};

/// For each set of cards at home that has been reached: the last placement, and the set before it.
type Trail = HashMap<Cards, Option<(Placement, Cards)>>;

/// The moves that free the cards of `line` in turn, and whether they free them all. Each card comes with the
/// most that may be home once it is free, which matters only where cards cannot be taken back.
///
/// Each card is freed in as few placements as can be. So the same question, asked again on the way, gets the
/// rest of the same answer.
pub(crate) fn moves_that_free(
    position: &Position,
    rules: KlondikeRules,
    line: &[(Cards, Cards)],
) -> (Vec<Move>, bool) {
    let (deal, mut state) = pack(position, rules);
    // A king at the bottom of a column is free without moving.
    for king in bitboard::each(deal.bottom_kings(&state)) {
        state = deal.freed(&state, king);
    }
    let start = LineState::new(state, cards_home(position));
    let mut now = start;
    let mut placements = Vec::new();
    let mut frees_all = true;
    // Before each card, those that are no longer needed go home.
    for &(card, floor) in line.iter().filter(|&&(card, _)| card & state.free == 0) {
        now = send_home(&deal, now, all_safe(now.state().free), &mut placements);
        let allowed = if deal.takes_back() { DECK } else { floor | now.home() };
        let Some(path) = shortest_freeing(&deal, now, card, allowed) else {
            frees_all = false;
            break;
        };
        now = now.after_all(&deal, &path).unwrap_or(now);
        placements.extend(path);
    }
    if now.state().free == DECK {
        send_home(&deal, now, DECK, &mut placements);
    }
    (to_moves(&deal, position, start, &placements), frees_all)
}

/// The cards of `free` that can go home one after another, each being safe in its turn.
fn all_safe(free: Cards) -> Cards {
    let mut home = 0;
    // Each safe card may make others safe.
    while let more @ 1.. = bitboard::next_safe(home) & free {
        home |= more;
    }
    home
}

/// Sends home as many of `wanted`, which are free, as can go, and gives the point after that.
fn send_home(deal: &Deal, mut now: LineState, wanted: Cards, placements: &mut Vec<Placement>) -> LineState {
    let lowest_that_goes = |now: LineState| {
        let next = bitboard::each(bitboard::next_home(now.home()) & wanted);
        let possible = next.filter_map(|card| Some((card, now.after(deal, Placement::Home(card))?)));
        possible.min_by_key(|&(card, _)| bitboard::rank(card))
    };
    // Low cards go first, as they may lie on the others.
    while let Some((card, after)) = lowest_that_goes(now) {
        placements.push(Placement::Home(card));
        now = after;
    }
    now
}

/// The fewest placements that end in freeing `card`, with only `allowed` cards at home.
fn shortest_freeing(deal: &Deal, start: LineState, card: Cards, allowed: Cards) -> Option<Vec<Placement>> {
    let mut trail = Trail::from([(start.home(), None)]);
    let mut queue = VecDeque::from([start]);
    let safe = all_safe(start.state().free | card);
    let may_come_back = if deal.takes_back() { !safe } else { 0 };
    // A card that may yet be needed as a parent goes on a pile if it can.
    let endings = if card & safe != 0 {
        [Placement::Home(card), Placement::Pile(card)]
    } else {
        [Placement::Pile(card), Placement::Home(card)]
    };
    // Breadth first, over the heights of the foundations.
    while let Some(now) = queue.pop_front() {
        let works = |&ending: &Placement| {
            now.after(deal, ending).is_some_and(|after| bitboard::within(after.home(), allowed))
        };
        if let Some(last) = endings.into_iter().find(works) {
            return Some(path_to(&trail, now.home(), last));
        }
        let up = bitboard::each(bitboard::next_home(now.home()) & now.state().free & allowed);
        let down = bitboard::each(bitboard::home_tops(now.home()) & may_come_back);
        // Queue the heights that are one card away, and new.
        for placement in up.map(Placement::Home).chain(down.map(Placement::Pile)) {
            if let Some(after) = now.after(deal, placement)
                && let Entry::Vacant(new) = trail.entry(after.home())
            {
                new.insert(Some((placement, now.home())));
                queue.push_back(after);
            }
        }
    }
    None
}

/// The placements by which `trail` reached `home`, and then `last`.
fn path_to(trail: &Trail, mut home: Cards, last: Placement) -> Vec<Placement> {
    let mut path = vec![last];
    // Walk back to the start.
    while let Some((placement, before)) = trail[&home] {
        path.push(placement);
        home = before;
    }
    path.reverse();
    path
}
