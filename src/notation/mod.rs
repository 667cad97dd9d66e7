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
//!
//! | To | Use |
//! |---|---|
//! | Read one position | [`read_position`] for a file's bytes, [`parse_position`] for a string |
//! | Read a file of many deals | [`split_deals`] |
//! | Make a position of your own cards | [`PositionBuilder`] |
//! | Write a position | [`write_position`], [`write_deal`], or [`visible_board`] for what a player sees |
//! | Read and write moves | [`read_moves`], [`read_moves_from`], [`move_items`], [`move_names`] |
//! | Read the names of unknown cards | [`read_named_moves`], [`NamedMove`], [`read_cards`] |

// A file is cut into deals (`split`). The reader of a deal's format fills a `draft`, and `check` makes a
// position of it once `card_count` has found each of the game's cards. `reachable` then looks for slips.
mod board_end;
mod board_writer;
mod builder;
mod card_count;
mod check;
mod deal_text;
mod dealt;
mod draft;
mod error;
mod example;
mod foreign;
mod json;
mod json_text;
mod lines;
mod moves;
mod reachable;
mod read;
mod split;
mod splitter;
mod typed;
mod write;

pub use board_writer::visible_board;
pub use builder::PositionBuilder;
pub use deal_text::DealText;
pub use error::NotationError;
pub use example::example_board;
pub(crate) use moves::named_moves;
pub use moves::{
    NamedMove, move_items, move_names, read_cards, read_moves, read_moves_from, read_named_moves,
};
pub use read::{Loaded, parse_position, read_position};
pub use split::split_deals;
pub use write::{Format, write_deal, write_position};
