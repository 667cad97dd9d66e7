//! The analysis, the finished games and the puzzles, on the command line and line by line.

use serde_json::json;
use tempfile::TempDir;

use crate::support::*;

/// A sure win, which one draw throws away by burying the ace.
pub const ENDING: &str = "foundations: KS KH KD\n0: KC QC JC TC 9C 8C 7C 6C 5C 4C 3C\n1:\n2:\n3:\n4:\n5:\n6:\nstock: 2C\nwaste: AC\n";
/// The rules of that ending.
pub const RULES: &str = "klondike-1 --passes 1 --no-take-back";

#[test]
fn analyse_gives_the_keys_of_the_contract_and_review_agrees() {
    let args = format!("{RULES} --file - --after 01,d");
    let found = json(&format!("analyse {args} --json"), ENDING);
    assert_eq!(json!([found["chances"], found["luck"], found["skill"]]), json!([[1.0, 1.0, 0.0], 0.0, -1.0]));
    let mistake = &found["mistakes"][0];
    assert_eq!(json!([mistake["move"], mistake["cost"], mistake["better"][0]]), json!([2, 1.0, "w f"]));
    let text = stdout(&format!("analyse {args} --ascii"), ENDING);
    assert!(
        text.is_ascii() && text.contains("100% |####") && text.contains("Move 2 cost 100 points: d (draw).")
    );
    assert_eq!(json(&format!("review {args} --json"), ENDING)["foreseeable"], true);
    assert_eq!(json(&format!("review {RULES} --file - --json"), ENDING)["foreseeable"], json!(null));
    assert_refused("analyse klondike-3", "", "no saved game");
}

#[test]
fn an_analysis_of_another_effort_gives_its_chances_as_about_so_much() {
    let says_about = |flags: &str| {
        stdout(&format!("analyse spider-4 --deal 1 --after d {flags}"), "").contains("went from about ")
    };
    assert!(!says_about(""));
    assert!(says_about("--effort 2000"));
}

#[test]
fn the_line_game_reviews_leads_through_the_better_plan_and_puts_the_puzzle() {
    let file = Scratch::holding(ENDING);
    let game =
        stdout(&format!("play {RULES} --file {file}"), "d\nreview\npuzzle\nd\nw f\nback\nreview\nagain 1\n");
    let said = [
        "Move 1 cost 100",
        "You could have known",
        "Find the better move",
        "gives up 100",
        "Right!",
        "The better plan: w f",
    ];
    said.iter().fold(game.as_str(), |rest, words| {
        rest.split_once(words).unwrap_or_else(|| panic!("{words}\n{game}")).1
    });
}

#[test]
fn the_first_releases_results_are_listed_without_their_moves() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("results/klondike-3");
    std::fs::create_dir_all(&folder).unwrap();
    let result = include_str!("../data/stored/format-1/results/klondike-3/1ddec08fc57392c0-won.json");
    std::fs::write(folder.join("1ddec08fc57392c0-won.json"), result).unwrap();
    let listed = String::from_utf8(run_at(home.path(), "history", "").stdout).unwrap();
    assert!(listed.contains("klondike-3 --past 1: won in") && listed.contains("moves not kept"), "{listed}");
    for (past, cause) in [(1, "moves were not kept"), (2, "no such finished game")] {
        let refused = run_at(home.path(), &format!("analyse klondike-3 --past {past}"), "");
        assert!(
            String::from_utf8(refused.stderr).unwrap().contains(cause) && refused.status.code() == Some(2)
        );
    }
}
