//! The saved form of a followed game. The keys are stored format 1.

use std::error::Error;

use serde::{Deserialize, Serialize};

use super::{FollowedGame, Mode};
use crate::notation::move_names;
use crate::rules::{Move, Place, StoredNotes};
use crate::session::playthrough::saved::SavedRules;

/// A followed game as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::session) struct SavedFollowedGame {
    /// What tells it from every other game, in hexadecimal.
    id: String,
    /// When it was saved, in milliseconds since 1970.
    at: u64,
    /// Its name, options and deck.
    #[serde(flatten)]
    rules: SavedRules,
    /// Whether the other table can take moves back.
    undo: bool,
    /// The first position, with the cards that have been named.
    start: StoredNotes,
    /// The moves made, oldest first. The last may wait for the name of a card.
    moves: Vec<String>,
    /// Whether the table is being edited.
    editing: bool,
}

impl SavedFollowedGame {
    /// The stored form of a game, dated `at`.
    pub(in crate::session) fn of(game: &FollowedGame, at: u64) -> Self {
        let moves: Vec<Move> = game.moves.iter().copied().chain(game.pending).collect();
        Self {
            id: format!("{:016x}", game.id),
            at,
            rules: SavedRules::of(game.game()),
            undo: game.can_undo,
            start: StoredNotes::of(&game.notes),
            moves: move_names(game.game().deck(), &moves),
            editing: matches!(game.mode, Mode::Editing(_)),
        }
    }

    /// When it was saved, in milliseconds since 1970.
    pub(in crate::session) fn saved_at(&self) -> u64 {
        self.at
    }

    /// Plays the game again through the rules.
    pub(in crate::session) fn replay(self) -> Result<FollowedGame, Box<dyn Error>> {
        let rules = self.rules.into_game()?;
        let mut game = FollowedGame::of_notes(self.start.read(&rules)?, &[]);
        game.id = u64::from_str_radix(&self.id, 16).map_err(|_| "its id is not hexadecimal")?;
        game.can_undo = self.undo;
        game.mode = Mode::Editing(Place::Pile(0));
        if !self.editing || !self.moves.is_empty() {
            game.play_on()?;
        }
        // A fault is named by its move's place among them.
        for (number, name) in (1..).zip(&self.moves) {
            let mv = Move::parse(rules.deck(), name)?;
            game.play(mv, &[]).map_err(|rejection| format!("move {number}: {rejection}"))?;
        }
        Ok(game)
    }
}
