//! The commands. Each keeps its own arguments beside its code.

pub mod analyse;
pub mod auto;
pub mod backup;
pub mod deal;
pub mod follow;
pub mod hint;
pub mod history;
pub mod manual;
pub mod menu;
pub mod play;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod solve;
pub mod stats;
pub mod summary;
pub mod survey;

use clap::{CommandFactory, Parser, Subcommand};
use patience::Move;
use patience::session::Playthrough;

use crate::commands::analyse::AnalyseArgs;
use crate::commands::auto::AutoArgs;
use crate::commands::backup::{ExportArgs, ImportArgs};
use crate::commands::deal::DealArgs;
use crate::commands::follow::FollowArgs;
use crate::commands::hint::HintArgs;
use crate::commands::history::HistoryArgs;
use crate::commands::manual::CompletionsArgs;
use crate::commands::play::PlayArgs;
use crate::commands::puzzle::PuzzleArgs;
use crate::commands::replay::ReplayArgs;
use crate::commands::review::ReviewArgs;
use crate::commands::solve::SolveArgs;
use crate::commands::stats::StatsArgs;
use crate::commands::summary::SummaryArgs;
use crate::commands::survey::SurveyArgs;
use crate::failure::Outcome;
use crate::tui::TuiArgs;

/// Spider and Klondike solitaire. With no command, opens the table at its menu of games.
#[derive(Parser)]
#[command(name = "patience", version, max_term_width = 100, args_conflicts_with_subcommands = true)]
pub struct Cli {
    /// The subcommand, if one was given.
    #[command(subcommand)]
    command: Option<Command>,
    /// How the menu and its games look, when there is no subcommand.
    #[command(flatten)]
    tui_args: TuiArgs,
}

impl Cli {
    /// Runs the command that was given, or else opens the menu of games.
    pub fn run(self) -> Outcome {
        let Some(command) = self.command else { return menu::run(self.tui_args) };
        match command {
            Command::Play(args) => args.run(),
            Command::Follow(args) => args.run(),
            Command::Auto(args) => args.run(),
            Command::Deal(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Hint(args) => args.run(),
            Command::Analyse(args) => args.run(),
            Command::Review(args) => args.run(),
            Command::Puzzle(args) => args.run(),
            Command::Survey(args) => args.run(),
            Command::Summary(args) => args.run(),
            Command::Stats(args) => args.run(),
            Command::History(args) => args.run(),
            Command::Replay(args) => args.run(),
            Command::Export(args) => args.run(),
            Command::Import(args) => args.run(),
            Command::Completions(args) => args.run(Self::command()),
            Command::Manual => manual::print_page(Self::command()),
        }
    }
}

/// The subcommands. Their comments are the text of `--help`.
#[derive(Subcommand)]
enum Command {
    /// Play a game, at the full-screen table or line by line
    Play(PlayArgs),
    /// Be walked to a win in a game on another table: an app, a site or real cards
    Follow(FollowArgs),
    /// Watch the program play a game
    Auto(AutoArgs),
    /// Print a position
    Deal(DealArgs),
    /// Find a win or prove that there is none, knowing the hidden cards
    Solve(SolveArgs),
    /// Give the fair player's move, and why
    Hint(HintArgs),
    /// Tell a game's mistakes from its bad luck, by what the player could see
    #[command(alias = "analyze")]
    Analyse(AnalyseArgs),
    /// Find the move that lost a game, with every card known
    Review(ReviewArgs),
    /// Find the better move, in a mistake of your own or in a new puzzle
    Puzzle(PuzzleArgs),
    /// Solve many deals, or let a player play them
    Survey(SurveyArgs),
    /// Merge survey results and print their figures
    Summary(SummaryArgs),
    /// Show your games, wins, streaks and best times
    Stats(StatsArgs),
    /// List your finished games
    History(HistoryArgs),
    /// Print a game's boards, move by move
    Replay(ReplayArgs),
    /// Write your games, record and options to one file, which the page reads too
    Export(ExportArgs),
    /// Add the games of such a file to yours, and take its options
    Import(ImportArgs),
    /// Print the completions for a shell
    Completions(CompletionsArgs),
    /// Print the manual page, for `man -l -`
    Manual,
}

/// The score of `playthrough` after these further `moves`, which counts the moves that it began with.
fn final_score(mut playthrough: Playthrough, moves: &[Move]) -> Outcome<i64> {
    moves.iter().try_for_each(|&mv| playthrough.play(mv).map(drop))?;
    Ok(playthrough.score())
}
