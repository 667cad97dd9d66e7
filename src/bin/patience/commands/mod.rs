//! The commands. Each keeps its own arguments beside its code.

pub mod auto;
pub mod deal;
pub mod hint;
pub mod manual;
pub mod menu;
pub mod play;
pub mod review;
pub mod solve;
pub mod stats;
pub mod summary;

use clap::{Parser, Subcommand};

use crate::commands::auto::AutoArgs;
use crate::commands::deal::DealArgs;
use crate::commands::hint::HintArgs;
use crate::commands::manual::CompletionsArgs;
use crate::commands::play::PlayArgs;
use crate::commands::review::ReviewArgs;
use crate::commands::solve::SolveArgs;
use crate::commands::stats::StatsArgs;
use crate::commands::summary::SummaryArgs;
use crate::survey::SurveyArgs;
use crate::tui::LookArgs;

/// Spider and Klondike solitaire. With no command, opens the table at its menu of games.
#[derive(Parser)]
#[command(name = "patience", version, max_term_width = 100, args_conflicts_with_subcommands = true)]
pub struct Cli {
    /// What to do.
    #[command(subcommand)]
    command: Option<Command>,
    /// How to play.
    #[command(flatten)]
    look: LookArgs,
}

impl Cli {
    /// The command that was given, or else how the menu of games should look.
    pub fn choice(self) -> Result<Command, LookArgs> {
        self.command.ok_or(self.look)
    }
}

/// What the program can do.
#[derive(Subcommand)]
pub enum Command {
    /// Play a game, at the full-screen table or line by line
    Play(PlayArgs),
    /// Watch the program play a game
    Auto(AutoArgs),
    /// Print a position
    Deal(DealArgs),
    /// Find a win, or prove that there is none, with every card known
    Solve(SolveArgs),
    /// Give the fair player's move, and why
    Hint(HintArgs),
    /// Find the move that lost a game, with every card known
    Review(ReviewArgs),
    /// Solve many deals, or let a player play them
    Survey(SurveyArgs),
    /// Merge survey results and print their figures
    Summary(SummaryArgs),
    /// Show your games, wins, streaks and best times
    Stats(StatsArgs),
    /// Print the completions for a shell
    Completions(CompletionsArgs),
    /// Print the manual page, for `man -l -`
    Manual,
}
