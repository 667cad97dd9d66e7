//! Search with every card known. Each family of games has its own solver, which looks for any win, the
//! shortest, or the most cards home.

mod goal;
mod incumbent;
mod key_table;
mod klondike;
mod klondike_any;
mod limits;
mod meter;
mod optimise;
mod race;
mod short_search;
mod solution;
mod solver;
mod spider;
mod ways;

pub use goal::{Goal, Progress};
use incumbent::Incumbent;
pub(crate) use klondike::{Uncovering, uncover};
pub use limits::Limits;
use meter::Meter;
pub use solution::{Solution, SolveError, Verdict};
use solver::Solver;
pub(crate) use spider::is_dead_end as is_spider_dead_end;
pub use ways::{Ways, solve_ways};
pub(crate) use ways::{all_ways, random_ways};
#[cfg(feature = "tools")]
pub(crate) use {klondike::tuning as klondike_tuning, spider::tuning as spider_tuning};

use crate::rules::{Move, Position};

/// Decides whether a position can be won by a player who knows every card.
///
/// ```
/// use patience::{DealId, Limits, Verdict, solve};
///
/// let mut position = "solvitaire:2".parse::<DealId>()?.deal(&"klondike-3".parse()?)?;
/// let solution = solve(&position, &Limits::new())?;
/// assert_eq!(solution.verdict(), Verdict::Winnable);
/// solution.moves().iter().try_for_each(|&mv| position.play(mv))?;
/// assert!(position.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the position has unknown cards. [`solve_ways`] takes such a position.
pub fn solve(position: &Position, limits: &Limits) -> Result<Solution, SolveError> {
    let solver = Solver::new(position).ok_or(SolveError::UnknownCards)?;
    let mut meter = Meter::new(limits);
    let found = solver.find_win(&mut meter);
    Solution::checked(position, found, meter.nodes())
}

/// Searches for the best line by a `goal`: any win, the shortest, or the most cards home.
///
/// If a limit ends the search, the solution has the best line so far and a true bound.
///
/// ```
/// use patience::{DealId, Goal, Limits, Replay, solve_for};
///
/// let position = "ksolve:1".parse::<DealId>()?.deal(&"klondike-3".parse()?)?;
/// let solution = solve_for(&position, Goal::Shortest, &Limits::new())?;
/// assert!(solution.is_proved());
/// assert_eq!(Replay::new(position, solution.moves())?.length(), 97);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the position has unknown cards.
pub fn solve_for(position: &Position, goal: Goal, limits: &Limits) -> Result<Solution, SolveError> {
    let solver = Solver::new(position).ok_or(SolveError::UnknownCards)?;
    let mut meter = Meter::for_several_searches(limits);
    let (verdict, best) = match goal {
        Goal::Win => return solve(position, limits),
        Goal::Shortest => optimise::shortest(solver, limits, &mut meter),
        Goal::Cards => optimise::most_cards(solver, limits, &mut meter),
    };
    Solution::of_best(goal, verdict, best, meter.nodes())
}

/// Gives a `solution` of `position` a win that is short enough to follow, in about a tenth of a second or until one
/// of the `limits`. A solution that has no win, or is a search for the shortest already, comes back as it is.
///
/// ```
/// use patience::{DealId, Limits, shorten, solve};
///
/// let position = "solvitaire:2".parse::<DealId>()?.deal(&"klondike-3".parse()?)?;
/// let first = solve(&position, &Limits::new())?;
/// let short = shorten(&position, first.clone(), &Limits::new())?;
/// assert!(short.moves().len() < first.moves().len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the position has unknown cards, or the solution is not of this position.
pub fn shorten(position: &Position, solution: Solution, limits: &Limits) -> Result<Solution, SolveError> {
    if solution.verdict() != Verdict::Winnable || solution.goal() == Goal::Shortest {
        return Ok(solution);
    }
    let (win, nodes) = shorter_win(position, solution.moves().to_vec(), limits)?;
    Ok(solution.with_win(win, nodes))
}

/// The shortest win that a brief search finds, given one `win` of `position`, and the nodes that it took.
pub(crate) fn shorter_win(
    position: &Position,
    win: Vec<Move>,
    limits: &Limits,
) -> Result<(Vec<Move>, u64), SolveError> {
    let solver = Solver::new(position).ok_or(SolveError::UnknownCards)?;
    let mut meter = Meter::for_several_searches(limits);
    let unheard = Limits::new();
    let mut best = Incumbent::shortest(position, &unheard);
    best.offer(win);
    if best.has_line() {
        meter.within(solver.brief_nodes(), |meter| solver.shorten(&mut best, meter));
    }
    Ok((best.finish()?.0, meter.nodes()))
}

/// The nodes of a search for a short win of `position` that takes about a tenth of a second.
pub(crate) fn brief_nodes(position: &Position) -> Result<u64, SolveError> {
    Solver::new(position).map(Solver::brief_nodes).ok_or(SolveError::UnknownCards)
}
