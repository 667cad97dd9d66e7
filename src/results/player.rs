//! Choosing one of our players by its name.

use super::SurveyError;
use crate::coach::{Advice, HintFollower};
use crate::players::{BasicPlayer, ExpertPlayer, Player};
use crate::rules::Game;
use crate::text::quoted;

/// The version of the expert and its hints. It goes up in each release in which they play differently, so that
/// the games of two experts are never counted together. Results without a version are of version 1.
const EXPERT_VERSION: u64 = 2;

/// Which player it is. Those that search have their effort.
#[derive(Clone, Copy, Debug)]
enum Kind {
    /// The [`BasicPlayer`].
    Basic,
    /// The [`ExpertPlayer`].
    Expert(u64),
    /// The [`HintFollower`].
    Hints(u64),
}

/// One of our players, with all that decides its moves.
#[derive(Clone, Copy, Debug)]
pub struct PlayerSettings {
    /// Which player it is.
    kind: Kind,
    /// The seed of its guesses at the unseen cards.
    seed: u64,
}

impl PlayerSettings {
    /// The player `basic`, `expert` or `hints`, in any letter case. With no `effort`, it makes its usual one in `game`.
    ///
    /// # Errors
    /// If there is no such player, or if `basic` is given an effort.
    pub fn new(name: &str, game: &Game, seed: u64, effort: Option<u64>) -> Result<Self, SurveyError> {
        let kind = match (name.to_ascii_lowercase().as_str(), effort) {
            ("basic", None) => Kind::Basic,
            ("basic", Some(_)) => {
                return Err(SurveyError("the basic player does not search, and takes no effort".into()));
            }
            ("expert", _) => Kind::Expert(effort.unwrap_or(ExpertPlayer::default_effort(game))),
            ("hints", _) => Kind::Hints(effort.unwrap_or(Advice::DEFAULT_EFFORT)),
            _ => {
                return Err(SurveyError(format!(
                    "{} is not one of our players; these are: basic, expert, hints",
                    quoted(name)
                )));
            }
        };
        Ok(Self { kind, seed })
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self.kind {
            Kind::Basic => "basic",
            Kind::Expert(_) => "expert",
            Kind::Hints(_) => "hints",
        }
    }

    /// A new player, for one game.
    pub fn player(self) -> Box<dyn Player> {
        match self.kind {
            Kind::Basic => Box::new(BasicPlayer::new()),
            Kind::Expert(effort) => Box::new(ExpertPlayer::new().seed(self.seed).effort(effort)),
            Kind::Hints(effort) => Box::new(HintFollower::new(self.seed, effort)),
        }
    }

    /// The settings, as a result has them.
    pub(super) fn to_json(self) -> serde_json::Value {
        match self.kind {
            Kind::Basic => serde_json::json!({ "seed": self.seed }),
            Kind::Expert(effort) | Kind::Hints(effort) => {
                serde_json::json!({ "seed": self.seed, "effort": effort, "version": EXPERT_VERSION })
            }
        }
    }
}
