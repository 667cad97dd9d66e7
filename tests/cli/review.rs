//! The coach on the command line and in the line-by-line game.

use serde_json::{Value, json};

use crate::support::*;

fn basic_moves() -> Value {
    json("auto klondike-3 --deal 2 --player basic --json", "")["moves"].clone()
}

#[test]
fn a_review_names_the_move_that_lost_and_one_that_kept_the_win() {
    let moves = basic_moves();
    let review = json("review klondike-3 --deal 2 --after @- --json", moves.to_string());
    assert_eq!(
        json!([review["start"], review["verdict"], review["undecided"]]),
        json!(["winnable", "lost", []])
    );
    let mut line = moves.as_array().unwrap()[..review["lost_at"].as_u64().unwrap() as usize].to_vec();
    let verdict = |line: &[Value]| {
        json("solve klondike-3 --deal 2 --after @- --json", json!(line).to_string())["verdict"].clone()
    };
    assert_eq!(verdict(&line), "lost");
    *line.last_mut().unwrap() = review["instead"].clone();
    assert_eq!(verdict(&line), "winnable");
    assert!(stdout("review klondike-3 --deal 2 --after @-", moves.to_string()).contains("was lost at move"));
}

#[test]
fn a_review_without_nodes_blames_nothing() {
    let review = json("review klondike-3 --deal 2 --after d,d --node-limit 0 --json", "");
    assert_eq!(
        json!([review["start"], review["lost_at"], review["instead"], review["undecided"]]),
        json!(["unknown", null, null, [1, 2]])
    );
    assert_refused("review klondike-3", "", "no saved game");
}

#[test]
fn the_line_game_has_the_coach() {
    let game = stdout(
        "play klondike-3 --deal 2",
        format!("verdict\n{}\nverdict\nreview\nback\ncoach\n", basic_moves()),
    );
    let said = ["): winnable.", "): lost.", "was lost at move", "This keeps the win", "): winnable."];
    said.iter().fold(game.as_str(), |rest, words| {
        rest.split_once(words).unwrap_or_else(|| panic!("{words}\n{game}")).1
    });
    assert!(stdout("play spider-4 --deal 2", "d,d,d,d,d\n").contains("# No useful moves left"));
}

#[test]
fn chosen_deals_are_winnable_and_the_daily_one_is_always_the_same() {
    for flags in ["--winnable", "--difficulty HARD", "--daily"] {
        let deal = json(&format!("deal vegas-3 {flags} --json"), "")["deal"].as_str().unwrap().to_owned();
        assert_eq!(json(&format!("solve vegas-3 --deal {deal} --json"), "")["verdict"], "winnable");
    }
    // Midnight can fall between two of the runs, but not between all three.
    let daily = [(); 3].map(|()| stdout("deal spider-2 --daily", ""));
    assert!(daily[0] == daily[1] || daily[1] == daily[2]);
    assert_refused("play klondike-3 --daily --deal 1", "", "cannot be used with");
}
