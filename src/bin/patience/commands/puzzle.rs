//! `patience puzzle`: find the better move.

use clap::Args;
use patience::session::Action;

use super::play::{open_table, wait_for_deal};
use crate::args::game::GameArgs;
use crate::failure::Outcome;
use crate::tui::TuiArgs;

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
        open_table(&game, self.tui_args, |session| {
            session.open(&game);
            wait_for_deal(session)?;
            session.act(Action::Puzzle);
            Ok(())
        })
    }
}
