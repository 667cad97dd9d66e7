//! The solver's verdict on one deal, or how a player did in it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Figures;
use crate::notation::move_names;
use crate::rules::{Move, Position, Refusal, Replay};
use crate::solve::{Goal, Solution, Verdict};

/// The result of a search or of a player's game, as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    /// The verdict of a search.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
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
    ///
    /// # Errors
    /// If the solution's moves cannot be played from `start`.
    pub fn of_search(
        start: &Position,
        solution: &Solution,
        time: Duration,
        with_moves: bool,
    ) -> Result<Self, Refusal> {
        let mut finding = Self::of_verdict(solution.verdict(), solution.nodes(), time);
        let verdict = solution.verdict();
        let has_measure = solution.goal() != Goal::Win;
        if (with_moves || has_measure) && (verdict == Verdict::Winnable || solution.goal() == Goal::Cards) {
            let line = Replay::new(start.clone(), solution.moves())?;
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
        Ok(finding)
    }

    /// A verdict that took so many nodes, with no line.
    pub fn of_verdict(verdict: Verdict, nodes: u64, time: Duration) -> Self {
        Self { verdict: Some(verdict), nodes: Some(nodes), ..Self::timed(time) }
    }

    /// How a player did from `start`. It has the moves if they are asked for, won or not.
    ///
    /// # Errors
    /// If one of the moves is refused.
    pub fn of_game(
        start: &Position,
        moves: &[Move],
        time: Duration,
        with_moves: bool,
    ) -> Result<Self, Refusal> {
        let line = Replay::new(start.clone(), moves)?;
        let figures = Figures::at_end(line.end().cards_home(), line.score().points());
        let mut finding = Self { won: Some(line.end().is_won()), figures, ..Self::timed(time) };
        if with_moves {
            finding.list_moves(moves, &line);
        }
        Ok(finding)
    }

    /// The same game with the `score` that it has when earlier moves are counted too.
    #[must_use]
    pub fn with_score(self, score: i64) -> Self {
        Self { figures: self.figures.with_score(score), ..self }
    }

    /// The solver's verdict. A player's game counts as winnable if it was won, and as lost if not.
    pub fn verdict(&self) -> Verdict {
        match (self.verdict, self.won) {
            (Some(verdict), _) => verdict,
            (None, Some(true)) => Verdict::Winnable,
            (None, _) => Verdict::Lost,
        }
    }

    /// Whether a limit ended its search, so that a longer one might find out more.
    pub fn is_open(&self) -> bool {
        self.verdict() == Verdict::Unknown || self.figures.is_proved() == Some(false)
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
    pub(super) fn fault(&self, has_player: bool) -> Option<&'static str> {
        match (has_player, self.verdict, self.won) {
            _ if self.ms < 0.0 => Some("\"ms\" is negative"),
            (false, Some(_), None) | (true, None, Some(_)) => None,
            _ => Some("it needs either \"verdict\", or \"player\" and \"won\""),
        }
    }

    /// A finding that has nothing but its time yet.
    fn timed(time: Duration) -> Self {
        let ms = time.as_micros() as f64 / 1000.0;
        Self { verdict: None, nodes: None, won: None, ms, figures: Figures::default(), moves: None }
    }

    /// Adds the `moves` of this `line`, and its length.
    fn list_moves(&mut self, moves: &[Move], line: &Replay) {
        self.moves = Some(move_names(line.end().game().deck(), moves));
        self.figures = self.figures.with_length_of(line);
    }
}
