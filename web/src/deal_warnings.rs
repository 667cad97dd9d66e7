//! The warnings about a position or a link that the player has pasted.

use patience::Position;
use patience::session::{Playthrough, Session};

/// Where pasted text disagrees with the game that it was to start.
pub struct DealWarnings {
    /// That game's first position. The player may decline to start it, or leave it for another.
    start: Position,
    /// The warnings, in the library's words.
    sentences: Vec<String>,
}

impl DealWarnings {
    /// These warnings about a game that is about to start.
    pub fn new(playthrough: &Playthrough, sentences: &[String]) -> Self {
        Self { start: playthrough.position().clone(), sentences: sentences.to_vec() }
    }

    /// The warnings if their game is the one on the table, and none otherwise.
    pub fn on_show(&self, session: &Session) -> &[String] {
        let start = match session.followed() {
            Some(followed) => followed.position(),
            None => session.playthrough().map(|playthrough| playthrough.position_after(0)),
        };
        if start == Some(&self.start) { &self.sentences } else { &[] }
    }
}
