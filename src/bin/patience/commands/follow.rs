//! `patience follow`: help with a game that is played on another table.

use std::io::{self, IsTerminal};

use clap::{Arg, Args};
use patience::Game;
use patience::session::{FollowedGame, Session};

use super::play::open_table;
use crate::args::game::GameArgs;
use crate::args::position::{POSITION_HEADING, PositionArgs};
use crate::failure::{Failure, Outcome};
use crate::plain::follow_in_json;
use crate::tui::TuiArgs;

/// The arguments of `follow`.
#[derive(Args)]
#[command(mut_args(with_own_heading))]
pub struct FollowArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// The other table can undo and restart, so the advice may go back
    #[arg(long)]
    undo: bool,
    /// Follow a new deal, and do not resume the game that is being followed
    #[arg(long, conflicts_with = "named")]
    new: bool,
    /// Print each question as one line of JSON, for another program to answer
    #[arg(long, conflicts_with = "table")]
    json: bool,
    /// Which front end to follow it in, and how that is drawn.
    #[command(flatten)]
    tui_args: TuiArgs,
    /// Which deal, file or save the other table has.
    #[command(flatten)]
    position: PositionArgs,
}

impl FollowArgs {
    /// Follows the game, at the full-screen table, line by line or in JSON.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        if self.position.reads_stdin() && !io::stdin().is_terminal() {
            return Err(Failure::input("standard input is for the answers, so give the position in a file"));
        }
        if self.json {
            return follow_in_json(self.followed(&game)?);
        }
        open_table(&game, self.tui_args, |session| self.start(session, &game))
    }

    /// Resumes the followed game, or else starts the one that the arguments ask for.
    fn start(&self, session: &mut Session, game: &Game) -> Outcome {
        let is_new = self.new || self.position.names_a_start() || self.position.is_given();
        if is_new || !session.resume_following(game) {
            session.start_following(self.followed(game)?);
        } else if self.undo {
            session.change_followed(|followed| {
                followed.set_can_undo(true);
                Ok(())
            });
        }
        Ok(())
    }

    /// The game that the arguments describe.
    fn followed(&self, game: &Game) -> Outcome<FollowedGame> {
        let mut followed = match (self.position.names_a_start(), self.position.is_given()) {
            (true, _) => FollowedGame::of(&self.position.start(game)?),
            (false, true) => {
                return Err(Failure::input("--after needs a position to start from, such as --file"));
            }
            (false, false) => FollowedGame::new(game),
        };
        followed.set_can_undo(self.undo);
        Ok(followed)
    }
}

/// The same argument, under a heading that says what `follow` does without a position.
fn with_own_heading(arg: Arg) -> Arg {
    if arg.get_help_heading() == Some(POSITION_HEADING) {
        return arg.help_heading("Position (by default it asks for the face-up cards)");
    }
    arg
}
