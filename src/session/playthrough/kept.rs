//! A finished game as its result keeps it. There may be thousands, so it is brief. The keys are stored format 1.

use std::error::Error;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::saved::{SavedRules, position_json, position_of_json, replayed};
use super::{Mover, Playthrough};
use crate::cards::DeckFile;
use crate::deals::DealId;
use crate::notation::move_names;
use crate::rules::Move;
use crate::session::game_result::GameResult;

/// What stands between two moves.
const SEPARATOR: &str = ",";

/// What a result needs besides its rules and its deal, for its game to be replayed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::session) struct KeptGame {
    /// The deck, unless that is the standard one.
    #[serde(skip_serializing_if = "Option::is_none")]
    deck: Option<DeckFile>,
    /// The first position in our JSON, unless the deal's number gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Value>,
    /// The moves that stood at the end, between commas.
    moves: String,
}

impl KeptGame {
    /// What is kept of a game.
    pub(in crate::session) fn of(playthrough: &Playthrough) -> Self {
        let moves: Vec<Move> = playthrough.moves().collect();
        Self {
            deck: SavedRules::of(playthrough.game()).into_deck_file(),
            start: playthrough.deal_id().is_none().then(|| position_json(playthrough.position_after(0))),
            moves: move_names(playthrough.game().deck(), &moves).join(SEPARATOR),
        }
    }

    /// Plays the game of this `result` again through the rules.
    pub(in crate::session) fn replay(&self, result: &GameResult) -> Result<Playthrough, Box<dyn Error>> {
        let game = result.saved_rules(self.deck.clone()).into_game()?;
        let deal_name = result.deal_name();
        let start = match &self.start {
            Some(start) => position_of_json(&game, start)?,
            None => deal_name.as_deref().unwrap_or_default().parse::<DealId>()?.deal(&game)?,
        };
        let moves = self.moves.split_terminator(SEPARATOR).map(|name| (Mover::Player, name));
        let playthrough = replayed(result.id(), start, moves)?;
        Ok(Playthrough { deal_name, aids: result.aids().clone(), ..playthrough })
    }
}
