//! The line-by-line front end: a board, a prompt, and a line of commands a turn.

mod game;
mod help;
mod keyboard;
mod lessons;
mod menu;
mod prompt;

pub use game::run;
pub use menu::choose_game;
pub use prompt::Prompt;
