//! The tuned solver for Klondike with the standard cards. `docs/klondike-solver.md` explains it.

pub(crate) mod cards;
mod exact;
mod line;
mod memo;
mod order;
mod relaxed;
mod search;
mod state;
mod stock;
mod tableau;
#[cfg(test)]
mod tests;
mod weights;

use cards::Cards;
pub(crate) use exact::{push_successors, reachable_leads};
use line::Plan;
pub(crate) use line::moves_that_free;
use relaxed::Kept;
use search::Search;
use state::ANY_LEAD;
pub(crate) use state::{Deal, State, covers};

use super::{Exhausted, Found, Meter};
use crate::rules::{KlondikeRules, Position};

/// The nodes of the first try, which uses no relaxation and decides most deals.
const QUICK_NODES: u64 = 150;
/// The nodes of the first round of turns after that. Each round has a twentieth more.
const FIRST_TURN_NODES: u64 = 200;
/// The noise in the real game's order of moves, from round to round.
const NOISES: [u32; 3] = [200, 400, 800];
/// The fewest and the most nodes spent on replacing a win that takes cards back. Between them, it is
/// as many as finding that win took.
const TIDYING_NODES: (u64, u64) = (70, 2000);

/// The relaxations, easiest first: how many stock cards keep their order, and which others stay free once borrowed.
const RELAXATIONS: [(usize, Kept); 6] = [
    (0, Kept::None),
    (0, Kept::Scarce),
    (0, Kept::All),
    (0, Kept::ScarceAndPlayed),
    (6, Kept::Scarce),
    (12, Kept::Scarce),
];

/// Searches a position that [`covers`] accepts.
pub(super) fn search(position: &Position, rules: KlondikeRules, meter: &mut Meter<'_>) -> Found {
    let (deal, start) = pack(position, rules);
    let home = state::home_of(position);
    let Some(line) = decide(&deal, &start, meter)? else { return Ok(None) };
    let mut plan = Plan::new(&deal, &start, home, &line);
    if plan.takes_back()
        && let Some(line) =
            without_take_backs(&deal, &State { floor: home, leads: ANY_LEAD, ..start }, &line, meter)
    {
        plan = Plan::new(&deal, &start, home, &line);
    }
    Ok(Some(plan.into_moves(position)))
}

/// The deal and the first state of a position.
pub(crate) fn pack(position: &Position, rules: KlondikeRules) -> (Deal, State) {
    let (deal, mut start) = Deal::new(position, rules);
    if deal.takes_back() {
        start.leads =
            exact::reachable_leads(&State { leads: exact::leads_of(state::home_of(position)), ..start });
    }
    (deal, start)
}

/// The cards to free for a win, in order, or `None` if there is no win.
fn decide(deal: &Deal, start: &State, meter: &mut Meter<'_>) -> Result<Option<Vec<Cards>>, Exhausted> {
    let mut search = Search::new(deal, meter);
    let mut won = search.try_for(search.real_level(), start, QUICK_NODES, 0)?;
    if won.is_none() {
        // Where the stock has no order, keeping some of it would add nothing.
        let useful =
            RELAXATIONS.into_iter().filter(|&(ordered, _)| ordered == 0 || !deal.stock().is_unordered());
        useful.for_each(|(ordered, kept)| search.add_relaxation(ordered, kept));
    }
    let (mut easiest_open, mut nodes) = (0, FIRST_TURN_NODES);
    let mut noises = NOISES.into_iter().cycle();
    // A proof of loss and a hunt for a win take turns. Each starts afresh, but keeps what it has learned.
    while won.is_none() {
        // A relaxation that can be won proves nothing, and hands its turn to the next.
        while easiest_open < search.real_level() {
            match search.try_for(easiest_open, start, nodes, 0)? {
                Some(false) => return Ok(None),
                Some(true) => easiest_open += 1,
                None => break,
            }
        }
        search.learn_from_last_try();
        won = search.try_for(search.real_level(), start, nodes, noises.next().unwrap_or(0))?;
        nodes += nodes / 20;
    }
    Ok((won == Some(true)).then(|| search.line()))
}

/// A line much like `line` that takes no card back, if one is soon found.
fn without_take_backs(
    deal: &Deal,
    start: &State,
    line: &[Cards],
    meter: &mut Meter<'_>,
) -> Option<Vec<Cards>> {
    let (strict, nodes) = (deal.without_take_back(), meter.nodes().clamp(TIDYING_NODES.0, TIDYING_NODES.1));
    let mut search = Search::new(&strict, meter);
    search.follow(line);
    if nodes > QUICK_NODES {
        search.add_relaxation(0, Kept::None);
    }
    (search.try_for(search.real_level(), start, nodes, 0) == Ok(Some(true))).then(|| search.line())
}
