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

use commands::Cli;

/// Runs the command line, and turns its outcome into an exit status.
fn main() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
