//! A game in progress, its coach and what is kept of it. It knows no screen, file or clock.
//!
//! A front end holds a [`Sitting`], hands it [`Action`]s, has its [`Question`]s answered on another thread,
//! and draws what it finds there.

mod aids;
mod archive;
mod automatic;
mod dealer;
mod faces;
mod help;
mod insight;
mod places;
mod play;
mod question;
mod record;
mod review;
mod rules;
mod saved;
mod settings;
mod shelf;
mod sitting;
mod spelling;
mod stats;
mod stored;
mod words;

pub use aids::Aid;
pub use archive::Archive;
pub use dealer::{Date, Dealing, Order};
pub use faces::{pips, suit_ink};
pub use help::{FIRST_GAME, moves_in_brief, rules_in_brief};
pub use places::{Grip, Place, ends_of, fanned};
pub use play::Table;
pub use question::{Answer, Question};
pub use review::Review;
pub use rules::{game_in_words, game_of_key, rules_key};
pub use settings::{Settings, Speed, Theme, choice_name, next_choice};
pub use shelf::{MemoryShelf, Shelf};
pub use sitting::{Action, Host, Next, Notice, Sitting, Tone};
pub use spelling::Spelling;
pub use stats::{Sheet, Stats};
pub use stored::MAX_STORED_BYTES;
pub use words::{clock_face, move_in_words, with_card_names};
