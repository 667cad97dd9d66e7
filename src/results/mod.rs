//! The lines of a survey: one line of JSON for each deal, which `patience summary` sums up and compares.
//!
//! A [`Record`] has an [`Experiment`], which says what is measured, an [`Origin`], which names the deal, and a
//! [`Finding`]. People keep these lines, so every release reads every earlier format.
//!
//! ```
//! use std::time::Instant;
//!
//! use patience::results::{Experiment, Finding, Origin, Record};
//! use patience::{BasicPlayer, DealId, Game, play_out};
//!
//! let game: Game = "klondike-1".parse()?;
//! let experiment = Experiment::with_own_player(&game, "mine");
//! let deal = DealId::from(1);
//! let start = deal.deal(&game)?;
//! let began = Instant::now();
//! let played = play_out(&mut BasicPlayer::new(), start.clone())?;
//! let finding = Finding::of_game(&start, played.moves(), began.elapsed(), false)?;
//!
//! let line = Record::new(&experiment, Origin::numbered(deal), finding).to_string();
//! assert!(Record::parse(&line)?.experiment().has_player());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod experiment;
mod figures;
mod finding;
mod origin;
mod player;
mod record;

pub use error::SurveyError;
pub use experiment::Experiment;
pub use figures::Figures;
pub use finding::Finding;
pub use origin::{DealKey, Origin};
pub use player::PlayerSettings;
pub use record::Record;

/// The one byte of a file of results that a survey locks while it writes there. It is far past the end of any file,
/// as Windows lets nobody else read what is locked.
pub const LOCKED_BYTE: usize = usize::MAX / 2 - 1;
