//! The expert as a [`Player`]: it makes a plan, and hands out its moves one at a time.

use super::planner::Planner;
use crate::players::Player;
use crate::rules::{Family, Game, Move, Position, View};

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
    /// The seed of its guesses at the unseen cards.
    seed: u64,
    /// The nodes for one plan, or `None` for the game's default.
    effort: Option<u64>,
    /// What is left of the plan that it is following.
    pending: Option<PendingMoves>,
}

/// The moves of a plan that have not been made yet.
#[derive(Clone, Debug)]
struct PendingMoves {
    /// The moves, last first, so that the next is popped off the end.
    reversed: Vec<Move>,
    /// The position that the next move is for, with its hidden cards masked.
    expected: Position,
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
        match game.family() {
            Family::Spider => 500_000,
            Family::Klondike => 300_000,
        }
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
        // A plan is dropped if the position is not as it expects, because someone else has moved.
        let mut pending = match self.pending.take() {
            Some(pending) if !pending.reversed.is_empty() && pending.expected.view() == *view => pending,
            _ => {
                let (mut moves, _) = self.next_plan(view);
                moves.reverse();
                PendingMoves { reversed: moves, expected: view.masked() }
            }
        };
        let mv = pending.reversed.pop()?;
        // A masked position refuses a move that shows a card, and the plan ends there.
        if pending.expected.play(mv).is_ok() {
            self.pending = Some(pending);
        }
        Some(mv)
    }
}
