//! The most cards that can go home: the search for a win, with a target that rises until it cannot be met.

use super::decide::Decider;
use super::line::WinningLine;
use super::target::Target;
use crate::engine::klondike::{Deal, State, cards_home, pack};
use crate::rules::{KlondikeRules, Position};
use crate::solve::incumbent::Incumbent;
use crate::solve::meter::{Exhausted, Meter};

/// The nodes of a first try, which settles most deals. Only the others need a bound from above.
const QUICK_NODES: u64 = 20_000;
/// The nodes for refuting one target from above.
const REFUTING_NODES: u64 = 3_000;

/// Raises the `best` number of cards home from `position` and lowers its bound, until they meet.
pub(in crate::solve) fn most_cards(
    position: &Position,
    rules: KlondikeRules,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Exhausted> {
    let (deal, start) = pack(position, rules);
    if meter.within(QUICK_NODES, |meter| climb(position, &deal, &start, best, meter)).is_ok() {
        return Ok(());
    }
    refute_high_targets(&deal, &start, best, meter);
    climb(position, &deal, &start, best, meter)
}

/// Looks for one card more than the `best` line has, again and again.
fn climb(
    position: &Position,
    deal: &Deal,
    start: &State,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Exhausted> {
    let mut decider = Decider::new(deal, *start, Target::CardsHome(0), meter);
    // Each target makes use of what failed to meet the lower ones.
    for target in best.value() + 1..=best.bound() {
        if best.value() >= target {
            continue;
        }
        decider.raise_target(target as u32);
        if !decider.decide()? {
            best.tighten(target - 1);
            break;
        }
        let line = WinningLine::new(
            deal,
            start,
            cards_home(position),
            &decider.winning_cards(),
            decider.winning_home(),
        );
        best.offer(line.into_partial_moves(position));
    }
    Ok(())
}

/// Lowers the bound as far as short searches can. The higher a target, the easier it is to refute.
fn refute_high_targets(deal: &Deal, start: &State, best: &mut Incumbent<'_>, meter: &mut Meter<'_>) {
    let mut not_refuted = best.value();
    // Bisect between the highest target that stands and the bound.
    while not_refuted < best.bound() {
        let target = (not_refuted + best.bound()).div_ceil(2);
        let verdict = meter.within(REFUTING_NODES, |meter| {
            Decider::new(deal, *start, Target::CardsHome(target as u32), meter).decide()
        });
        match verdict {
            Ok(false) => best.tighten(target - 1),
            Ok(true) | Err(Exhausted) => not_refuted = target,
        }
    }
}
