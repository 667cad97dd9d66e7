//! The `patience` command. It reads arguments and files and prints; the rules are the library's.

mod args;
mod auto;
mod deal;
mod failure;
mod hint;
mod input;
mod menu;
mod output;
mod play;
mod player;
mod prompt;
mod results;
mod search;
mod setup;
mod solve;
mod summary;
mod survey;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use failure::Outcome;

/// Runs the command line, and turns its outcome into an exit status.
fn main() -> ExitCode {
    run(Cli::parse()).map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}

/// Hands over to the command that was asked for.
fn run(cli: Cli) -> Outcome {
    match cli.command() {
        None => menu::run(),
        Some(Command::Play(args)) => args.run(),
        Some(Command::Auto(args)) => args.run(),
        Some(Command::Deal(args)) => args.run(),
        Some(Command::Solve(args)) => args.run(),
        Some(Command::Hint(args)) => args.run(),
        Some(Command::Survey(args)) => args.run(),
        Some(Command::Summary(args)) => args.run(),
    }
}
