//! The list of finished games.

use patience::session::{PastGame, Session};
use patience::wording;

use super::row::Row;

/// The key of each game, and so the most that are listed. The other letters open panels.
const KEYS: &str = "123456789abcdefghij";

/// The latest finished games, as they were when the panel opened.
#[derive(Debug)]
pub struct History(Vec<PastGame>);

impl History {
    /// Reads them from the session's archive.
    pub fn load(session: &mut Session) -> Self {
        Self(session.archive_mut().past_games(None, 0, KEYS.len()))
    }

    /// The game of a choice.
    pub fn game_at(&self, choice: usize) -> Option<&PastGame> {
        self.0.get(choice)
    }

    /// Its rows.
    pub fn rows(&self) -> Vec<Row> {
        if self.0.is_empty() {
            return vec![Row::Text("No game has ended yet.".to_owned())];
        }
        let row = |(key, past): (char, &PastGame)| Row::Choice {
            key,
            name: String::new(),
            detail: format!("{}: {}", past.title(), wording::past_game(past)),
        };
        KEYS.chars().zip(&self.0).map(row).collect()
    }
}
