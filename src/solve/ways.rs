//! Solving a position that has unknown cards, on the ways that they can lie.

use super::limits::Limits;
use super::solution::{SolveError, Verdict};
use super::solve;
use crate::cards::Card;
use crate::engine::random::Random;
use crate::rules::Position;

/// The most ways that are all tried. Five different cards can lie in so many.
const MOST_WAYS: usize = 120;
/// How many ways are tried of more than that.
const SAMPLE: usize = 100;
/// The nodes for each way in the first round, which decide most.
const FIRST_NODES: u64 = 20_000;
/// How many times as many each later round gives the ways that are still open.
const GROWTH: u64 = 8;
/// The rounds for a sample. A hard way of a sample proves nothing, so it is not worth a long search.
const SAMPLE_ROUNDS: usize = 2;
/// The rounds for all the ways, after which the nodes are more than any search has the memory for.
const MOST_ROUNDS: usize = 7;

/// What [`solve_ways`] found: how many of the ways that the unknown cards can lie are winnable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ways {
    /// How many were tried.
    tried: usize,
    /// How many of those have a replayed win.
    winnable: usize,
    /// How many are proved lost.
    lost: usize,
    /// Whether there are no others.
    is_exhaustive: bool,
    /// The nodes of all the searches.
    nodes: u64,
}

impl Ways {
    /// How many ways were tried.
    pub fn tried(&self) -> usize {
        self.tried
    }

    /// How many of those can be won by a player who knows how the cards lie.
    pub fn winnable(&self) -> usize {
        self.winnable
    }

    /// How many of them are proved lost.
    pub fn lost(&self) -> usize {
        self.lost
    }

    /// Whether every way was tried, and not just a sample.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// How many nodes were searched in all.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Lost if every way is lost, and winnable if there is only one way and it is won. Ways that are each
    /// winnable may need different moves, so they leave the verdict unknown.
    pub fn verdict(&self) -> Verdict {
        match (self.is_exhaustive, self.tried) {
            (true, tried) if self.lost == tried => Verdict::Lost,
            (true, 1) if self.winnable == 1 => Verdict::Winnable,
            _ => Verdict::Unknown,
        }
    }
}

/// Solves a position on each way that its unknown cards can lie: on all if they are few, else on a sample that is
/// always the same. The `limits` are for all of them together.
///
/// ```
/// use patience::{Limits, notation, solve_ways};
///
/// let board = "C: KC\nD: KD\nH: QH\nS: JS\n0: X X KS\n1:\n2:\n3:\n4:\n5:\n6:\nstock: 0";
/// let position = notation::parse_position(&"klondike-1".parse()?, board)?.into_position();
/// let ways = solve_ways(&position, &Limits::new())?;
/// assert_eq!((ways.tried(), ways.winnable(), ways.is_exhaustive()), (2, 2, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Only through a fault in the solver.
pub fn solve_ways(position: &Position, limits: &Limits) -> Result<Ways, SolveError> {
    let all = all_ways(position);
    let is_exhaustive = all.is_some();
    let mut open = all.unwrap_or_else(|| random_ways(position, SAMPLE, &mut Random::new(0)));
    let mut ways = Ways { tried: open.len(), winnable: 0, lost: 0, is_exhaustive, nodes: 0 };
    let rounds = if is_exhaustive { MOST_ROUNDS } else { SAMPLE_ROUNDS };
    // The ways take turns, so that a hard one does not use up the limits of the others.
    for nodes in (0..rounds as u32).map(|round| FIRST_NODES * GROWTH.pow(round)) {
        for way in std::mem::take(&mut open) {
            let nodes = nodes.min(limits.node_limit() - ways.nodes);
            let solution = solve(&position.filled(&way), &limits.clone().nodes(nodes))?;
            ways.nodes += solution.nodes();
            match solution.verdict() {
                Verdict::Winnable => ways.winnable += 1,
                Verdict::Lost => ways.lost += 1,
                Verdict::Unknown => open.push(way),
            }
        }
    }
    Ok(ways)
}

/// Every order of a position's missing cards, unless they are too many.
pub(crate) fn all_ways(position: &Position) -> Option<Vec<Vec<Card>>> {
    let first = position.missing_cards();
    let ways: Vec<_> =
        std::iter::successors(Some(first), |way| next_order(way)).take(MOST_WAYS + 1).collect();
    (ways.len() <= MOST_WAYS).then_some(ways)
}

/// So many orders of them, at random.
pub(crate) fn random_ways(position: &Position, count: usize, random: &mut Random) -> Vec<Vec<Card>> {
    let mut cards = position.missing_cards();
    let shuffled = |_| {
        random.shuffle(&mut cards);
        cards.clone()
    };
    (0..count).map(shuffled).collect()
}

/// The next order of the same cards, as a dictionary would list them.
fn next_order(cards: &[Card]) -> Option<Vec<Card>> {
    let mut next = cards.to_vec();
    let rise = cards.windows(2).rposition(|pair| pair[0] < pair[1])?;
    next.swap(rise, cards.iter().rposition(|&card| card > cards[rise])?);
    next[rise + 1..].reverse();
    Some(next)
}
