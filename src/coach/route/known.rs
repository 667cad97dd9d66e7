//! The route once every card is known: a short win, from as near as there is one.

use super::{Aim, Line, Route, expert, within};
use crate::rules::Replay;
use crate::solve::{Goal, Limits, Verdict, brief_nodes, shorter_win, solve, solve_for};

/// How many brief searches' nodes go on a win from as far back as the other table can go.
const BRIEF_SEARCHES: u64 = 2;
/// What part of a brief search each position on the way back gets.
const PART_FOR_BETWEEN: u64 = 16;

/// The route from the end of a line that has no unknown card.
pub(super) fn route(line: &Line<'_>, limits: &Limits) -> Route {
    let brief = brief_nodes(line.end()).unwrap_or(0);
    let from_here = (line.earliest() < line.len()).then(|| win(line, line.len(), brief, limits).ok());
    if let Some(route) = from_here.flatten() {
        return shortened(line, route, limits);
    }
    match win(line, line.earliest(), BRIEF_SEARCHES * brief, limits) {
        Ok(afresh) => {
            let nearer = nearest_win(line, brief / PART_FOR_BETWEEN, limits);
            let quicker = nearer.filter(|nearer| nearer.steps(line) < afresh.steps(line));
            shortened(line, quicker.unwrap_or(afresh), limits)
        }
        Err(Verdict::Lost) => {
            cash_in(line, &limits.clone().nodes(brief)).unwrap_or_else(|| Route::none(line, Aim::NoWin))
        }
        Err(_) if line.can_go_back() => Route::none(line, Aim::NothingLeft),
        Err(_) => expert::route(line),
    }
}

/// Any win that so many `nodes` find from the position after `kept` moves, or else the verdict there.
fn win(line: &Line<'_>, kept: usize, nodes: u64, limits: &Limits) -> Result<Route, Verdict> {
    let position = line.position(kept);
    let solution = solve(position, &within(limits, position, nodes)).map_err(|_| Verdict::Unknown)?;
    match solution.verdict() {
        Verdict::Winnable => Ok(Route::new(line, kept, solution.moves())),
        verdict => Err(verdict),
    }
}

/// A winning route, made as short as a brief search can make it.
fn shortened(line: &Line<'_>, route: Route, limits: &Limits) -> Route {
    let shorter =
        shorter_win(line.position(route.kept), route.moves.clone(), &limits.clone().nodes(u64::MAX));
    Route {
        share_won: Some(1.0),
        ..shorter.map_or(route.clone(), |(moves, _)| Route::new(line, route.kept, &moves))
    }
}

/// The win that keeps the most moves of a line that is lost at its end, with so many `nodes` for each that is tried.
fn nearest_win(line: &Line<'_>, nodes: u64, limits: &Limits) -> Option<Route> {
    let earlier: Vec<usize> = (line.earliest()..line.len()).collect();
    let mut nearest = None;
    // Each win that the bisection meets keeps more moves than the one before.
    let _ = earlier
        .partition_point(|&kept| win(line, kept, nodes, limits).map(|route| nearest = Some(route)).is_ok());
    nearest
}

/// In a game for money that cannot be won, the line that gets the most cards home, if it gets any more there.
fn cash_in(line: &Line<'_>, limits: &Limits) -> Option<Route> {
    let start = Some(line.position(line.earliest())).filter(|start| start.game().is_for_money())?;
    let best = solve_for(start, Goal::Cards, limits).ok()?;
    let home = Replay::new(start.clone(), best.moves()).ok()?.end().cards_home();
    let route = Route {
        aim: Aim::SaveMoney,
        share_won: Some(0.0),
        ..Route::new(line, line.earliest(), best.moves())
    };
    (home > line.end().cards_home()).then_some(route)
}
