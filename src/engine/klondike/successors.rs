//! The moves of the game: freeing one card, after any reversible moves that make room for it.

use super::bitboard::{self, Cards, within};
use super::deal::Deal;
use super::leads::{ANY_LEAD, LEADS, LeadSet, ceiling, led_by};
use super::state::State;
use super::tableau::Tableau;

/// The pairs of [`LEADS`] that differ in one colour.
const NEIGHBOURS: [(usize, usize); 4] = [(0, 1), (2, 3), (0, 2), (1, 3)];

/// `state.leads`, and every other lead that reversible moves reach from them.
#[inline]
pub(crate) fn reachable_leads(state: &State) -> LeadSet {
    reachable_leads_on(state.tableau(), state)
}

/// The same, where `tableau` says which cards need places and which offer them.
#[inline]
pub(crate) fn reachable_leads_on(tableau: Tableau, state: &State) -> LeadSet {
    if state.leads == ANY_LEAD {
        return ANY_LEAD;
    }
    let most = state.most_home();
    let mut leads = state.leads;
    let mut untried_pairs = 0b1111_u8;
    let has_just_one =
        |leads: LeadSet, (one, other): (usize, usize)| (leads >> one ^ leads >> other) & 1 == 1;
    // The lead passes from a suit to its twin only through equal heights, so some of those must fit.
    while let Some(pair) =
        (0..4).find(|&pair| untried_pairs >> pair & 1 == 1 && has_just_one(leads, NEIGHBOURS[pair]))
    {
        untried_pairs ^= 1 << pair;
        let (one, other) = NEIGHBOURS[pair];
        let common_leader = LEADS[one] & LEADS[other];
        if tableau.highest(led_by(most, common_leader), common_leader).is_some() {
            leads |= 1 << one | 1 << other;
        }
    }
    leads
}

/// The leads under which `card` can be freed, of those that `state` reaches.
#[inline]
pub(crate) fn leads_that_free(deal: &Deal, state: &State, card: Cards) -> LeadSet {
    leads_that_free_on(deal.tableau_freeing(state, card), state, card)
}

/// The same, where `tableau` says which cards need places during the move, and which offer them.
#[inline]
pub(crate) fn leads_that_free_on(tableau: Tableau, state: &State, card: Cards) -> LeadSet {
    let most = state.most_home();
    // Equal heights in both colours agree with every lead, and they usually fit.
    if state.leads == ANY_LEAD && tableau.highest(led_by(most, 0), 0).is_some() {
        return ANY_LEAD;
    }
    let frees = |number: u8, lead| {
        state.leads >> number & 1 == 1 && tableau.highest(ceiling(most, card, lead), lead).is_some()
    };
    (0..).zip(LEADS).map(|(number, lead)| u8::from(frees(number, lead)) << number).sum()
}

/// Pushes the states in which `card` has been freed. Any other such state is no better than one of them.
///
/// With take-backs there is at most one. Without, there may be several, which differ in what had to go home.
#[inline]
pub(crate) fn push_successors(deal: &Deal, state: &State, card: Cards, out: &mut Vec<State>) {
    debug_assert!(within(state.floor, state.free), "only free cards are home");
    if deal.takes_back() {
        let mut freed = deal.freed(state, card);
        freed.leads = leads_that_free(deal, state, card);
        if freed.leads != 0 {
            freed.leads = reachable_leads(&freed);
            out.push(freed);
        }
    } else {
        push_without_take_backs(deal, deal.tableau_freeing(state, card), state, card, out);
    }
}

/// The same where no card comes back, and `tableau` says which cards need places during the move.
#[inline]
pub(crate) fn push_without_take_backs(
    deal: &Deal,
    tableau: Tableau,
    state: &State,
    card: Cards,
    out: &mut Vec<State>,
) {
    let most = state.most_home();
    // Safe cards lose nothing by going home, and then states that differ only in them are the same.
    let freed = State { floor: state.floor | most & bitboard::safe(most), ..deal.freed(state, card) };
    let most_with_card = most | card & bitboard::next_home(most);
    let start = out.len();
    push_lowest_floors(tableau, most_with_card, freed, out, start);
}

/// Pushes `freed` with each lowest floor, from its own up to `most`, at which `tableau` fits. Higher floors
/// are not needed, as a floor can always be raised later. `out[start..]` holds those found so far.
fn push_lowest_floors(tableau: Tableau, most: Cards, freed: State, out: &mut Vec<State>, start: usize) {
    if out[start..].iter().any(|found| within(found.floor, freed.floor)) {
        return;
    }
    let crowded = tableau.crowded(freed.floor);
    if crowded == 0 {
        return out.push(freed);
    }
    // One of the crowded cards must go home, with the lower cards of its suit.
    for card in bitboard::each(crowded & most) {
        let floor = freed.floor | bitboard::down_to_ace(card);
        push_lowest_floors(tableau, most, State { floor, ..freed }, out, start);
    }
}
