//! `versus-lonelybot`: times lonelybot and then our solver on the same Klondike deals, one thread each.

use std::io::{BufRead, BufReader};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use clap::Args;
use patience::{Game, Verdict};

use super::attempt::{Attempt, numbered_deals};
use super::report::report;
use crate::error::{Fallible, cannot};

/// The flags of `versus-lonelybot`.
#[derive(Args)]
pub(crate) struct VersusLonelybot {
    /// lonelybot's program, lonecli
    #[arg(long, value_name = "PATH")]
    program: PathBuf,
    /// The number of the first deal, in Solvitaire's numbering
    #[arg(long, value_name = "N", default_value_t = 200_001)]
    first_deal: u32,
    /// How many deals to solve
    #[arg(long, value_name = "N", default_value = "2000")]
    count: NonZero<u32>,
    /// How many cards are drawn at a time
    #[arg(long, value_name = "N", default_value_t = 3)]
    draw: u8,
}

impl VersusLonelybot {
    /// Runs one solver after the other, and prints the table.
    pub(crate) fn run(&self) -> Fallible<()> {
        let game: Game = format!("klondike-{}", self.draw).parse()?;
        let (deals, range) = numbered_deals("solvitaire", self.first_deal, self.count)?;
        eprintln!("timing lonelybot");
        let theirs = self.run_peer()?;
        eprintln!("timing patience");
        let ours: Vec<_> =
            deals.iter().map(|deal| Attempt::ours(&deal.deal(&game)?)).collect::<Fallible<_>>()?;
        print!("{game}, {range}\n{}", report("lonelybot", &deals, &theirs, &ours)?);
        Ok(())
    }

    /// The peer's attempts. It would go on for ever, so it is killed after the last.
    fn run_peer(&self) -> Fallible<Vec<Attempt>> {
        let mut peer = Command::new(&self.program)
            .args(["rate", "solvitaire", &self.first_deal.to_string(), &self.draw.to_string()])
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| cannot("run", &self.program, &error))?;
        let mut output = BufReader::new(peer.stdout.take().expect("its output is piped"));
        let attempts = self.read_attempts(&mut output);
        // Its pipe is still open here, or it would complain of a closed one.
        peer.kill()?;
        peer.wait()?;
        attempts
    }

    /// Reads one attempt for each deal from the peer's output.
    fn read_attempts(&self, output: impl BufRead) -> Fallible<Vec<Attempt>> {
        let mut lines = output.lines();
        let mut attempts = Vec::new();
        // It prints a line for each deal, in order.
        for done in 0..u64::from(self.count.get()) {
            let line = lines.next().ok_or_else(|| format!("the peer stopped after {done} deals"))??;
            let number = u64::from(self.first_deal) + done;
            attempts.push(
                parse_line(&line, number)
                    .ok_or_else(|| format!("{line:?} is no result for deal {number}"))?,
            );
        }
        Ok(attempts)
    }
}

/// Reads the peer's line for deal `number`: `Run S-2 Solved: ... in 0.99 ms.`
fn parse_line(line: &str, number: u64) -> Option<Attempt> {
    let (verdict, rest) = line.strip_prefix(&format!("Run S-{number} "))?.split_once(':')?;
    let verdict = match verdict {
        "Solved" => Verdict::Winnable,
        "Unsolvable" => Verdict::Lost,
        _ => Verdict::Unknown,
    };
    let (_, ms) = rest.strip_suffix(" ms.")?.rsplit_once(' ')?;
    Some(Attempt::new(verdict, ms.parse().ok()?))
}

#[test]
fn a_line_of_the_peer_is_read_only_for_its_own_deal() {
    let line = "Run S-1 Unsolvable: (0-0/1 ~ -0.0000<=0.0000<=0.7935) 51295 25600 24 in 10.41 ms.";
    assert_eq!(parse_line(line, 1), Some(Attempt::new(Verdict::Lost, 10.41)));
    assert_eq!(parse_line(line, 2), None);
}
