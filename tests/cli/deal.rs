//! Choosing and printing positions.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::*;

#[test]
fn a_printed_board_reads_back_and_moves_follow() {
    let board = stdout("deal klondike-3 --deal 1 --after d", "");
    let direct = json("deal klondike-3 --deal 1 --after d,4~2 --json", "");
    let piped = json("deal klondike-3 --file - --after 4~2 --format json", board);
    assert_eq!((&piped["tableau"], &piped["waste"]), (&direct["tableau"], &direct["waste"]));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (args, cause) in [
        ("deal spider", "spider-4"),
        ("deal klondike", "vegas-1"),
        ("deal klondike-3 --relaxed", "--relaxed does not apply"),
        ("deal spider-4 --passes 2", "--passes does not apply"),
        ("deal klondike-3 --deal -5", "not a deal number"),
        ("deal klondike-3 --deal \x1b[2J", "not a deal number"),
        ("deal klondike-3 --deal 1 --after d,0~1", "move 2 (0 1): C_J cannot go on C_9"),
        ("deal klondike-3 --file no-such-file", "no-such-file: cannot read it"),
        ("deal klondike-3 --file decks", "decks: cannot read it"),
        ("deal klondike-3 --file - --deal 1", "cannot be used with"),
        ("deal spider-4 --deck decks/five-suits.toml", "does not divide"),
        ("deal spider-4 --deck Cargo.toml", "Cargo.toml: line"),
        ("deal spider-4 --deals solvitaire:1..2", "Klondike only"),
        ("deal spider-4 --format xml", "not a format"),
    ] {
        assert_refused(args, "", cause);
    }
}

#[test]
fn a_vast_range_streams_and_a_closed_pipe_ends_it_quietly() {
    let mut command = Command::new(PROGRAM);
    command.args(["deal", "spider-4", "--deals", "0..18446744073709551615"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let second = BufReader::new(child.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(second.contains("\"patience:1\"") && output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_file_for_another_draw_is_read_with_a_warning() {
    let output = run("deal klondike-3 --file tests/data/formats/greenfelt-123.sigoden.txt", "");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).starts_with("warning:"));
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused_without_reading_it_all() {
    for flag in ["--file /dev/zero", "--deck /dev/zero", "--after @/dev/zero"] {
        assert_refused(&format!("deal klondike-3 {flag}"), "", "1 MiB");
    }
}

#[test]
fn every_command_takes_a_link_or_a_deck_string() {
    let link = "https://greenfelt.net/klondike3?game=815";
    for command in
        ["deal", "solve --node-limit 0", "hint --effort 10", "auto --player basic", "review --node-limit 0"]
    {
        assert_eq!(json(&format!("{command} klondike-3 --deal {link} --json"), "")["deal"], "greenfelt:815");
    }
    let output = run(&format!("play klondike-1 --deal {link}"), "");
    assert!(String::from_utf8_lossy(&output.stdout).contains("greenfelt:815"));
    assert!(
        String::from_utf8_lossy(&output.stderr).starts_with("warning: --deal: the link is for a draw of 3")
    );
    let digits = stdout("deal klondike-3 --deal 26 --format digits", "");
    assert_eq!(stdout(&format!("deal klondike-3 --format digits --deal {digits}"), ""), digits);
    assert_refused(&format!("survey klondike-3 --deals {link}"), "", "a link cannot be used here");
}
