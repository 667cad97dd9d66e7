//! What a survey does with one deal: lay it out, solve or play it, and write its line.

use std::sync::{Arc, Once};
use std::time::Instant;

use clap::Args;
use patience::{Game, Position};

use super::deals::Deal;
use super::window::Line;
use crate::args::player::{PlayerName, PlayerSettings, ThinkingArgs};
use crate::args::search::SearchArgs;
use crate::failure::{Outcome, tell};
use crate::results::{Experiment, Finding, Origin, Record};
use crate::system::output::write_json;

/// The arguments that say what to do with each deal.
#[derive(Args, Clone, Copy)]
#[command(mut_arg("player_seed", |arg| arg.requires("player")))]
#[command(mut_arg("effort", |arg| arg.requires("player")))]
pub struct WorkArgs {
    /// Put the moves in each result
    #[arg(long)]
    moves: bool,
    /// Let this player play each deal, in place of the solver
    #[arg(long, value_enum, ignore_case = true)]
    player: Option<PlayerName>,
    /// How the expert thinks.
    #[command(flatten)]
    thinking: ThinkingArgs,
}

/// All that a thread needs to turn deals into lines.
#[derive(Clone)]
pub struct Work {
    /// The game.
    game: Game,
    /// Whether a line lists the moves.
    with_moves: bool,
    /// Who plays, unless the solver decides.
    seat: Option<PlayerSettings>,
    /// The limits of a search.
    search: SearchArgs,
    /// What each line says of the game and the player.
    experiment: Experiment,
    /// Lets through the first warning about a file, as the rest would repeat it.
    warned: Arc<Once>,
}

impl Work {
    /// The work that the arguments describe.
    pub fn new(game: Game, args: WorkArgs, search: SearchArgs) -> Outcome<Self> {
        let seat = args.player.map(|name| args.thinking.settings(name, &game)).transpose()?;
        let experiment =
            seat.map_or_else(|| Experiment::solving(&game), |seat| Experiment::playing(&game, seat));
        Ok(Self { game, with_moves: args.moves, seat, search, experiment, warned: Arc::new(Once::new()) })
    }

    /// A copy with a game of its own. Every position counts a reference to its game, and threads that
    /// shared that count would slow one another.
    pub fn unshared(&self) -> Outcome<Self> {
        Ok(Self { game: self.game.with_deck(self.game.deck().clone())?, ..self.clone() })
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What each line says of the game and the player.
    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// What the line for `deal` says of it.
    pub fn origin(&self, deal: &Deal) -> Outcome<Origin> {
        match deal {
            Deal::Numbered(number) => Ok(Origin::numbered(*number)),
            Deal::InFile(_) => Ok(self.lay_out(deal)?.1),
        }
    }

    /// Solves or plays `deal`, and writes its line.
    pub fn line(&self, deal: &Deal) -> Outcome<Line> {
        let (position, origin) = self.lay_out(deal)?;
        let finding = self.examine(position).map_err(|failure| failure.at(deal.place()))?;
        let (ending, mut text) = (finding.ending(), Vec::new());
        write_json(&mut text, &Record::new(&self.experiment, origin, finding))?;
        Ok(Line::new(text, ending))
    }

    /// The position of `deal`, and what its line says of it.
    fn lay_out(&self, deal: &Deal) -> Outcome<(Position, Origin)> {
        let deal = match deal {
            Deal::Numbered(number) => return Ok((number.deal(&self.game)?, Origin::numbered(*number))),
            Deal::InFile(deal) => deal,
        };
        let loaded = deal.read(&self.game)?;
        if let Some(warning) = loaded.warnings().first() {
            self.warned.call_once(|| tell(format_args!("warning: {}: {warning}", deal.place())));
        }
        let origin = Origin::in_file(&loaded, deal.index());
        Ok((loaded.into_position(), origin))
    }

    /// Lets the player or the solver at `position`.
    fn examine(&self, position: Position) -> Outcome<Finding> {
        let deck = self.with_moves.then(|| self.game.deck());
        let Some(seat) = self.seat else {
            let (solution, time) = self.search.solve(&position)?;
            return Ok(Finding::of_search(&solution, time, deck));
        };
        let began = Instant::now();
        let played = seat.play(position)?;
        Ok(Finding::of_game(&played, began.elapsed(), deck))
    }
}
