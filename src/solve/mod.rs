//! Search with every card known. Each family of games has its own solver, and [`solve`] picks the one.

mod klondike;
mod klondike_any;
mod limits;
mod meter;
mod race;
mod solution;
mod spider;

pub use limits::Limits;
use meter::Meter;
pub use solution::{Solution, SolveError, Verdict};
pub(crate) use spider::is_dead_end as is_spider_dead_end;
#[cfg(feature = "tools")]
pub(crate) use spider::tuning;

use crate::engine::klondike::can_pack;
use crate::rules::{Position, RuleSet};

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
/// If the position has unknown cards.
pub fn solve(position: &Position, limits: &Limits) -> Result<Solution, SolveError> {
    if position.has_unknown_cards() {
        return Err(SolveError::UnknownCards);
    }
    let mut meter = Meter::new(limits);
    let found = match position.game().rules() {
        _ if position.is_won() => Ok(Some(Vec::new())),
        RuleSet::Klondike(rules) if can_pack(&position.view(), rules) => {
            klondike::search(position, rules, &mut meter)
        }
        RuleSet::Klondike(rules) => klondike_any::search(position, rules, &mut meter),
        RuleSet::Spider(rules) => spider::search(position, rules, &mut meter),
    };
    Solution::checked(position, found, meter.nodes())
}
