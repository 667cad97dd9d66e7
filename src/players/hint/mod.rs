//! Hints: the expert's move for a position by itself, with its reason and the rest of its plan.

mod course;
mod reason;

use course::Charts;

use super::Player;
use crate::rules::{Move, View};

/// A fair player's advice for one position.
///
/// A hint depends on the view alone, and hints that are followed one after another never lead back to a
/// position.
///
/// ```
/// use patience::{DealId, Hint};
///
/// let mut position = DealId::from(1).deal(&"spider-2".parse()?)?;
/// let hint = Hint::new(&position.view());
/// println!("It {}.", hint.reason());
/// position.play(hint.first_move().expect("a new game is not stuck"))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move, and those meant to follow it.
    moves: Vec<Move>,
    /// What the move does, or why there is none.
    reason: String,
}

impl Hint {
    /// The effort of a hint unless it is given another. It takes well under half a second.
    pub const DEFAULT_EFFORT: u64 = 30_000;

    /// The hint for a view.
    pub fn new(view: &View<'_>) -> Self {
        Self::with_effort(view, 0, Self::DEFAULT_EFFORT)
    }

    /// The hint of an expert with this seed and this [effort](super::ExpertPlayer::effort).
    pub fn with_effort(view: &View<'_>, seed: u64, effort: u64) -> Self {
        let position = view.masked();
        let plan = Charts::new(seed, effort).course(&position).with_proof(view);
        Self { reason: reason::of(view, &plan), moves: plan.moves().to_vec() }
    }

    /// The move, or `None` if nothing useful is left.
    pub fn first_move(&self) -> Option<Move> {
        self.moves.first().copied()
    }

    /// What the move does, as in `turns up a card in the deepest pile`, or why there is no move.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The moves meant to follow, up to the next card that shows.
    pub fn plan(&self) -> &[Move] {
        self.moves.get(1..).unwrap_or_default()
    }
}

/// Follows one hint after another, to measure what they are worth. It remembers only to save time.
#[derive(Debug)]
pub struct HintFollower(Charts);

impl HintFollower {
    /// A follower of the hints with this seed and effort.
    pub fn new(seed: u64, effort: u64) -> Self {
        Self(Charts::new(seed, effort))
    }
}

impl Player for HintFollower {
    fn choose(&mut self, view: &View<'_>) -> Option<Move> {
        self.0.course(&view.masked()).moves().first().copied()
    }
}
