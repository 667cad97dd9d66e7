//! The line-by-line front end: a board, a prompt, and a line of commands a turn.

mod answers;
mod game;
mod help;
mod json;
mod keyboard;
mod lessons;
mod menu;
mod prompt;

pub use game::run;
pub use json::follow_in_json;
pub use menu::choose_game;
pub use prompt::Prompt;
