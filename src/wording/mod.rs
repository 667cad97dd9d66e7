//! Every sentence that a player reads, made from the values of the [rules](crate::Refusal), the
//! [coach](crate::coach) and the [session](crate::session). A front end in another language replaces this module.
//!
//! Sentences write cards as the text board does, as in `H_8`. [`with_card_names`] rewrites them for a screen.
//! Their exact words may change between releases.
//!
//! Pass each value with the game or the deck that it came from. Like [`Deck`](crate::Deck)'s own methods, these
//! functions panic on a card that the deck does not have.
//!
//! ```
//! use patience::coach::Advice;
//! use patience::wording::{self, MoveStyle};
//! use patience::{DealId, Game};
//!
//! let game: Game = "spider-2".parse()?;
//! let position = DealId::from(1).deal(&game)?;
//! let advice = Advice::new(&position.view());
//! println!("{}", wording::hint(&position.view(), &advice, MoveStyle::Words));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyses;
mod best_lines;
mod cards;
mod chances;
mod contrast;
mod errors;
mod following;
mod game;
mod graph;
mod help;
pub(crate) mod hints;
mod hints_in_words;
mod lessons;
mod messages;
mod moves;
mod refusal;
mod refusals_in_words;
mod reviews;
mod stats;
mod stock;
mod ways;

pub use analyses::{analysis, luck_and_skill, mistake, mistake_count};
pub use best_lines::best_line;
pub use cards::with_card_names;
pub use chances::{chance, money, other_plans};
pub use contrast::{mistake_reason, why_not_next_best};
pub use errors::imported;
pub use following::{aim, followed_summary, following};
pub use game::{clock_face, deal_title, figures, game_name, heading, summary, title, victory};
pub use graph::{TextGraph, labelled_graph};
pub use help::{game_in_brief, how_to_play, moves_in_brief, rules_in_brief};
pub use hints::{hint, hint_reason};
pub use lessons::{moment, past_game, progress, puzzle, second_part};
pub use messages::{Message, Tone, better_plan, confirmation, dead_end, messages, notice, standing_verdict};
pub use moves::{MoveStyle, holding, move_in_words};
pub use reviews::{hindsight, review};
pub use stats::{StatsTable, stats_lines, stats_tables};
pub use stock::seen_stock;
pub use ways::ways;
