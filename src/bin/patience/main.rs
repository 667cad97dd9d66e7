//! The `patience` command. It reads arguments and files and prints; the rules are the library's.

mod args;
mod commands;
mod failure;
mod plain;
mod results;
mod survey;
mod system;
mod tui;

use std::process::ExitCode;

use clap::Parser;

use commands::{Cli, Command, manual, menu};
use failure::Outcome;

/// Runs the command line, and turns its outcome into an exit status.
fn main() -> ExitCode {
    run(Cli::parse()).map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}

/// Hands over to the command that was asked for.
fn run(cli: Cli) -> Outcome {
    match cli.choice() {
        Err(look) => menu::run(look),
        Ok(Command::Play(args)) => args.run(),
        Ok(Command::Auto(args)) => args.run(),
        Ok(Command::Deal(args)) => args.run(),
        Ok(Command::Solve(args)) => args.run(),
        Ok(Command::Hint(args)) => args.run(),
        Ok(Command::Review(args)) => args.run(),
        Ok(Command::Survey(args)) => args.run(),
        Ok(Command::Summary(args)) => args.run(),
        Ok(Command::Stats(args)) => args.run(),
        Ok(Command::Completions(args)) => args.run(),
        Ok(Command::Manual) => manual::print_page(),
    }
}
