//! `patience play`: choosing the game, and the front end to play it in.

use std::io::{self, IsTerminal};
use std::thread;

use clap::Args;
use patience::Game;
use patience::session::{Archive, FollowedGame, Notice, Session};

use crate::args::game::GameArgs;
use crate::args::position::PositionArgs;
use crate::failure::{Failure, Outcome};
use crate::plain::{self, Prompt};
use crate::system::data_dir;
use crate::system::host::SystemHost;
use crate::tui::{self, TuiArgs};

/// The game that was made to be played line by line, and is unless the table is asked for.
const LINE_GAME: &str = "spider-basic";

/// The arguments of `play`.
#[derive(Args)]
pub struct PlayArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// Which front end to play in, and how it is drawn.
    #[command(flatten)]
    tui_args: TuiArgs,
    /// Start a new random deal, and do not resume the game in progress
    #[arg(long, conflicts_with = "named")]
    new: bool,
    /// Which deal, file or save to start from.
    #[command(flatten)]
    position: PositionArgs,
}

impl PlayArgs {
    /// Plays the game, at the full-screen table or line by line.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        open_table(&game, self.tui_args, |session| self.start_game(session, &game))
    }

    /// Starts or resumes the game that the arguments ask for. The front end asks for any confirmation.
    fn start_game(&self, session: &mut Session, game: &Game) -> Outcome {
        if let Some(kind) = self.position.deal_kind() {
            session.prefer_deals(kind);
        }
        if self.position.is_past() {
            let past = self.position.start(game)?;
            session.open(game);
            wait_for_deal(session)?;
            session.go_over(past);
            return Ok(());
        }
        if self.position.is_given() || self.position.is_saved() {
            let playthrough = self.position.start(game)?;
            let is_resumed = self.position.is_saved() && session.resume_played_on(&playthrough);
            // A person is asked for each unknown card as it shows.
            let is_for_asking =
                io::stdin().is_terminal() && playthrough.position().deduced().has_unknown_cards();
            match (is_resumed, is_for_asking) {
                (true, _) => {}
                (false, true) => session.start_following(FollowedGame::of(&playthrough)),
                (false, false) => session.start(playthrough),
            }
        } else if self.new || self.position.is_chosen() {
            session.start_requested(game, self.position.deal_request(session.settings().deal_kind()));
        } else {
            session.open(game);
        }
        wait_for_deal(session)
    }
}

/// Has `start` put `game` in a new session, and runs that at the full-screen table or line by line.
pub fn open_table(game: &Game, tui_args: TuiArgs, start: impl FnOnce(&mut Session) -> Outcome) -> Outcome {
    let is_full_screen = tui_args.is_full_screen(game.name() != LINE_GAME)?;
    let mut session = new_session();
    start(&mut session)?;
    if is_full_screen { tui::run(session, tui_args) } else { plain::run(session, Prompt::new()?) }
}

/// A session with no game yet. Its games are saved and counted only if a person is typing.
pub fn new_session() -> Session {
    if !io::stdin().is_terminal() {
        return Session::new(SystemHost::new(), Archive::unsaved());
    }
    // Tidying up can wait for another day if there is no thread for it.
    let _ = thread::Builder::new().spawn(data_dir::sweep);
    let mut session = Session::new(SystemHost::new(), data_dir::archive());
    session.defer_counts();
    session
}

/// Waits for the deal that is being chosen, if one is, and fails if none is found.
pub fn wait_for_deal(session: &mut Session) -> Outcome {
    session.run_awaited_job();
    match session.notice() {
        Some(Notice::Rejected(rejection)) if session.playthrough().is_none() => {
            Err(Failure::Other(rejection.to_string()))
        }
        _ => Ok(()),
    }
}
