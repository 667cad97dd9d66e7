//! `patience play`: choosing the game to sit down at, and the front end to play it in.

use std::io::{self, IsTerminal};

use clap::Args;
use patience::Game;
use patience::internal::{Archive, Next, Sitting};

use crate::args::game::GameArgs;
use crate::args::position::PositionArgs;
use crate::failure::{Failure, Outcome};
use crate::plain;
use crate::plain::prompt::Prompt;
use crate::system::data_dir;
use crate::system::host::SystemHost;
use crate::tui::{self, LookArgs};

/// The game that was made to be played line by line, and is unless the table is asked for.
const LINE_GAME: &str = "spider-basic";

/// The arguments of `play`.
#[derive(Args)]
pub struct PlayArgs {
    /// The game.
    #[command(flatten)]
    game: GameArgs,
    /// How to play.
    #[command(flatten)]
    look: LookArgs,
    /// Start a new random deal, and do not resume the game in progress
    #[arg(long, conflicts_with = "named")]
    new: bool,
    /// The position.
    #[command(flatten)]
    position: PositionArgs,
}

impl PlayArgs {
    /// Plays the game.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        let is_full_screen = self.look.is_full_screen(game.name() != LINE_GAME)?;
        let mut sitting = sit_down();
        self.choose(&mut sitting, &game)?;
        if is_full_screen { tui::run(sitting, self.look) } else { plain::run(sitting, Prompt::new()?) }
    }

    /// Puts the game that the arguments ask for on the table, or offers it if another is at stake.
    fn choose(&self, sitting: &mut Sitting, game: &Game) -> Outcome {
        self.position.dealing().into_iter().for_each(|dealing| sitting.prefer(dealing));
        if self.position.is_given() || self.position.is_saved() {
            let table = self.position.start(game)?;
            if !(self.position.is_saved() && sitting.carry_on(&table)) {
                sitting.offer(Next::Ready(Box::new(table)));
            }
        } else if self.new || self.position.is_chosen() {
            sitting.offer(Next::Ordered(game.clone(), self.position.order(sitting.settings().dealing())));
        } else {
            sitting.open(game);
        }
        seated(sitting)
    }
}

/// An empty table. Its games are saved and counted only if a person is typing.
pub fn sit_down() -> Sitting {
    Sitting::new(
        SystemHost::new(),
        if io::stdin().is_terminal() { data_dir::archive() } else { Archive::unsaved() },
    )
}

/// Waits for the deal that is being chosen, if one is, and fails if none is found.
pub fn seated(sitting: &mut Sitting) -> Outcome {
    sitting.think_of_wish();
    let reason = || Failure::Other(sitting.notice().map(|(_, reason)| reason.clone()).unwrap_or_default());
    sitting.table().map(drop).ok_or_else(reason)
}
