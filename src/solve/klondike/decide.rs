//! Deciding one position: which of the searches runs when, and for how long.

use super::line::WinningLine;
use super::relaxation::{Kept, RELAXATIONS};
use super::search::Search;
use crate::engine::klondike::bitboard::{Cards, DECK};
use crate::engine::klondike::leads::ANY_LEAD;
use crate::engine::klondike::{Deal, State, cards_home, pack};
use crate::rules::{KlondikeRules, Position};
use crate::solve::meter::{Exhausted, Meter};
use crate::solve::solution::Found;

/// The nodes of the first try, which uses no relaxation and decides most deals.
const QUICK_NODES: u64 = 150;
/// The nodes of each search's first turn after that. Each round of turns has a twentieth more.
const FIRST_TURN_NODES: u64 = 200;
/// The noise in the real game's order of moves. Round after round takes the next of these.
const NOISES: [u32; 3] = [200, 400, 800];
/// The fewest nodes spent on replacing a win that takes cards back.
const FEWEST_REPLACING_NODES: u64 = 70;
/// The most nodes spent on that. Between the two, it is as many as finding the win took.
const MOST_REPLACING_NODES: u64 = 2000;

/// Searches a position that bitboards can hold.
pub(in crate::solve) fn search(position: &Position, rules: KlondikeRules, meter: &mut Meter<'_>) -> Found {
    let (deal, start) = pack(position, rules);
    let home = cards_home(position);
    let Some(cards) = winning_cards(&deal, &start, meter)? else { return Ok(None) };
    let mut line = WinningLine::new(&deal, &start, home, &cards, DECK);
    // A win without take-backs is easier to follow.
    if line.takes_back() {
        let strict_start = State { floor: home, leads: ANY_LEAD, ..start };
        if let Some(cards) = without_take_backs(&deal, &strict_start, &cards, meter) {
            line = WinningLine::new(&deal, &start, home, &cards, DECK);
        }
    }
    Ok(Some(line.into_moves(position)))
}

/// The cards to free for a win, in order, or `None` if there is no win.
fn winning_cards(deal: &Deal, start: &State, meter: &mut Meter<'_>) -> Result<Option<Vec<Cards>>, Exhausted> {
    let mut search = Search::new(deal, meter);
    Ok(decide(&mut search, deal, start)?.then(|| search.winning_cards()))
}

/// Whether `start` can meet the target of this `search` of `deal`.
pub(super) fn decide(search: &mut Search<'_, '_>, deal: &Deal, start: &State) -> Result<bool, Exhausted> {
    if let Some(is_won) = search.try_for(search.real_level(), start, QUICK_NODES, 0)? {
        return Ok(is_won);
    }
    if search.real_level() == 0 {
        // Where the stock has no order, keeping some of that order would add nothing.
        for (ordered, kept) in RELAXATIONS {
            if ordered == 0 || !deal.stock().is_unordered() {
                search.add_relaxation(ordered, kept);
            }
        }
    }
    take_turns(search, start)
}

/// Whether `start` can be won. The relaxations, which look for a proof of loss, take turns with the real
/// game. Each turn starts afresh, but keeps its transposition table.
fn take_turns(search: &mut Search<'_, '_>, start: &State) -> Result<bool, Exhausted> {
    let mut easiest_open = 0;
    let mut nodes = FIRST_TURN_NODES;
    let mut round = 0;
    // This ends with a verdict, or when the meter runs out.
    loop {
        // A relaxation that can be won proves nothing, and hands its turn to the next.
        while easiest_open < search.real_level() {
            match search.try_for(easiest_open, start, nodes, 0)? {
                Some(false) => return Ok(false),
                Some(true) => easiest_open += 1,
                None => break,
            }
        }
        search.learn_from_last_try();
        let noise = NOISES[round % NOISES.len()];
        if let Some(is_won) = search.try_for(search.real_level(), start, nodes, noise)? {
            return Ok(is_won);
        }
        nodes += nodes / 20;
        round += 1;
    }
}

/// The cards of a win that takes no card back, in an order much like `cards`, if one is soon found.
fn without_take_backs(
    deal: &Deal,
    start: &State,
    cards: &[Cards],
    meter: &mut Meter<'_>,
) -> Option<Vec<Cards>> {
    let strict_deal = deal.without_take_back();
    let nodes = meter.nodes().clamp(FEWEST_REPLACING_NODES, MOST_REPLACING_NODES);
    let mut search = Search::new(&strict_deal, meter);
    search.prefer_order(cards);
    if nodes > QUICK_NODES {
        search.add_relaxation(0, Kept::None);
    }
    let is_won = search.try_for(search.real_level(), start, nodes, 0) == Ok(Some(true));
    is_won.then(|| search.winning_cards())
}
