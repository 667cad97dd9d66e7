//! What a line of moves comes to: its length, its score and its last position.

use super::score::BeforeMove;
use super::{Move, Position, Refusal, Score};

/// A line of moves, played through and measured.
///
/// ```
/// use patience::{DealId, Move, Replay};
///
/// // Eight draws use up the stock, and the ninth `d` turns the waste over.
/// let start = DealId::from(1).deal(&"vegas-3".parse()?)?;
/// let replay = Replay::new(start, &[Move::Deal; 9])?;
/// assert_eq!((replay.length(), replay.score().points()), (8, -52));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    /// The position after the moves.
    end: Position,
    /// How many of the moves count towards the length.
    length: usize,
    /// The score after them.
    score: Score,
}

impl Replay {
    /// Plays `moves` from `start`.
    ///
    /// # Errors
    /// If one of them is refused.
    pub fn new(start: Position, moves: &[Move]) -> Result<Self, Refusal> {
        let mut replay = Self { length: 0, score: Score::at_start(&start), end: start };
        moves.iter().try_for_each(|&mv| replay.play(mv))?;
        Ok(replay)
    }

    /// Plays one more move. The position is changed in place, as a survey replays millions of lines.
    ///
    /// # Errors
    /// If the move is refused, which changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        let counts = !is_free(&self.end, mv);
        let before = BeforeMove::of(&self.end);
        self.end.play(mv)?;
        self.length += usize::from(counts);
        self.score = self.score.after(before, mv, &self.end);
        Ok(())
    }

    /// The position after the moves.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// The line's length, as other solvers count it: each move of cards, each draw and each dealt row.
    /// Turning the waste over is free.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The score after the moves, in a game that began where they begin.
    pub fn score(&self) -> Score {
        self.score
    }
}

/// Whether `mv`, which is legal in `position`, adds nothing to a line's length: it turns the waste over.
fn is_free(position: &Position, mv: Move) -> bool {
    mv == Move::Deal && position.stock().is_empty()
}
