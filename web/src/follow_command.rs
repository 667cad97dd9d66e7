//! The commands that only a game on another table takes. Each is the [`FollowedGame`] method of the same name.

use patience::notation::read_cards;
use patience::session::{FollowedGame, Rejection};
use serde::Deserialize;
use ts_rs::TS;

/// Something that the player tells a followed game.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FollowCommand {
    /// Answers its question with the card that has this code: `7H`.
    Name(String),
    /// Types one key of a card's name.
    TypeLetter(char),
    /// Drops what has been typed of one.
    ClearTyped,
    /// Starts to correct a card.
    Correct,
    /// Starts to copy a game in progress.
    Edit,
    /// Counts one more face-down card or pass at the place that is being edited, or with `false` one fewer.
    ChangeCount(bool),
    /// Ends editing, or gives up a correction.
    PlayOn,
    /// Says whether the other table can take moves back.
    SetCanUndo(bool),
}

impl FollowCommand {
    /// Carries the command out.
    pub fn apply(self, followed: &mut FollowedGame) -> Result<(), Rejection> {
        match self {
            Self::Name(code) => {
                let cards = read_cards(followed.game().deck(), &code).map_err(|_| Rejection::NoSuchCard)?;
                followed.name(&cards)?;
            }
            Self::TypeLetter(letter) => followed.type_letter(letter)?,
            Self::ClearTyped => _ = followed.clear_typed(),
            Self::Correct => followed.correct()?,
            Self::Edit => followed.edit()?,
            Self::ChangeCount(is_more) => followed.change_count(is_more)?,
            Self::PlayOn => followed.play_on()?,
            Self::SetCanUndo(can_undo) => followed.set_can_undo(can_undo),
        }
        Ok(())
    }
}
