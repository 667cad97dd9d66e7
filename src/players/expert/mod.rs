//! The strongest fair player. `docs/expert.md` explains it.

mod budget;
mod dispatch;
mod game_class;
mod game_model;
mod klondike;
mod klondike_any;
mod lookahead;
mod net;
mod node_kind;
mod plan;
mod planner;
mod practice;
mod queue;
mod random;
mod search_tree;
mod spider;
mod talon;
#[cfg(test)]
mod tests;
mod train;
mod trial;

pub use budget::Budget;
pub use net::Net;
pub(crate) use plan::{Plan, Prospect};
pub(crate) use planner::Planner;
pub use practice::TrainingConfig;
pub use train::Trainer;
pub use trial::Contender;

use super::Player;
use crate::rules::{Game, Move, Position, View};

/// Plays every game as well as we know how, from its view alone.
///
/// Its moves depend on what it has seen, its seed and its effort, and never on the clock or the machine.
/// Another release may choose other moves.
///
/// ```
/// use patience::{DealId, ExpertPlayer, play_out};
///
/// let start = DealId::from(1).deal(&"klondike-1".parse()?)?;
/// let game = play_out(&mut ExpertPlayer::new().effort(2_000), start)?;
/// println!("won: {}, in {} moves", game.is_won(), game.moves().len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ExpertPlayer {
    /// The seed of its guesses.
    seed: u64,
    /// The nodes for one plan, unless it is the default.
    effort: Option<u64>,
    /// The rest of its plan, last move first, and a position with the view that the next move is for.
    plan: Option<(Vec<Move>, Position)>,
}

impl ExpertPlayer {
    /// The greatest effort that is used.
    pub const MAX_EFFORT: u64 = 1_000_000_000;

    /// A player with seed 0 and the default effort.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the seed of its guesses at the cards that it has not seen.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets about how many nodes it searches for each plan, which runs up to the next card that shows.
    pub fn effort(self, nodes: u64) -> Self {
        Self { effort: Some(nodes.min(Self::MAX_EFFORT)), ..self }
    }

    /// The effort that it makes in `game` unless it is given another.
    pub fn default_effort(game: &Game) -> u64 {
        if game.spider_rules().is_some_and(|rules| rules.suits > Some(2)) { 200_000 } else { 100_000 }
    }

    /// The moves up to the next card that shows, none if it gives up, and the nodes that finding them took.
    pub(crate) fn next_plan(&self, view: &View<'_>) -> (Vec<Move>, u64) {
        let effort = self.effort.unwrap_or_else(|| Self::default_effort(view.game()));
        let plan = Planner::new(view, self.seed, effort).plan(view);
        (plan.moves().to_vec(), plan.nodes())
    }
}

impl Player for ExpertPlayer {
    fn choose(&mut self, view: &View<'_>) -> Option<Move> {
        // A plan is dropped if the table is not as it expects.
        let under_way =
            self.plan.take().filter(|(moves, expected)| !moves.is_empty() && expected.view() == *view);
        let (mut moves, mut expected) =
            under_way.unwrap_or_else(|| (self.next_plan(view).0.into_iter().rev().collect(), view.masked()));
        let mv = moves.pop()?;
        self.plan = expected.play(mv).ok().map(|()| (moves, expected));
        Some(mv)
    }
}
