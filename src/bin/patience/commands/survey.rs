//! `patience survey`: its arguments. The work is done in [`crate::survey`].

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use patience::DealRange;

use crate::args::game::GameArgs;
use crate::args::goal::GoalName;
use crate::args::player::{PlayerName, ThinkingArgs};
use crate::args::search::SearchArgs;
use crate::failure::{Failure, Outcome};
use crate::survey::{self, DealSelection, Shard, SurveyJob};
use crate::system::input::{is_stdin, name_of};

/// The arguments of `survey`.
#[derive(Args)]
pub struct SurveyArgs {
    /// Which game to survey, under which rules and on which deck.
    #[command(flatten)]
    game: GameArgs,
    /// Write the results here; run again, the survey carries on where it stopped
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to do with each deal.
    #[command(flatten)]
    job: JobArgs,
    /// Which deals to take.
    #[command(flatten)]
    deals: DealsArgs,
    /// The limits for each deal, and the number of threads.
    #[command(flatten)]
    search: SearchArgs,
}

/// The arguments that say what to do with each deal.
#[derive(Args)]
#[command(mut_arg("player_seed", |arg| arg.requires("player")))]
#[command(mut_arg("effort", |arg| arg.requires("player")))]
struct JobArgs {
    /// Put the moves in each result
    #[arg(long)]
    moves: bool,
    /// What the solver looks for
    #[arg(long, value_enum, ignore_case = true, default_value_t, conflicts_with = "player")]
    goal: GoalName,
    /// Let this player play each deal, in place of the solver
    #[arg(long, value_enum, ignore_case = true)]
    player: Option<PlayerName>,
    /// The player's seed and effort.
    #[command(flatten)]
    thinking: ThinkingArgs,
}

/// The arguments that choose the deals.
#[derive(Args)]
#[command(next_help_heading = "Deals")]
#[command(group(ArgGroup::new("source").args(["deals", "file", "retry"]).required(true).multiple(true)))]
struct DealsArgs {
    /// These numbered deals, both ends included
    #[arg(long, value_name = "[SCHEME:]A..B", conflicts_with = "file")]
    deals: Option<String>,
    /// The positions in this file, or - for standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// Only every Nth deal, starting with the Kth
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    shard: Shard,
    /// Only the deals that this earlier survey left unknown or unproved
    #[arg(long, value_name = "FILE", conflicts_with = "player")]
    retry: Option<PathBuf>,
}

impl SurveyArgs {
    /// Checks the arguments, and runs the survey.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        let player = match self.job.player {
            Some(name) => Some(self.job.thinking.settings(name, &game)?),
            None => None,
        };
        let job =
            SurveyJob::new(game, player, self.job.goal.into(), self.search.on_one_thread(), self.job.moves);
        let selection = self.deals.selection()?;
        survey::run(&job, &selection, self.output()?, self.search.jobs())
    }

    /// The file to write, unless it is standard output. It must not be one that the survey reads.
    fn output(&self) -> Outcome<Option<&Path>> {
        let Some(path) = self.output.as_deref().filter(|path| !is_stdin(path)) else { return Ok(None) };
        if let Ok(real) = path.canonicalize()
            && real.is_file()
            && self.deals.inputs().any(|input| input.canonicalize().is_ok_and(|input| input == real))
        {
            return Err(Failure::input_in(
                name_of(path),
                "the survey reads this file; give --output another",
            ));
        }
        Ok(Some(path))
    }
}

impl DealsArgs {
    /// The deals that the arguments choose.
    fn selection(&self) -> Outcome<DealSelection<'_>> {
        if self.inputs().filter(|path| is_stdin(path)).count() > 1 {
            return Err(Failure::input("--file and --retry cannot both read standard input"));
        }
        let range = self.deals.as_deref().map(str::parse::<DealRange>).transpose()?;
        Ok(DealSelection::new(range, self.file.as_deref(), self.retry.as_deref(), self.shard))
    }

    /// The files that the survey reads.
    fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.file.iter().chain(&self.retry).map(PathBuf::as_path)
    }
}
