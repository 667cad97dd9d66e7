//! Piles that are written top card first, as Klondike-Solver, KSolve and some people write them.

use super::labels::{Label, StockName};
use super::statements::Statement;
use super::stock;
use super::token::{Order, Token};
use crate::notation::draft::{Draft, Entry};
use crate::notation::reachable;
use crate::rules::Game;

/// How many lines Klondike-Solver's board has, besides those of the piles: the waste, the stock and the suits.
const SOLVER_LINES: usize = 6;

/// Which end of the piles and of the waste is written first, as far as the board says so.
#[derive(Clone, Copy)]
pub(super) struct Direction {
    /// That of the piles, if it is said.
    pub(super) piles: Option<Order>,
    /// That of the waste.
    pub(super) waste: Order,
    /// Whether the waste is taken to have its top card first only because the piles have.
    pub(super) is_waste_as_piles: bool,
}

impl Direction {
    /// The order in which the piles are read at first.
    pub(super) fn of_piles(self) -> Order {
        self.piles.unwrap_or(Order::BottomFirst)
    }
}

/// Finds the direction of a board. If it is Klondike-Solver's, whose lines are all numbered, this gives
/// the lines their usual labels.
pub(super) fn find(game: &Game, statements: &mut [Statement<'_>]) -> Direction {
    let has = |label| statements.iter().any(|statement| statement.label == label);
    let is_reversed = has(Label::Stock(StockName::ReversedTalon));
    let is_solvers = has(Label::Estimate) || statements.iter().any(ends_in_dashed_card);
    let about_piles = statements
        .iter()
        .filter(|statement| matches!(statement.label, Label::Pile(_) | Label::Row | Label::Heading));
    let said = about_piles.filter_map(|statement| stock::order(&statement.tokens)).next();
    if relabel_numbered_places(game, statements) || is_solvers {
        return Direction { piles: Some(Order::TopFirst), waste: Order::TopFirst, is_waste_as_piles: false };
    }
    Direction {
        piles: if is_reversed { Some(Order::TopFirst) } else { said },
        waste: said.unwrap_or(Order::BottomFirst),
        is_waste_as_piles: said == Some(Order::TopFirst),
    }
}

/// Whether a statement is a pile whose face-down cards follow the others, each after a dash: `9H -AS`.
fn ends_in_dashed_card(statement: &Statement<'_>) -> bool {
    let is_start = |three: &[Token<'_>]| {
        let [card, dash, dashed] = three else { return false };
        card.is_card() && dash.is_sign("-") && !card.touches(dash) && dash.touches(dashed) && dashed.is_card()
    };
    let starts_face_up = statement.tokens.first().is_some_and(|first| first.is_card());
    statement.is_pile() && starts_face_up && statement.tokens.windows(3).any(is_start)
}

/// Gives the usual labels to Klondike-Solver's board, and says whether it is one. Its line 0 is the waste, and
/// after the piles come the stock and the foundations. Empty foundations may have been cut off.
fn relabel_numbered_places(game: &Game, statements: &mut [Statement<'_>]) -> bool {
    let stock = game.piles() + 1;
    let lines = statements.iter().filter(|statement| statement.is_pile()).count();
    let is_in_turn = statements
        .iter()
        .filter(|line| line.is_pile())
        .zip(0..)
        .all(|(line, at)| line.label == Label::Pile(at));
    let is_whole = lines == game.piles() + SOLVER_LINES;
    let is_cut_short = (stock + 1..game.piles() + SOLVER_LINES).contains(&lines)
        && statements.iter().any(ends_in_dashed_card);
    if !game.has_waste() || !is_in_turn || !(is_whole || is_cut_short) {
        return false;
    }
    // The piles keep their numbers, which start at 1.
    for statement in statements {
        statement.label = match statement.label {
            Label::Pile(0) => Label::Waste,
            Label::Pile(number) if number == stock => Label::Stock(StockName::Stock),
            Label::Pile(number) if number > stock => Label::Foundations,
            label => label,
        };
    }
    true
}

/// Turns the piles of `draft` round if nothing is `said` of their order, and they are plainly top card first.
pub(super) fn straighten(game: &Game, said: Option<Order>, draft: &mut Draft) {
    if said.is_none() && is_plainly_top_first(game, draft) {
        reverse(draft);
        draft.note(Some("the face-down cards come last, so each pile is read top card first".into()));
    }
}

/// Reverses each pile.
fn reverse(draft: &mut Draft) {
    // The piles keep their places.
    for pile in &mut draft.piles {
        pile.reverse();
    }
}

/// Whether every pile has its face-down cards last, and the order of no other cards is in doubt. Klondike's
/// runs show their own order, but Spider's cards and the waste's could lie in any.
fn is_plainly_top_first(game: &Game, draft: &Draft) -> bool {
    let face_up = |pile: &[Entry]| pile.iter().take_while(|entry| !entry.face_down).count();
    let is_upside_down = |pile: &Vec<Entry>| {
        pile.is_empty() || (face_up(pile) > 0 && pile[face_up(pile)..].iter().all(|entry| entry.face_down))
    };
    let has_face_down = draft.piles.iter().flatten().any(|entry| entry.face_down);
    let named_in_waste = draft.waste.iter().filter(|entry| entry.card.is_some()).count();
    if !has_face_down || !draft.piles.iter().all(is_upside_down) || named_in_waste > 1 {
        return false;
    }
    let mut reversed = draft.clone();
    reverse(&mut reversed);
    let is_order_sure = game.has_waste() || draft.piles.iter().all(|pile| face_up(pile) <= 1);
    is_order_sure && reachable::is_reachable(game, &reversed)
}
