//! Moves for a line that stops short of a win, as a fair player's plans do.

use std::collections::{HashMap, VecDeque};

use super::{Moment, Step, table};
use crate::rules::{KlondikeRules, Move, Position};
use crate::solve::klondike::cards::{self, Cards, DECK, KINGS};
use crate::solve::klondike::state::{Deal, home_of};

/// The moves that free the cards of `line` in turn, and whether they free them all. Where cards cannot
/// come back from the foundations, each comes with the most that may be home once it is free.
///
/// Each card is freed in as few steps as can be, so the same question, asked again on the way, gets the
/// rest of the same answer.
pub(crate) fn moves_that_free(position: &Position, line: &[(Cards, Cards)]) -> (Vec<Move>, bool) {
    let (deal, mut state) =
        Deal::new(position, position.game().klondike_rules().unwrap_or(KlondikeRules::BASIC));
    // A king at the bottom of a column is free without moving.
    state =
        cards::each(state.tops & deal.bottoms() & KINGS).fold(state, |state, king| deal.freed(&state, king));
    let start = Moment { state, home: home_of(position), draws: 0 };
    let (mut now, mut steps) = (start, Vec::new());
    let is_whole = line.iter().filter(|&&(card, _)| card & state.free == 0).all(|&(card, floor)| {
        now = send_home(&deal, now, settled(now.state.free), &mut steps);
        let allowed = if deal.takes_back() { DECK } else { floor | now.home };
        let Some(path) = shortest_freeing(&deal, now, card, allowed) else { return false };
        now = now.after_all(&deal, &path).unwrap_or(now);
        steps.extend(path);
        true
    });
    if now.state.free == DECK {
        send_home(&deal, now, DECK, &mut steps);
    }
    (table::play(&deal, position, start, &steps), is_whole)
}

/// The free cards that no card will need again.
fn settled(free: Cards) -> Cards {
    let more = |&home: &Cards| {
        Some(home | cards::next_home(home) & cards::safe(home) & free).filter(|&more| more != home)
    };
    std::iter::successors(Some(0), more).last().unwrap_or(0)
}

/// Sends home as many of `wanted`, which are free, as can go, and gives the moment after.
fn send_home(deal: &Deal, mut now: Moment, wanted: Cards, steps: &mut Vec<Step>) -> Moment {
    let next = |now: Moment| {
        let possible = cards::each(cards::next_home(now.home) & wanted)
            .filter_map(|card| Some((card, now.after(deal, Step::Home(card))?)));
        possible.min_by_key(|&(card, _)| cards::rank(card))
    };
    // Low cards go first, as they may lie on the others.
    while let Some((card, after)) = next(now) {
        steps.push(Step::Home(card));
        now = after;
    }
    now
}

/// The fewest steps that end in freeing `card`, with only `allowed` cards at home.
fn shortest_freeing(deal: &Deal, start: Moment, card: Cards, allowed: Cards) -> Option<Vec<Step>> {
    let (mut came_by, mut queue) = (HashMap::from([(start.home, None)]), VecDeque::from([start]));
    let settled = settled(start.state.free | card);
    // A card that may yet be needed as a parent goes on a pile if it can.
    let endings = if card & settled != 0 {
        [Step::Home(card), Step::Pile(card)]
    } else {
        [Step::Pile(card), Step::Home(card)]
    };
    // Breadth first, over the heights of the foundations.
    while let Some(now) = queue.pop_front() {
        let works =
            |step: &Step| now.after(deal, *step).is_some_and(|after| cards::within(after.home, allowed));
        if let Some(last) = endings.into_iter().find(works) {
            let back = std::iter::successors(came_by[&now.home], |&(_, before)| came_by[&before]);
            let mut path: Vec<Step> = [last].into_iter().chain(back.map(|(step, _)| step)).collect();
            path.reverse();
            return Some(path);
        }
        let up = cards::each(cards::next_home(now.home) & now.state.free & allowed).map(Step::Home);
        let down =
            cards::each(now.home & !(now.home >> 1) & !settled).filter(|_| deal.takes_back()).map(Step::Pile);
        for (step, after) in up.chain(down).filter_map(|step| Some((step, now.after(deal, step)?))) {
            came_by.entry(after.home).or_insert_with(|| {
                queue.push_back(after);
                Some((step, now.home))
            });
        }
    }
    None
}
