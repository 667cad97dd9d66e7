//! The commands. Each keeps its own arguments beside its code.

use clap::{Parser, Subcommand};

use crate::auto::AutoArgs;
use crate::deal::DealArgs;
use crate::hint::HintArgs;
use crate::play::PlayArgs;
use crate::solve::SolveArgs;
use crate::summary::SummaryArgs;
use crate::survey::SurveyArgs;

/// Spider and Klondike solitaire. With no command, asks which game to play.
#[derive(Parser)]
#[command(name = "patience", version, max_term_width = 100)]
pub struct Cli {
    /// What to do.
    #[command(subcommand)]
    command: Option<Command>,
}

impl Cli {
    /// The command that was given, if any.
    pub fn command(self) -> Option<Command> {
        self.command
    }
}

/// What the program can do.
#[derive(Subcommand)]
pub enum Command {
    /// Play a game, line by line
    Play(PlayArgs),
    /// Watch the program play a game
    Auto(AutoArgs),
    /// Print a position
    Deal(DealArgs),
    /// Find a win, or prove that there is none, with every card known
    Solve(SolveArgs),
    /// Give the fair player's move, and why
    Hint(HintArgs),
    /// Solve many deals, or let a player play them
    Survey(SurveyArgs),
    /// Merge survey results and print their figures
    Summary(SummaryArgs),
}
