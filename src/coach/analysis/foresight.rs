//! Whether a player could have known better than to make one move.

use serde::{Deserialize, Serialize};

use super::judge::Thinking;
use super::stretch::Stretch;

/// What a move was worth by the cards that could be seen, whatever it came to with all of them known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Foresight {
    /// It was the hint.
    Best,
    /// It was not the hint, but no mistake either.
    Sound,
    /// The [analysis](super::Analysis) calls it a mistake.
    Mistake,
}

impl Foresight {
    /// That of the move with this `number`, from 1, in the game of these `stretches`, if it has such a move.
    pub(crate) fn of(stretches: &[Stretch], number: usize, thinking: Thinking) -> Option<Self> {
        let stretch = stretches.iter().rfind(|stretch| stretch.first() < number)?;
        let index = number - 1 - stretch.first();
        let played = stretch.moves().get(index)?;
        Some(if thinking.hint(stretch.before(index)).first() == Some(played) {
            Self::Best
        } else if stretch.judge(thinking).slips().iter().any(|(at, _)| *at == index) {
            Self::Mistake
        } else {
            Self::Sound
        })
    }
}
