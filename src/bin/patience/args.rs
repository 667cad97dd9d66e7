//! The commands. Each keeps its own arguments beside its code.

use clap::{Parser, Subcommand};

use crate::auto::AutoArgs;
use crate::deal::DealArgs;
use crate::hint::HintArgs;
use crate::manual::CompletionsArgs;
use crate::play::PlayArgs;
use crate::review::ReviewArgs;
use crate::screen::LookArgs;
use crate::solve::SolveArgs;
use crate::stats::StatsArgs;
use crate::summary::SummaryArgs;
use crate::survey::SurveyArgs;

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
