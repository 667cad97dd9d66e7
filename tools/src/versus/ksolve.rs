//! `versus-ksolve`: times KSolve and our command as each proves the shortest wins of the same deals, one thread each.
//!
//! Each deal gets a process of its own on both sides, one after the other, so that its memory can be read.

use std::fmt;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use clap::Args;
use serde::Deserialize;

use crate::error::{Fallible, cannot};

/// How often a process's memory is read.
const WATCH_EVERY: Duration = Duration::from_millis(5);

/// The flags of `versus-ksolve`.
#[derive(Args)]
pub(crate) struct VersusKsolve {
    /// KSolve's program, ran
    #[arg(long, value_name = "PATH")]
    program: PathBuf,
    /// Our command
    #[arg(long, value_name = "PATH", default_value = "target/release/patience")]
    ours: PathBuf,
    /// The number of the first deal, in KSolve's numbering
    #[arg(long, value_name = "N", default_value_t = 501)]
    first_deal: u32,
    /// How many won deals to compare; lost ones are passed over
    #[arg(long, value_name = "N", default_value = "100")]
    count: NonZero<usize>,
    /// How many cards are drawn at a time
    #[arg(long, value_name = "N", default_value_t = 3)]
    draw: u8,
    /// The most memory for our search, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    memory: u32,
}

/// One solver's go at one deal, under the names of our JSON.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
struct Proof {
    /// The length of its win, if it has one.
    length: Option<u32>,
    /// Whether it says that no win is shorter.
    proved: bool,
    /// How long it searched, by its own clock, in milliseconds.
    ms: f64,
    /// The most memory that its process held, in MiB, where the system tells that.
    #[serde(skip)]
    mib: f64,
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = self.length.map_or("no win".to_owned(), |length| format!("{length} moves"));
        let proof = if self.proved { "proved" } else { "not proved" };
        write!(f, "{length}, {proof}, {:.0} ms, {:.0} MiB", self.ms, self.mib)
    }
}

impl VersusKsolve {
    /// Prints a line for each won deal, and then the table.
    pub(crate) fn run(&self) -> Fallible<()> {
        let mut pairs = Vec::new();
        let mut numbers = self.first_deal..;
        // Ours goes first, as it tells at once which deals are lost.
        while pairs.len() < self.count.get()
            && let Some(number) = numbers.next()
        {
            let ours = self.run_ours(number)?;
            if ours.length.is_some() {
                let theirs = self.run_peer(number)?;
                let note = if theirs.proved && ours.proved && theirs.length != ours.length {
                    " DIFFERENT"
                } else {
                    ""
                };
                println!("ksolve:{number}: KSolve {theirs}; patience {ours}{note}");
                pairs.push([theirs, ours]);
            }
        }
        println!(
            "klondike-{}, the won deals of ksolve:{}..{}",
            self.draw,
            self.first_deal,
            numbers.start - 1
        );
        print!("{}", table(&pairs));
        Ok(())
    }

    /// Our attempt at a deal.
    fn run_ours(&self, number: u32) -> Fallible<Proof> {
        let (draw, memory) = (self.draw, self.memory);
        let args = format!(
            "solve klondike-{draw} --deal ksolve:{number} --goal shortest --jobs 1 --memory {memory} --json"
        );
        let (output, mib) = watch(&self.ours, &args)?;
        Ok(Proof { mib, ..serde_json::from_str(&output)? })
    }

    /// The peer's.
    fn run_peer(&self, number: u32) -> Fallible<Proof> {
        let (output, mib) =
            watch(&self.program, &format!("--seed {number} --end 1 --draw {} --threads 1", self.draw))?;
        let proof = output.lines().last().and_then(parse_row);
        Ok(Proof { mib, ..proof.ok_or_else(|| format!("{output:?} is no result for deal {number}"))? })
    }
}

/// Runs a program that prints little. Gives its output, and the most memory that it was seen to hold, in MiB.
fn watch(program: &Path, args: &str) -> Fallible<(String, f64)> {
    let started = Command::new(program).args(args.split(' ')).stdout(Stdio::piped()).spawn();
    let mut child = started.map_err(|error| cannot("run", program, &error))?;
    let mut kib = 0.0;
    // Linux keeps the highest figure so far, but only until the process ends.
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")?.trim().parse().ok());
        kib = peak.unwrap_or(kib);
        std::thread::sleep(WATCH_EVERY);
    }
    Ok((String::from_utf8(child.wait_with_output()?.stdout)?, kib / 1024.0))
}

/// Reads the peer's row, whose fifth to eighth columns are the outcome, the length, the passes and the seconds.
fn parse_row(row: &str) -> Option<Proof> {
    let columns: Vec<_> = row.split('\t').collect();
    let &[outcome, length, _, seconds] = columns.get(4..8)? else { return None };
    Some(Proof {
        length: length.parse().ok(),
        proved: outcome == "0",
        ms: 1000.0 * seconds.parse::<f64>().ok()?,
        mib: 0.0,
    })
}

/// The figures of both sides, and the peer's as a multiple of ours.
fn table(pairs: &[[Proof; 2]]) -> String {
    let count = pairs.len() as f64;
    let figures = |side: usize| {
        let proofs = || pairs.iter().map(move |pair| pair[side]);
        [
            ("total seconds", proofs().map(|proof| proof.ms / 1000.0).sum()),
            ("slowest", proofs().map(|proof| proof.ms / 1000.0).fold(0.0, f64::max)),
            ("mean MiB", proofs().map(|proof| proof.mib / count).sum()),
            ("most MiB", proofs().map(|proof| proof.mib).fold(0.0, f64::max)),
            ("proved", proofs().filter(|proof| proof.proved).count() as f64),
        ]
    };
    let row = |((label, theirs), (_, ours)): ((&str, f64), (&str, f64))| {
        format!("{label:<18}{theirs:>14.1}{ours:>14.1}{:>10.1}\n", theirs / ours)
    };
    let heading = format!("{:<18}{:>14}{:>14}{:>10}\n", "", "KSolve", "patience", "ratio");
    heading + &figures(0).into_iter().zip(figures(1)).map(row).collect::<String>()
}

#[test]
fn a_row_of_the_peer_gives_its_proof_or_the_lack_of_one() {
    let proved = Proof { length: Some(97), proved: true, ms: 500.0, mib: 0.0 };
    assert_eq!(parse_row("1\t1\t1\t3\t0\t97\t3\t0.5\t177044"), Some(proved));
    assert_eq!(
        parse_row("1\t1\t1\t3\t3\t\t\t0.5\t177044"),
        Some(Proof { length: None, proved: false, ..proved })
    );
    assert_eq!(parse_row("row\tseed"), None);
}
