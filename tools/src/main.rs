//! Training, tuning and timing, run as `cargo tools SUBCOMMAND`. `docs/tools.md` lists the subcommands.

mod chances;
mod coach;
mod compare;
mod error;
mod follow;
mod games;
mod losses;
mod parallel;
mod perturbation;
mod statistics;
mod surveyed;
mod train;
mod tune_klondike;
mod tune_short_spider;
mod tune_spider;
mod versus;

use std::process::ExitCode;

use clap::Parser;

/// Training, tuning and timing for patience
#[derive(Parser)]
#[command(bin_name = "cargo tools")]
enum Tool {
    /// Train one of the expert's nets on its own games
    Train(train::Train),
    /// Compare budgets or nets of the expert on the same deals
    Compare(compare::Compare),
    /// Hold the analysis to what happens when its lines are played out
    Coach(coach::Coach),
    /// Play the other table for `patience follow`, and count the wins and the steps
    Follow(follow::Follow),
    /// Count the lost games whose losing move is proved, or the endings that are decided
    Losses(losses::Losses),
    /// Fit the weights of the Klondike solver's order of moves, and print them as their file holds them
    TuneKlondike(tune_klondike::TuneKlondike),
    /// Fit the Spider solver's weights, and print them as their file holds them
    TuneSpider(tune_spider::TuneSpider),
    /// Fit the weights of the beam for short Spider wins, and print them as their file holds them
    TuneShortSpider(tune_short_spider::TuneShortSpider),
    /// Time lonelybot and then our solver on the same Klondike deals
    VersusLonelybot(versus::VersusLonelybot),
    /// Time KSolve and our command as they prove the shortest wins of the same Klondike deals
    VersusKsolve(versus::VersusKsolve),
    /// Time coolo/spider and then our solver on the same four-suit deals
    VersusCoolo(versus::VersusCoolo),
    /// Time two builds of the patience command against each other
    VersusBuild(versus::VersusBuild),
}

/// Runs the subcommand, and prints its error if it has one.
fn main() -> ExitCode {
    let result = match Tool::parse() {
        Tool::Train(tool) => tool.run(),
        Tool::Compare(tool) => tool.run(),
        Tool::Coach(tool) => tool.run(),
        Tool::Follow(tool) => tool.run(),
        Tool::Losses(tool) => tool.run(),
        Tool::TuneKlondike(tool) => tool.run(),
        Tool::TuneSpider(tool) => tool.run(),
        Tool::TuneShortSpider(tool) => tool.run(),
        Tool::VersusLonelybot(tool) => tool.run(),
        Tool::VersusKsolve(tool) => tool.run(),
        Tool::VersusCoolo(tool) => tool.run(),
        Tool::VersusBuild(tool) => tool.run(),
    };
    if let Err(error) = result {
        eprintln!("error: {error}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

#[test]
fn the_flags_are_well_formed() {
    <Tool as clap::CommandFactory>::command().debug_assert();
}
