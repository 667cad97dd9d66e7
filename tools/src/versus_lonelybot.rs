//! Times lonelybot and then our solver on the same Klondike deals, one thread each.
//!
//! `cargo run --release --example versus_lonelybot -- PATH/TO/lonecli FIRST COUNT DRAW`

mod versus;

use std::io::{BufRead, BufReader};
use std::process::{Command, ExitCode, Stdio};

use patience::text::{printable, quoted};
use patience::{DealId, DealRange, Game, Verdict};
use versus::{Attempt, Fallible, report};

/// How the program is called.
const USAGE: &str = "usage: versus_lonelybot PATH/TO/lonecli FIRST COUNT DRAW";

/// Prints the comparison, or why there is none.
fn main() -> ExitCode {
    versus::run(compare)
}

/// Runs one solver after the other, and returns the table.
fn compare(args: &[String]) -> Fallible<String> {
    let [program, first, count, draw] = args else { return Err(USAGE.into()) };
    let game: Game = format!("klondike-{draw}").parse()?;
    let range = versus::range("solvitaire", first, count, USAGE)?;
    let deals: Vec<DealId> = range.parse::<DealRange>()?.collect();
    eprintln!("timing lonelybot");
    let theirs = run_peer(program, first.parse()?, deals.len(), draw)?;
    eprintln!("timing patience");
    let ours: Vec<_> = deals.iter().map(|deal| Attempt::ours(&deal.deal(&game)?)).collect::<Fallible<_>>()?;
    Ok(format!("{game}, {range}\n{}", report("lonelybot", &deals, &theirs, &ours)?))
}

/// The peer's attempts at `count` deals from `first`. It would go on for ever, so it is then killed.
fn run_peer(program: &str, first: u32, count: usize, draw: &str) -> Fallible<Vec<Attempt>> {
    let mut command = Command::new(program);
    command.args(["rate", "solvitaire", &first.to_string(), draw]).stdout(Stdio::piped());
    let mut peer = command.spawn().map_err(|error| format!("cannot run {}: {error}", printable(program)))?;
    let mut lines = BufReader::new(peer.stdout.take().expect("its output is piped")).lines();
    let read = |(line, number): (std::io::Result<String>, u64)| {
        let line = line?;
        Ok(parse_line(&line, number)
            .ok_or_else(|| format!("{} is no result for deal {number}", quoted(&line)))?)
    };
    let attempts: Fallible<Vec<_>> = lines.by_ref().take(count).zip(u64::from(first)..).map(read).collect();
    // Its pipe is still open here, or it would complain of a closed one.
    peer.kill()?;
    peer.wait()?;
    match attempts? {
        attempts if attempts.len() < count => {
            Err(format!("the peer stopped after {} deals", attempts.len()).into())
        }
        attempts => Ok(attempts),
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
    Some(Attempt::new(verdict, rest.strip_suffix(" ms.")?.rsplit_once(' ')?.1.parse().ok()?))
}

#[test]
fn a_line_of_the_peer_is_read_only_for_its_own_deal() {
    let line = "Run S-1 Unsolvable: (0-0/1 ~ -0.0000<=0.0000<=0.7935) 51295 25600 24 in 10.41 ms.";
    assert_eq!(parse_line(line, 1), Some(Attempt::new(Verdict::Lost, 10.41)));
    assert_eq!(parse_line(line, 2), None);
}

#[test]
fn the_table_gives_the_ratio_and_the_clashes() {
    let theirs = [Attempt::new(Verdict::Lost, 30.0), Attempt::new(Verdict::Lost, 10.0)];
    let ours = [Attempt::new(Verdict::Winnable, 1.0), Attempt::new(Verdict::Unknown, 3.0)];
    let table = report("peer", &[7.into(), 8.into()], &theirs, &ours).unwrap();
    assert!(table.lines().nth(1).unwrap().split_whitespace().eq(["total", "ms", "40.000", "4.000", "10.00"]));
    assert!(table.ends_with("disagreements: 1\n  patience:7: peer lost, patience winnable\n"));
}
