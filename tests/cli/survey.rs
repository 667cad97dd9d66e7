//! Surveys: their deals, their lines and their retries.

use std::io::{BufRead, BufReader, Write};

use crate::support::*;

/// A survey that leaves every deal unknown.
const HASTY: &str = "survey klondike-3 --node-limit 0";

#[test]
fn any_number_of_threads_gives_the_same_lines_in_order() {
    let survey =
        |jobs| stdout(&format!("survey klondike-1 --deals 1..300 --player basic --moves --jobs {jobs}"), "");
    let (one, many) = (survey(1), survey(7));
    assert!(["deal", "won", "moves"].iter().all(|key| column(&one, key) == column(&many, key)));
    assert!(column(&many, "deal").split(' ').eq((1..=300).map(|number| format!("patience:{number}"))));
    assert_eq!(
        json_lines(&many)[1]["moves"],
        json("auto klondike-1 --deal 2 --player basic --json", "")["moves"]
    );
}

#[test]
fn a_billion_deals_stream_and_a_closed_pipe_ends_them_quietly() {
    let mut survey = spawn("survey klondike-3 --deals 1..1000000000 --node-limit 1");
    let first = BufReader::new(survey.child().stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(column(&first, "deal"), "patience:1");
    assert!(survey.child().wait().unwrap().success());
}

#[test]
fn a_result_does_not_wait_for_the_next_position() {
    let mut survey = spawn("survey klondike-1 --no-take-back --file - --jobs 2");
    let mut results = BufReader::new(survey.child().stdout.take().unwrap()).lines();
    for (position, verdict) in ENDINGS.lines().zip(["winnable", "lost"]) {
        writeln!(survey.child().stdin.as_mut().unwrap(), "{position}").unwrap();
        assert_eq!(column(&results.next().unwrap().unwrap(), "verdict"), verdict);
    }
}

#[test]
fn moves_come_only_when_asked_for_and_figures_go_to_standard_error() {
    let output = run("survey klondike-1 --no-take-back --file -", ENDINGS);
    assert_eq!(column(&String::from_utf8(output.stdout).unwrap(), "moves"), "null null");
    assert!(String::from_utf8(output.stderr).unwrap().contains("2 deals: 1 winnable, 1 lost, 0 unknown"));
    let results = json_lines(&stdout("survey klondike-1 --no-take-back --file - --moves", ENDINGS));
    assert!(results[0]["moves"].is_array() && results[1].get("moves").is_none());
}

#[test]
fn a_file_may_mix_formats_and_a_shard_keeps_its_indices() {
    let deal = |format| stdout(&format!("deal klondike-3 --deal 1 --format {format}"), "");
    let file = ["text", "json", "digits", "solvitaire", "pysol"].map(deal).concat();
    assert_eq!(column(&stdout(&format!("{HASTY} --file -"), &*file), "index"), "1 2 3 4 5");
    assert_eq!(column(&stdout(&format!("{HASTY} --file - --shard 2/2"), file), "index"), "2 4");
}

#[test]
fn a_bad_deal_is_named_after_the_results_before_it() {
    for bad in ["{\"tableau\":[],\"stock\":[]}".to_owned(), ENDINGS.replace("Jh", "??"), "]".to_owned()] {
        let output = run("survey klondike-1 --no-take-back --file -", format!("{ENDINGS}{bad}\n{ENDINGS}"));
        assert_eq!(column(&String::from_utf8(output.stdout).unwrap(), "index"), "1 2");
        assert!(
            output.status.code() == Some(2) && String::from_utf8(output.stderr).unwrap().contains("line 3")
        );
    }
}

#[test]
fn a_shard_is_every_nth_deal() {
    let shard = |part| column(&stdout(&format!("{HASTY} --deals pysol:5..11 --shard {part}"), ""), "deal");
    assert_eq!(
        [shard("1/3"), shard("3/3"), shard("8/9")],
        ["pysol:5 pysol:8 pysol:11", "pysol:7 pysol:10", ""]
    );
}

#[test]
fn a_retry_takes_only_the_unknown_deals() {
    let settled = stdout(&format!("{HASTY} --deals 2..3"), "").replace("unknown", "lost");
    let earlier = stdout(&format!("{HASTY} --deals 1..6"), "") + &settled;
    let retry = |more| {
        column(&stdout(&format!("{HASTY} --retry - {more}"), &*earlier), "deal").replace("patience:", "")
    };
    assert_eq!(retry(""), "1 4 5 6");
    assert_eq!(retry("--shard 2/2"), "4 6");
    assert_eq!(retry("--deals 2..5"), "4 5");
    assert_eq!(retry("--deals 0..18446744073709551615 --shard 2/2"), "1 5");
    assert_refused("survey klondike-1 --retry -", earlier, "of klondike-3, not of klondike-1");
}

#[test]
fn a_retry_finds_positions_by_their_cards() {
    let unknown =
        stdout("survey klondike-1 --no-take-back --file - --shard 2/2", ENDINGS).replace("lost", "unknown");
    let retry = Scratch::holding(unknown);
    let reversed = ENDINGS.lines().rev().collect::<Vec<_>>().join("\n");
    let again = json(&format!("survey klondike-1 --no-take-back --file - --retry {retry}"), reversed);
    assert!(again["index"] == 1 && again["verdict"] == "lost");
    assert_refused(&format!("survey klondike-1 --no-take-back --retry {retry}"), "", "with --file");
    assert_refused(
        &format!("survey klondike-1 --no-take-back --file - --retry {retry} --output {retry}"),
        "",
        "reads this file",
    );
}

#[test]
fn senseless_surveys_are_refused() {
    for (args, cause) in [
        ("klondike-3", "--deals"),
        ("klondike-3 --deals 5..1", "backwards"),
        ("klondike-3 --deals 1..5 --shard 0/2", "K from 1 to N"),
        ("klondike-3 --deals 1..5 --shard 3/2", "K from 1 to N"),
        ("klondike-3 --deals 1..5 --player-seed 1", "--player"),
        ("klondike-3 --deals solvitaire:1..5 --deck decks/piquet.toml", "standard deck"),
        ("klondike-3 --file -", "empty"),
        ("klondike-3 --file - --retry -", "both read"),
    ] {
        assert_refused(&format!("survey {args}"), "", cause);
    }
}
