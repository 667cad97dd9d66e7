//! `patience` alone: ask which game, and start it.

use super::play::{new_session, wait_for_deal};
use crate::failure::Outcome;
use crate::plain::{self, Prompt};
use crate::tui::{self, TuiArgs};

/// Opens the full-screen table at its menu, or lists the games and plays the chosen one line by line.
pub fn run(tui_args: TuiArgs) -> Outcome {
    let mut session = new_session();
    if tui_args.is_full_screen(true)? {
        return tui::run(session, tui_args);
    }
    let mut prompt = Prompt::new()?;
    if !plain::choose_game(&mut session, &mut prompt)? {
        return Ok(());
    }
    wait_for_deal(&mut session)?;
    plain::run(session, prompt)
}
