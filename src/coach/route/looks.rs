//! Routes that are only to see an unknown card, whatever becomes of the line. They are for a table that can undo.

use super::{Aim, Line, Route, expert};
use crate::players::breadth_first::fewest_moves;
use crate::rules::{Move, Position};
use crate::solve::{Limits, Uncovering, Verdict, all_ways, brief_nodes, solve_ways, uncover};

/// The nodes for a way to the unknown cards of one pile.
const NODES_A_PILE: u64 = 3_000;
/// The nodes for a way to any unknown card from the first position, or the proof that there is none.
const NODES_OF_LAST_RESORT: u64 = 400_000;
/// What part of a brief search goes on the proof that every way is lost.
const PART_FOR_PROOF: u64 = 2;

/// Where rows are dealt, the deals up to the next unknown row. Seeing all the rows first costs few steps, and tells
/// half the cards.
pub(super) fn at_next_row(line: &Line<'_>) -> Option<Route> {
    if line.end().game().has_waste() || line.end().stock().iter().all(Option::is_some) {
        return None;
    }
    through_stock(line, line.len())
}

/// Short ways from the position after `kept` moves to unknown cards: one through the stock, or one for each pile.
pub(super) fn at_each_place(line: &Line<'_>, kept: usize, limits: &Limits) -> Vec<Route> {
    let position = line.position(kept);
    let limits = limits.clone().nodes(NODES_A_PILE);
    let in_pile = |pile| match uncover(position, &[pile], &limits) {
        Uncovering::Line(moves) => Some(Route::new(line, kept, &moves)),
        Uncovering::Impossible | Uncovering::Undecided => None,
    };
    let in_stock = through_stock(line, kept).filter(|_| position.game().has_waste());
    (0..position.piles().len()).filter_map(in_pile).chain(in_stock).filter(Route::makes_progress).collect()
}

/// When no way that was tried can be won: the proof that there is no win, or any route to an unknown card.
pub(super) fn last_resort(line: &Line<'_>, limits: &Limits) -> Route {
    let start = line.position(0);
    if is_lost_on_every_way(start, limits) {
        return Route::none(line, Aim::NoWin);
    }
    let looks = [line.len(), 0].into_iter().flat_map(|kept| at_each_place(line, kept, limits));
    if let Some(nearest) = looks.min_by_key(|look| look.steps(line)) {
        return nearest;
    }
    let piles: Vec<usize> = (0..start.piles().len()).collect();
    let found = match uncover(start, &piles, &limits.clone().nodes(NODES_OF_LAST_RESORT)) {
        // A win shows every card.
        Uncovering::Impossible => return Route::none(line, Aim::NoWin),
        Uncovering::Line(moves) => Some(Route::new(line, 0, &moves)),
        Uncovering::Undecided => [line.len(), 0].into_iter().find_map(|kept| by_other_means(line, kept)),
    };
    found.filter(Route::makes_progress).unwrap_or_else(|| Route::none(line, Aim::NothingLeft))
}

/// A way from the position after `kept` moves to an unknown card, where the solver has no search for one: the fewest
/// moves if they are very few, or else the game of a hasty expert.
fn by_other_means(line: &Line<'_>, kept: usize) -> Option<Route> {
    let position = line.position(kept);
    let moves =
        fewest_moves(position, |_| false).unwrap_or_else(|| expert::hasty_moves(position, NODES_A_PILE));
    Some(Route::new(line, kept, &moves)).filter(Route::makes_progress)
}

/// Whether the unknown cards can lie in only a few ways, and a brief search proves each of them lost.
fn is_lost_on_every_way(position: &Position, limits: &Limits) -> bool {
    let Some(ways) = all_ways(position) else { return false };
    let nodes = brief_nodes(&position.filled(&ways[0])).unwrap_or(0) / PART_FOR_PROOF;
    solve_ways(position, &limits.clone().nodes(nodes)).is_ok_and(|ways| ways.verdict() == Verdict::Lost)
}

/// Draws or deals from the position after `kept` moves, if that alone shows an unknown card.
fn through_stock(line: &Line<'_>, kept: usize) -> Option<Route> {
    let position = line.position(kept);
    let round = position.stock().len() + position.waste().len() + 1;
    Some(Route::new(line, kept, &vec![Move::Deal; round])).filter(Route::makes_progress)
}
