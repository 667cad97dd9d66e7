//! The best that could have been made of a game that is over.

use serde::{Deserialize, Serialize};

use super::playthrough::Playthrough;
use crate::notation::{move_names, named_moves};
use crate::rules::{Move, Replay};
use crate::solve::{Goal, Limits, SolveError, brief_nodes, solve_for};

/// How many times the nodes of a brief search it has. That takes a second or so, and proves most Klondike lines.
const BRIEF_SEARCHES: u64 = 12;

/// What the search from a game's first position found, as JSON carries it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct FoundLine {
    /// Its moves, as they are typed.
    moves: Vec<String>,
    /// What no line can beat.
    bound: Option<usize>,
}

impl FoundLine {
    /// Searches for the best line of a game that is over.
    pub(super) fn search(playthrough: &Playthrough, limits: Limits) -> Result<Self, SolveError> {
        let start = playthrough.position_after(0);
        let solution =
            solve_for(start, goal_of(playthrough), &limits.nodes(BRIEF_SEARCHES * brief_nodes(start)?))?;
        Ok(Self { moves: move_names(playthrough.game().deck(), solution.moves()), bound: solution.bound() })
    }
}

/// What a game that is over could have done better: been shorter if it is won, and else got more cards home.
pub(super) fn goal_of(playthrough: &Playthrough) -> Goal {
    if playthrough.position().is_won() { Goal::Shortest } else { Goal::Cards }
}

/// The best line that is known for the deal of a game that is over. It is the player's own, unless a search with
/// every card known has found a better one.
#[derive(Clone, Debug)]
pub struct BestLine {
    /// The game as it was played.
    playthrough: Playthrough,
    /// What its moves come to.
    played: Replay,
    /// The moves of the best line, from the game's first position.
    moves: Vec<Move>,
    /// What those come to.
    line: Replay,
    /// Whether they are not the player's own.
    is_better: bool,
    /// Whether no line beats them.
    is_proved: bool,
}

impl BestLine {
    /// The better of a game's own moves and those that were `found` for it.
    pub(super) fn new(playthrough: &Playthrough, found: &FoundLine) -> Option<Self> {
        let start = playthrough.position_after(0);
        let own_moves: Vec<Move> = playthrough.moves().collect();
        let played = Replay::new(start.clone(), &own_moves).ok()?;
        let found_moves = named_moves(playthrough.game().deck(), &found.moves);
        let found_line = Replay::new(start.clone(), &found_moves).ok()?;
        let is_won = played.end().is_won();
        let is_better = if is_won {
            found_line.end().is_won() && found_line.length() < played.length()
        } else {
            found_line.end().cards_home() > played.end().cards_home()
        };
        let (moves, line) = if is_better { (found_moves, found_line) } else { (own_moves, played.clone()) };
        let is_proved = found.bound == Some(if is_won { line.length() } else { line.end().cards_home() });
        Some(Self { playthrough: playthrough.clone(), played, moves, line, is_better, is_proved })
    }

    /// [`Goal::Shortest`] after a win, and else [`Goal::Cards`].
    pub fn goal(&self) -> Goal {
        goal_of(&self.playthrough)
    }

    /// The game as it was played.
    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    /// The length, the cards home and the score of the player's own moves.
    pub fn played(&self) -> &Replay {
        &self.played
    }

    /// The moves of the best line, from the game's first position.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Its length, its cards home and its score.
    pub fn line(&self) -> &Replay {
        &self.line
    }

    /// Whether it beats the player's own moves.
    pub fn is_better(&self) -> bool {
        self.is_better
    }

    /// Whether it is proved that no line beats it.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }
}
