//! Games that play themselves.

use crate::support::*;

#[test]
fn the_klondike_transcript_never_changes() {
    let transcript = stdout("auto klondike-basic --deal 2 --show-deck", "");
    assert_eq!(transcript, include_str!("../data/transcripts/klondike-basic.txt"));
}

#[test]
fn the_json_moves_replay_to_the_same_end() {
    let result = json("auto klondike-basic --deal 2 --json", "");
    assert!(
        result["won"] == true
            && result["player"] == "basic"
            && result["deal"] == "patience:2"
            && result["ms"].is_f64()
    );
    let end = json("deal klondike-basic --deal 2 --after @- --json", result["moves"].to_string());
    assert_eq!(end["foundations"][3][12], "KS");
}

#[test]
fn quiet_prints_the_result_alone() {
    let result = stdout("auto klondike-basic --deal 1 --quiet", "");
    assert_eq!(
        result,
        "klondike-basic, deal patience:1: stopped after 71 moves with 5 cards on the foundations, score 0\n"
    );
}

#[test]
fn the_basic_player_plays_spider_too() {
    let result = json("auto spider-1 --player basic --deal 1 --json", "");
    assert!(result["player"] == "basic" && result["moves"].as_array().unwrap().len() > 20);
}
