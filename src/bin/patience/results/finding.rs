//! The solver's verdict on one deal, or how a player did in it.

use std::time::Duration;

use patience::notation::move_names;
use patience::session::Playthrough;
use patience::{Goal, Move, Position, Replay, Solution, Verdict};
use serde::{Deserialize, Serialize};

use super::Figures;
use crate::failure::{Failure, Outcome};
use crate::system::output::milliseconds;

/// Whether a deal counts as a win, a loss or neither. A player's games are never unknown.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It can be won, or the player won it.
    Winnable,
    /// It cannot be won, or the player did not win it.
    Lost,
    /// A limit ended the search.
    Unknown,
}

/// The result of a search or of a player's game, as JSON.
#[derive(Serialize, Deserialize)]
pub struct Finding {
    /// The verdict of a search.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Ending>,
    /// How many nodes a search visited.
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<u64>,
    /// Whether a player won.
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<bool>,
    /// How long the search or the game took, in milliseconds.
    ms: f64,
    /// What the moves come to.
    #[serde(flatten)]
    figures: Figures,
    /// The moves, which nothing reads back.
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    moves: Option<Vec<String>>,
}

impl Finding {
    /// What a search of `start` found. A line has its moves if they are asked for, and its figures also if the goal
    /// has a measure.
    pub fn of_search(start: &Position, solution: &Solution, time: Duration, with_moves: bool) -> Self {
        let mut finding = Self::of_verdict(solution.verdict(), solution.nodes(), time);
        let verdict = finding.ending();
        let has_measure = solution.goal() != Goal::Win;
        if (with_moves || has_measure) && (verdict == Ending::Winnable || solution.goal() == Goal::Cards) {
            let line = replay(start, solution.moves());
            if has_measure {
                finding.figures =
                    Figures::at_end(line.end().cards_home(), line.score().points()).with_length_of(&line);
            }
            if with_moves {
                finding.list_moves(solution.moves(), &line);
            }
        }
        if has_measure {
            finding.figures = finding.figures.with_proof(solution);
        }
        finding
    }

    /// A verdict that took so many nodes, with no line.
    pub fn of_verdict(verdict: Verdict, nodes: u64, time: Duration) -> Self {
        let ending = match verdict {
            Verdict::Winnable => Ending::Winnable,
            Verdict::Lost => Ending::Lost,
            Verdict::Unknown => Ending::Unknown,
        };
        Self { verdict: Some(ending), nodes: Some(nodes), ..Self::timed(time) }
    }

    /// How a player did from `start`. It has the moves if they are asked for, won or not.
    pub fn of_game(start: &Position, moves: &[Move], time: Duration, with_moves: bool) -> Self {
        let line = replay(start, moves);
        let figures = Figures::at_end(line.end().cards_home(), line.score().points());
        let mut finding = Self { won: Some(line.end().is_won()), figures, ..Self::timed(time) };
        if with_moves {
            finding.list_moves(moves, &line);
        }
        finding
    }

    /// The same game with the `score` that it has when earlier moves are counted too.
    pub fn with_score(self, score: i64) -> Self {
        Self { figures: self.figures.with_score(score), ..self }
    }

    /// Whether the deal counts as a win, a loss or neither.
    pub fn ending(&self) -> Ending {
        match (self.verdict, self.won) {
            (Some(verdict), _) => verdict,
            (None, Some(true)) => Ending::Winnable,
            (None, _) => Ending::Lost,
        }
    }

    /// Whether a limit ended its search, so that a longer one might find out more.
    pub fn is_open(&self) -> bool {
        self.ending() == Ending::Unknown || self.figures.is_proved() == Some(false)
    }

    /// How long it took, in milliseconds.
    pub fn ms(&self) -> f64 {
        self.ms
    }

    /// What the moves come to.
    pub fn figures(&self) -> Figures {
        self.figures
    }

    /// What is wrong with a finding that was read, given whether it is a player's.
    pub fn fault(&self, has_player: bool) -> Option<&'static str> {
        match (has_player, self.verdict, self.won) {
            _ if self.ms < 0.0 => Some("\"ms\" is negative"),
            (false, Some(_), None) | (true, None, Some(_)) => None,
            _ => Some("it needs either \"verdict\", or \"player\" and \"won\""),
        }
    }

    /// A finding that has nothing but its time yet.
    fn timed(time: Duration) -> Self {
        let ms = milliseconds(time);
        Self { verdict: None, nodes: None, won: None, ms, figures: Figures::default(), moves: None }
    }

    /// Adds the `moves` of this `line`, and its length.
    fn list_moves(&mut self, moves: &[Move], line: &Replay) {
        self.moves = Some(move_names(line.end().game().deck(), moves));
        self.figures = self.figures.with_length_of(line);
    }
}

/// Measures a line that a search or a player has made from `start`.
fn replay(start: &Position, moves: &[Move]) -> Replay {
    Replay::new(start.clone(), moves).expect("the rules have allowed these moves once already")
}

/// The score of `playthrough` after these further `moves`, which counts the moves that it began with.
pub fn final_score(mut playthrough: Playthrough, moves: &[Move]) -> Outcome<i64> {
    let played = moves.iter().try_for_each(|&mv| playthrough.play(mv).map(drop));
    played.map_err(|refusal| Failure::Other(refusal.to_string()))?;
    Ok(playthrough.score())
}
