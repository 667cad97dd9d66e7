//! The real game's moves: freeing one card, after any reversible moves that make room for it.

use super::cards::{self, Cards, within};
use super::state::{ANY_LEAD, Deal, State, ceiling};
use super::tableau::{LEADS, Tableau, led_by};

/// The pairs of `LEADS` that differ in one colour.
const NEIGHBOURS: [(usize, usize); 4] = [(0, 1), (2, 3), (0, 2), (1, 3)];

/// The choices of leading suits that `home` agrees with.
pub(super) fn leads_of(home: Cards) -> u8 {
    (0..).zip(LEADS).map(|(number, lead)| u8::from(led_by(home, lead) == home) << number).sum()
}

/// `state.leads`, and every other choice that reversible moves reach from them.
#[inline]
pub(crate) fn reachable_leads(state: &State) -> u8 {
    let (tableau, most) = (state.tableau(), cards::from_aces(state.free));
    let (mut leads, mut untried) = (state.leads, 0b1111_u8);
    let crosses = |leads: u8, (one, other): (usize, usize)| (leads >> one ^ leads >> other) & 1 == 1;
    // The lead passes from a suit to its twin only through equal heights.
    while let Some(pair) = (0..4).find(|&pair| untried >> pair & 1 == 1 && crosses(leads, NEIGHBOURS[pair])) {
        untried ^= 1 << pair;
        let (one, other) = NEIGHBOURS[pair];
        let lead = LEADS[one] & LEADS[other];
        if tableau.highest(led_by(most, lead), lead).is_some() {
            leads |= 1 << one | 1 << other;
        }
    }
    leads
}

/// The choices of leading suits, of those that `state` reaches, under which `card` can be freed.
#[inline]
pub(super) fn leads_that_free(deal: &Deal, state: &State, card: Cards) -> u8 {
    let (tableau, most) = (deal.freeing(state, card), cards::from_aces(state.free));
    // Equal heights in both colours agree with every choice, and usually will do.
    if state.leads == ANY_LEAD && tableau.highest(led_by(most, 0), 0).is_some() {
        return ANY_LEAD;
    }
    let frees = |number: u8, lead| {
        state.leads >> number & 1 == 1 && tableau.highest(ceiling(most, card, lead), lead).is_some()
    };
    (0..).zip(LEADS).map(|(number, lead)| u8::from(frees(number, lead)) << number).sum()
}

/// Pushes the states in which `card` has been freed. Any other is no better than one of them.
#[inline]
pub(crate) fn push_successors(deal: &Deal, state: &State, card: Cards, out: &mut Vec<State>) {
    let freed = deal.freed(state, card);
    if deal.takes_back() {
        let freed = State { leads: leads_that_free(deal, state, card), ..freed };
        if freed.leads != 0 {
            out.push(State { leads: reachable_leads(&freed), ..freed });
        }
    } else {
        let most = cards::from_aces(state.free);
        // Safe cards lose nothing by going home, and states that differ only in them are the same.
        let floor = state.floor | most & cards::safe(most);
        let (most, start) = (most | card & cards::next_home(most), out.len());
        push_lowest_floors(deal.freeing(state, card), most, State { floor, ..freed }, out, start);
    }
}

/// Pushes `freed` with each least floor, from its own up to `most`, at which `tableau` fits.
/// `out[start..]` holds those found so far. A lower floor can always be raised later.
fn push_lowest_floors(tableau: Tableau, most: Cards, freed: State, out: &mut Vec<State>, start: usize) {
    if out[start..].iter().any(|found| within(found.floor, freed.floor)) {
        return;
    }
    match tableau.crowded(freed.floor) {
        0 => out.push(freed),
        crowd => cards::each(crowd & most).for_each(|card| {
            push_lowest_floors(
                tableau,
                most,
                State { floor: freed.floor | cards::down_to_ace(card), ..freed },
                out,
                start,
            );
        }),
    }
}
