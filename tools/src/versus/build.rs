//! `versus-build`: times two builds of the `patience` command on the same survey.
//!
//! A machine's speed drifts, so the two take turns, and which goes first changes with every round.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Args;
use patience::Verdict;
use serde_json::Value;

use super::attempt::Attempt;
use crate::error::{Fallible, cannot, failed};

/// The flags of `versus-build`.
#[derive(Args)]
pub(crate) struct VersusBuild {
    /// The patience program to compare with
    #[arg(long, value_name = "PATH")]
    old: PathBuf,
    /// The patience program that has changed
    #[arg(long, value_name = "PATH")]
    new: PathBuf,
    /// The game to survey
    #[arg(long, default_value = "klondike-3")]
    game: String,
    /// The deals, both ends included
    #[arg(long, value_name = "[SCHEME:]A..B", default_value = "1..2000")]
    deals: String,
    /// Give up on a deal after this many nodes
    #[arg(long, value_name = "N", default_value_t = 1_000_000, conflicts_with = "player")]
    node_limit: u64,
    /// Time this player in place of the solver: basic, expert or hints
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The nodes that the player searches for each plan [default: the player's own]
    #[arg(long, value_name = "NODES", requires = "player")]
    effort: Option<u64>,
    /// How many times each build runs the survey
    #[arg(long, value_name = "N", default_value = "3")]
    rounds: NonZero<u32>,
}

impl VersusBuild {
    /// Runs the rounds, and prints the table. It is an error if two verdicts contradict each other.
    pub(crate) fn run(&self) -> Fallible<()> {
        println!("{}, {}\n{:<18}{:>14}{:>14}{:>10}", self.game, self.deals, "", "old", "new", "new/old");
        let mut rounds = Vec::new();
        // Each round is printed as it ends, since a long run may be stopped early.
        for round in 1..=self.rounds.get() {
            let (old, new) = self.run_round(round)?;
            print_row(&format!("round {round} ms"), old.ms(), new.ms(), 1);
            self.check_verdicts(&old, &new)?;
            rounds.push((old, new));
        }
        let old_times = || rounds.iter().map(|(old, _)| old.ms());
        let new_times = || rounds.iter().map(|(_, new)| new.ms());
        print_row("total ms", old_times().sum(), new_times().sum(), 1);
        print_row(
            "fastest round ms",
            old_times().fold(f64::MAX, f64::min),
            new_times().fold(f64::MAX, f64::min),
            1,
        );
        // No time limit is set, so every round has the same results.
        let (old, new) = &rounds[0];
        print_row("won", old.count(Verdict::Winnable), new.count(Verdict::Winnable), 0);
        if self.player.is_none() {
            print_row("lost", old.count(Verdict::Lost), new.count(Verdict::Lost), 0);
            print_row("unknown", old.count(Verdict::Unknown), new.count(Verdict::Unknown), 0);
            print_row("nodes", old.nodes as f64, new.nodes as f64, 0);
        }
        Ok(())
    }

    /// The old build's survey and the new one's. The old goes first in odd rounds.
    fn run_round(&self, round: u32) -> Fallible<(Survey, Survey)> {
        if round.is_multiple_of(2) {
            let new = self.survey(&self.new)?;
            Ok((self.survey(&self.old)?, new))
        } else {
            Ok((self.survey(&self.old)?, self.survey(&self.new)?))
        }
    }

    /// Runs one program's survey, on one thread.
    fn survey(&self, program: &Path) -> Fallible<Survey> {
        let mut command = Command::new(program);
        command.args(["survey", &self.game, "--deals", &self.deals, "--jobs", "1"]);
        match &self.player {
            Some(player) => command.args(["--player", player]),
            None => command.args(["--node-limit", &self.node_limit.to_string()]),
        };
        if let Some(effort) = self.effort {
            command.args(["--effort", &effort.to_string()]);
        }
        let output = command.output().map_err(|error| cannot("run", program, &error))?;
        if !output.status.success() {
            return Err(failed(program, &output).into());
        }
        Survey::parse(&String::from_utf8(output.stdout)?)
    }

    /// Checks that both builds surveyed the same deals, and that neither won a deal that the other called lost.
    fn check_verdicts(&self, old: &Survey, new: &Survey) -> Fallible<()> {
        if old.deals.is_empty() || old.deals != new.deals {
            return Err(format!("the builds did not both survey the deals {}", self.deals).into());
        }
        let Some(index) =
            (0..old.deals.len()).find(|&deal| old.attempts[deal].contradicts(&new.attempts[deal]))
        else {
            return Ok(());
        };
        let [old_verdict, new_verdict] = [old, new].map(|survey| survey.attempts[index].verdict());
        Err(format!("{} is {old_verdict} in the old build and {new_verdict} in the new", old.deals[index])
            .into())
    }
}

/// The results of one run of `patience survey`.
#[derive(Default)]
struct Survey {
    /// The name of each deal, in order.
    deals: Vec<String>,
    /// The result for each. A game that a player did not win proves nothing, so it counts as unknown.
    attempts: Vec<Attempt>,
    /// The solver's nodes on all the deals. A player reports none.
    nodes: u64,
}

impl Survey {
    /// Reads a survey's output.
    fn parse(output: &str) -> Fallible<Self> {
        let mut survey = Self::default();
        // Each line is the JSON of one deal.
        for line in output.lines() {
            let no_result = || format!("{line:?} is no result of a survey");
            let result: Value = serde_json::from_str(line).map_err(|_| no_result())?;
            let verdict = match (result["verdict"].as_str(), result["won"].as_bool()) {
                (Some("winnable"), _) | (_, Some(true)) => Verdict::Winnable,
                (Some("lost"), _) => Verdict::Lost,
                _ => Verdict::Unknown,
            };
            survey.deals.push(result["deal"].as_str().ok_or_else(no_result)?.to_owned());
            survey.attempts.push(Attempt::new(verdict, result["ms"].as_f64().ok_or_else(no_result)?));
            survey.nodes += result["nodes"].as_u64().unwrap_or(0);
        }
        Ok(survey)
    }

    /// The time for all the deals, without that for starting the program, dealing and printing.
    fn ms(&self) -> f64 {
        self.attempts.iter().map(Attempt::ms).sum()
    }

    /// How many deals had this verdict.
    fn count(&self, verdict: Verdict) -> f64 {
        self.attempts.iter().filter(|attempt| attempt.verdict() == verdict).count() as f64
    }
}

/// Prints a figure of each build with this many `decimals`, and their ratio.
fn print_row(label: &str, old: f64, new: f64, decimals: usize) {
    let ratio = if old > 0.0 { format!("{:.3}", new / old) } else { "-".into() };
    println!("{label:<18}{old:>14.decimals$}{new:>14.decimals$}{ratio:>10}");
}

#[test]
fn a_survey_is_summed_and_only_opposite_verdicts_contradict() {
    let survey = |second: &str| {
        let first = r#"{"deal":"patience:1","verdict":"winnable","nodes":7,"ms":1.5}"#;
        Survey::parse(&format!("{first}\n{{\"deal\":\"patience:2\",{second},\"ms\":2}}\n")).unwrap()
    };
    let [lost, won, not_won] =
        [r#""verdict":"lost","nodes":3"#, r#""won":true"#, r#""won":false"#].map(survey);
    assert_eq!((lost.ms(), lost.nodes, lost.count(Verdict::Lost)), (3.5, 10, 1.0));
    assert!(lost.attempts[1].contradicts(&won.attempts[1]));
    assert!(!not_won.attempts[1].contradicts(&won.attempts[1]));
    assert!(Survey::parse("usage: patience").is_err());
}
