//! `patience puzzle`: find the better move.

use clap::Args;
use patience::session::Action;

use super::play::{LINE_GAME, new_session, wait_for_deal};
use crate::args::game::GameArgs;
use crate::failure::Outcome;
use crate::plain::{self, Prompt};
use crate::tui::{self, TuiArgs};

/// The arguments of `puzzle`.
#[derive(Args)]
pub struct PuzzleArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// Which front end to solve it in, and how that is drawn.
    #[command(flatten)]
    tui_args: TuiArgs,
}

impl PuzzleArgs {
    /// Opens the game, with a puzzle in front of it.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        let is_full_screen = self.tui_args.is_full_screen(game.name() != LINE_GAME)?;
        let mut session = new_session();
        session.open(&game);
        wait_for_deal(&mut session)?;
        session.act(Action::Puzzle);
        if is_full_screen { tui::run(session, self.tui_args) } else { plain::run(session, Prompt::new()?) }
    }
}
