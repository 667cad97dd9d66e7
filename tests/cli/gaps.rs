//! Deals that are missing from a survey's results.

use serde_json::{Value, json};

use crate::support::*;

/// The results of these surveys, joined. Each is given `input`.
fn surveys(sources: &[&str], input: &str) -> String {
    sources
        .iter()
        .map(|source| stdout(&format!("survey klondike-3 --node-limit 0 {source}"), input))
        .collect()
}

/// The count of missing deals, and the gaps.
fn gaps(results: &str) -> Value {
    let summary = json("summary - --json", results);
    json!([summary["missing"], summary["gaps"]])
}

#[test]
fn a_lost_shard_shows_as_gaps() {
    let results = surveys(&["--deals 1..60 --shard 1/3", "--deals 1..60 --shard 3/3"], "");
    let text = stdout("summary -", &*results);
    let words = "20 of the 60 deals of patience:1..60 are missing: patience:2, patience:5,";
    assert!(text.contains(&format!("gaps: {words}")) && text.contains("patience:29, ...\n"), "{text}");
    assert!(String::from_utf8_lossy(&run("summary - --json", &*results).stderr).contains(words));
    let file = Scratch::holding(&results);
    assert!(stdout(&format!("summary {file} {file} --compare"), "").contains(words));
    let whole = results + &surveys(&["--deals 1..60 --shard 2/3"], "");
    assert_eq!(gaps(&whole), json!([0, []]));
    assert!(!stdout("summary -", whole).contains("gaps"));
}

#[test]
fn each_numbering_has_its_own_gaps_however_wide() {
    let far = format!("--deals microsoft:{}", "9".repeat(60));
    let sources = ["--deals 5..6", "--deals 1000000000000", "--deals pysol:9", "--deals microsoft:1", &far];
    assert_eq!(gaps(&surveys(&sources, "")), json!([999_999_999_993_u64, ["patience:7..999999999999"]]));
}

#[test]
fn a_file_has_gaps_by_its_indexes_and_not_by_its_numbers() {
    let deal = |number| stdout(&format!("deal klondike-3 --deal {number} --json"), "");
    let positions = [90, 10, 10, 50, 70].map(deal).concat();
    let whole = surveys(&["--file -"], &positions);
    assert_eq!(gaps(&(surveys(&["--retry -"], &whole) + &whole)), json!([0, []]));
    assert_eq!(json("summary - --positions 5 --json", &*whole)["deals"], 4);
    assert_refused("summary - --positions 4", whole, "1 deal outside index 1..4");
    let shard = surveys(&["--file - --shard 2/2"], &positions);
    assert_eq!(gaps(&shard), json!([2, ["index 1", "index 3"]]));
    assert_refused("summary - --positions 6", shard, "are missing: index 1, index 3, index 5..6");
}

#[test]
fn exactly_the_expected_deals_must_be_there() {
    let results = surveys(&["--deals 3..8"], "");
    assert_eq!(json("summary - --deals 3..8 --json", &*results)["deals"], 6);
    for (expected, cause) in [
        ("--deals 1..9", "3 of the 9 deals of patience:1..9 are missing: patience:1..2, patience:9"),
        ("--deals 4..7", "2 deals outside patience:4..7"),
        ("--deals pysol:3..8", "missing: pysol:3..8; the results have 6 deals outside"),
        ("--deals 3..1000000000000000", "missing: patience:9..1000000000000000"),
        ("--deals 0..18446744073709551615", "more deals than can be counted"),
        ("--positions 6", "missing: index 1..6"),
    ] {
        assert_refused(&format!("summary - {expected}"), &*results, cause);
    }
    assert_refused("summary - --deals 1..2", "", "missing");
}
