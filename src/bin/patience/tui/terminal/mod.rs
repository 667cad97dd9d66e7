//! All that touches the real terminal, signals and threads. It knows nothing of cards.

mod ansi_writer;
mod events;
mod jobs;
mod screen;

pub use events::{Event, EventQueue};
pub use jobs::JobRunner;
pub use screen::{Screen, send_stop_signal};
