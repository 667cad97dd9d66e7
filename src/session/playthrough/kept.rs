//! A finished game as its result keeps it. There may be thousands, so it is brief. The keys are stored format 1.

use std::error::Error;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::saved::{SavedRules, position_json};
use super::{Mover, Playthrough};
use crate::cards::DeckFile;
use crate::deals::DealId;
use crate::notation::{move_names, parse_position};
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
            Some(start) => parse_position(&game, &start.to_string())?.into_position(),
            None => deal_name.as_deref().unwrap_or_default().parse::<DealId>()?.deal(&game)?,
        };
        let mut playthrough = Playthrough::new(start);
        // A fault is named by its move's place in the list.
        for (number, name) in (1..).zip(self.moves.split_terminator(SEPARATOR)) {
            let mv = Move::parse(game.deck(), name)?;
            playthrough.play_as(Mover::Player, mv).map_err(|refusal| format!("move {number}: {refusal}"))?;
        }
        let id = u64::from_str_radix(result.id(), 16).map_err(|_| "its id is not hexadecimal")?;
        Ok(Playthrough { id, deal_name, aids: result.aids().clone(), ..playthrough })
    }
}
