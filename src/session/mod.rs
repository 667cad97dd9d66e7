//! Games in progress: all that a front end needs besides drawing and input.
//!
//! A [`Session`] is one player's time with the program. It holds the game on the table (a [`Playthrough`]),
//! its clock, the cards in the player's hand, what the [coach](crate::coach) has found, and an [`Archive`] of
//! saves, results and settings. It knows no screen, file or clock: it is handed a [`Host`] and a [`Storage`].
//!
//! A front end puts a game on the table with [`Session::open`] or [`Session::start`], and then repeats four steps:
//!
//! 1. **Act.** Hand the session a move or an [`Action`]. If other copies of the program may share the storage, call
//!    [`Session::sync`] first.
//! 2. **Play on.** Some moves follow by themselves. Make them all with [`Session::finish_autoplay`], or one at a time
//!    with [`Session::autoplay_step`].
//! 3. **Search.** Call [`Session::run_jobs`]. Or, to stay responsive, run [`Session::job`] on another thread and
//!    hand its result to [`Session::finish_job`].
//! 4. **Show.** Draw the view, and the sentences of [`wording`](crate::wording), with [`Archive::take_warnings`]. If
//!    there is a [`Session::confirmation`], a new game waits for [`Action::Accept`].
//!
//! A *lesson* takes the place of the game for a while: a [`PostMortem`], or an [`Attempt`] at a puzzle. So does a
//! [`FollowedGame`], which is played on another table.
//!
//! Before the program ends, [`Session::close`] saves the time since the last move, and tries once more whatever
//! could not be written.
//!
//! ```
//! use patience::session::{Action, Archive, Host, MemoryStorage, Notice, Playthrough, Session};
//! use patience::{DealId, Move};
//!
//! struct FixedHost;
//!
//! impl Host for FixedHost {
//!     fn unix_ms(&self) -> u64 { 0 }
//!     fn monotonic_ms(&self) -> u64 { 0 }
//!     fn random(&self) -> u32 { 7 }
//! }
//!
//! let mut session = Session::new(FixedHost, Archive::new(MemoryStorage::default()));
//! session.start(Playthrough::dealt(&"klondike-3".parse()?, DealId::from(2))?);
//!
//! let effect = session.play(Move::Deal)?;
//! assert_eq!(effect.turned_up().len(), 3);
//!
//! session.act(Action::Undo);
//! session.act(Action::Hint);
//! session.run_jobs();
//! assert!(matches!(session.notice(), Some(Notice::Hint(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `examples/tiny_front_end.rs` is a whole front end.

mod action;
mod aid;
mod archive;
mod best_line;
mod controller;
mod count;
mod findings;
mod followed;
mod game_result;
mod guide;
mod host;
mod job;
mod lesson;
mod names;
mod notice;
mod obvious_moves;
mod page_link;
mod past_game;
mod playthrough;
mod rules_key;
mod selection;
mod settings;
mod spotlight;
mod stats;
mod storage;
mod stored_analysis;
mod typed_deal;

pub use action::Action;
pub use archive::{Archive, BackupError, Imported, MAX_BACKUP_BYTES, Omission};
pub use best_line::BestLine;
pub use controller::Session;
pub use count::{Count, CountResult};
pub use followed::{Directions, FollowedGame, Instruction, Question};
pub use host::Host;
pub use job::{Job, JobId, JobResult, MalformedJob};
pub use lesson::{Attempt, AttemptState, PostMortem, Walkthrough};
pub use notice::{Confirmation, Notice, Rejection, Waiting};
pub use page_link::PageLink;
pub use past_game::PastGame;
pub use playthrough::Playthrough;
pub(crate) use rules_key::{game_label, title_with_deck};
pub use rules_key::{game_of_key, rules_key};
pub use selection::Selection;
pub use settings::{FIRST_GAME, Settings, Speed, Theme};
pub use spotlight::Spotlight;
pub use stats::{RuleStats, Stats, Tally};
pub use storage::{Fault, Loss, MAX_STORED_BYTES, MemoryStorage, Storage, Warning};
pub use typed_deal::TypedDeal;
