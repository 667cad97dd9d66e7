//! Positions and moves as text.
//!
//! ```
//! use patience::notation::{self, Format};
//! use patience::{DealId, Game};
//!
//! let game: Game = "klondike-3".parse()?;
//! let mut position = DealId::from(1).deal(&game)?;
//! for mv in notation::read_moves(game.deck(), "d, d")? {
//!     position.play(mv)?;
//! }
//! let text = notation::write_position(&position, Format::Text)?;
//! assert_eq!(notation::read_position(&game, text)?.position(), &position);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod board;
mod board_reader;
mod census;
mod digits;
mod draft;
mod error;
pub(crate) mod json;
mod json_text;
mod lines;
pub(crate) mod moves;
mod pysol;
pub(crate) mod read;
mod sigoden;
mod solvitaire;
pub(crate) mod split;
pub(crate) mod write;

use crate::cards::Card;
use crate::list::List;
pub use board::visible_board;
pub use error::NotationError;
pub use moves::{items as move_items, move_names, read_moves};
pub use read::{Loaded, read_position};
pub use split::{DealText, Splitter};
pub use write::{Format, write_deal, write_position};

/// A list's cards, from its end to its head. `None` is a card that is not known.
fn bottom_first<C: Copy + Into<Option<Card>>>(cards: &List<C>) -> impl Iterator<Item = Option<Card>> {
    cards.iter().map(|&card| card.into()).collect::<Vec<_>>().into_iter().rev()
}
