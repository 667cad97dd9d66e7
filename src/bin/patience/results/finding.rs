//! The solver's verdict on one deal, or how a player did in it.

use std::time::Duration;

use patience::notation::move_names;
use patience::{Deck, Playout, Solution, Verdict};
use serde::{Deserialize, Serialize};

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
    /// The moves, which nothing reads back.
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    moves: Option<Vec<String>>,
}

impl Finding {
    /// What a search found. Given a `deck` to name them by, it holds the moves of a win.
    pub fn of_search(solution: &Solution, time: Duration, deck: Option<&Deck>) -> Self {
        let verdict = match solution.verdict() {
            Verdict::Winnable => Ending::Winnable,
            Verdict::Lost => Ending::Lost,
            Verdict::Unknown => Ending::Unknown,
        };
        let moves = match (verdict, deck) {
            (Ending::Winnable, Some(deck)) => Some(move_names(deck, solution.moves())),
            _ => None,
        };
        Self {
            verdict: Some(verdict),
            nodes: Some(solution.nodes()),
            won: None,
            ms: milliseconds(time),
            moves,
        }
    }

    /// How a player did. Given a `deck` to name them by, it holds the moves, won or not.
    pub fn of_game(played: &Playout, time: Duration, deck: Option<&Deck>) -> Self {
        let moves = deck.map(|deck| move_names(deck, played.moves()));
        Self { verdict: None, nodes: None, won: Some(played.is_won()), ms: milliseconds(time), moves }
    }

    /// Whether the deal counts as a win, a loss or neither.
    pub fn ending(&self) -> Ending {
        match (self.verdict, self.won) {
            (Some(verdict), _) => verdict,
            (None, Some(true)) => Ending::Winnable,
            (None, _) => Ending::Lost,
        }
    }

    /// How long it took, in milliseconds.
    pub fn ms(&self) -> f64 {
        self.ms
    }

    /// What is wrong with a finding that was read, given whether it is a player's.
    pub fn fault(&self, has_player: bool) -> Option<&'static str> {
        match (has_player, self.verdict, self.won) {
            _ if self.ms < 0.0 => Some("\"ms\" is negative"),
            (false, Some(_), None) | (true, None, Some(_)) => None,
            _ => Some("it needs either \"verdict\", or \"player\" and \"won\""),
        }
    }
}
