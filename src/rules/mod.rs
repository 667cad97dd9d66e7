//! The plain, general statement of Spider and Klondike.

mod game;
mod klondike;
mod layout;
mod moves;
mod position;
mod refusal;
mod rule_set;
mod score;
mod spider;
mod view;

pub use game::{Game, GameError};
pub(crate) use klondike::{builds_on, foundation_for, last_started};
pub(crate) use layout::Layout;
pub use moves::Move;
pub use position::{Foundation, Position};
pub use refusal::Refusal;
pub use rule_set::Family;
pub(crate) use rule_set::{KlondikeRules, RuleSet, SpiderRules};
pub use score::Score;
pub use view::View;
