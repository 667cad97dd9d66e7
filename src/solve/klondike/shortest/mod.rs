//! The shortest win of Klondike with the standard deck. `docs/shortest-wins.md` explains the search.

mod column_bound;
mod draws;
mod expansion;
mod known_order;
mod layer;
mod node;
mod pass;
mod stock_bound;

use known_order::KnownOrder;
use node::{Cost, Node, Tables};
use pass::Pass;

use crate::engine::klondike::bitboard::DECK;
use crate::engine::klondike::line::{LineState, to_moves_in_order};
use crate::engine::klondike::{cards_home, pack};
use crate::rules::{KlondikeRules, Position};
use crate::solve::incumbent::Incumbent;
use crate::solve::meter::{Exhausted, Meter};

/// The width of the first beam.
const FIRST_WIDTH: usize = 200;
/// How many times as wide as the last each beam is.
const WIDENING: usize = 8;
/// A beam that saves so many moves is followed by a wider one, since each move to spare makes the proof dearer.
const LARGE_GAIN: usize = 5;

/// Shortens the `best` win of `position` and raises its bound, until they meet.
pub(in crate::solve) fn shorten(
    position: &Position,
    rules: KlondikeRules,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Exhausted> {
    let (deal, start) = pack(position, rules);
    let home = cards_home(position);
    let tables = Tables::new(&deal, &start);
    let first = Node::first(&tables, position, &start);
    let moves_home = (DECK & !home).count_ones() as usize;
    let length_of = |cost: Cost| if cost == Cost::MAX { usize::MAX } else { moves_home + usize::from(cost) };
    let mut width = FIRST_WIDTH;
    // Beams come first, and then passes that only the limits make narrower.
    while !best.is_proved() {
        let before = best.value();
        let limit = Cost::try_from(before - moves_home).unwrap_or(Cost::MAX);
        let mut pass =
            Pass::new(&tables, first, KnownOrder::new(position, start.free, best.moves()), limit, width);
        best.tighten(length_of(pass.bound()));
        // Each layer may raise the bound.
        while !pass.is_over() {
            pass.advance(meter)?;
            best.tighten(length_of(pass.bound()));
        }
        if let Some(win) = pass.into_win() {
            best.offer(to_moves_in_order(&deal, position, LineState::new(start, home), &win));
        }
        width = match before - best.value() {
            0 if width == usize::MAX => break,
            gain if width == FIRST_WIDTH || gain >= LARGE_GAIN => width.saturating_mul(WIDENING),
            _ => usize::MAX,
        };
    }
    Ok(())
}
