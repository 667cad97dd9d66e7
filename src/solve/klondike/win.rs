//! Finding a win that is easy to follow, or proving that there is none.

use super::decide::Decider;
use super::line::WinningLine;
use super::target::Target;
use crate::engine::klondike::bitboard::{Cards, DECK};
use crate::engine::klondike::leads::ANY_LEAD;
use crate::engine::klondike::{Deal, State, cards_home, pack};
use crate::rules::{KlondikeRules, Position};
use crate::solve::meter::{Exhausted, Meter};
use crate::solve::solution::Found;

/// The fewest nodes spent on replacing a win that takes cards back.
const FEWEST_REPLACING_NODES: u64 = 70;
/// The most nodes spent on that. Between the two, it is as many as finding the win took.
const MOST_REPLACING_NODES: u64 = 300;

/// Searches a position that bitboards can hold.
pub(in crate::solve) fn search(position: &Position, rules: KlondikeRules, meter: &mut Meter<'_>) -> Found {
    let (deal, start) = pack(position, rules);
    let home = cards_home(position);
    let Some(cards) = winning_cards(&deal, start, &[], meter)? else { return Ok(None) };
    let mut line = WinningLine::new(&deal, &start, home, &cards, DECK);
    // A win without take-backs is easier to follow.
    if line.takes_back() {
        let strict_deal = deal.without_take_back();
        let strict_start = State { floor: home, leads: ANY_LEAD, ..start };
        let nodes = meter.nodes().clamp(FEWEST_REPLACING_NODES, MOST_REPLACING_NODES);
        if let Ok(Some(cards)) =
            meter.within(nodes, |meter| winning_cards(&strict_deal, strict_start, &cards, meter))
        {
            line = WinningLine::new(&deal, &start, home, &cards, DECK);
        }
    }
    Ok(Some(line.into_moves(position)))
}

/// The cards to free for a win, in an order much like `preferred`, or `None` if there is no win.
fn winning_cards(
    deal: &Deal,
    start: State,
    preferred: &[Cards],
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Cards>>, Exhausted> {
    let mut decider = Decider::new(deal, start, Target::AllCards, meter);
    decider.prefer_order(preferred);
    Ok(decider.decide()?.then(|| decider.winning_cards()))
}
