//! The plain, general statement of Spider and Klondike.

mod details;
mod effect;
mod foundation;
mod game;
mod klondike;
mod layout;
mod moves;
mod notes;
mod place;
mod position;
mod refusal;
mod replay;
mod rule_set;
mod score;
mod spider;
mod spot;
mod title;
mod unknown;
mod view;

pub use details::{MoveDetails, MoveKind};
pub use effect::MoveEffect;
pub use foundation::Foundation;
pub use game::{Game, GameError};
pub(crate) use klondike::builds_on;
pub(crate) use layout::Layout;
pub use moves::Move;
pub(crate) use notes::{Notes, StoredNotes};
pub use place::Place;
pub use position::Position;
pub use refusal::{Refusal, RefusalReason};
pub use replay::Replay;
pub use rule_set::Family;
pub(crate) use rule_set::{KlondikeRules, RuleSet, SpiderRules};
pub use score::Score;
pub(crate) use spot::Spot;
pub use view::View;
