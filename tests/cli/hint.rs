//! Hints, and the expert's settings.

use crate::support::*;

const COPIED: &str =
    "0: 9H\n1: X 8S\n2: X X KD\n3: X X X 4C\n4: X X X X 4S\n5: X X X X X JD\n6: X X X X X X AH\n";

#[test]
fn a_board_copied_from_a_real_table_gets_a_hint() {
    let text = stdout("hint klondike-3 --file -", COPIED);
    let start = "# klondike-3\n6 f: turns up a card in the deepest pile\nchance of winning: ";
    assert!(text.starts_with(start) && !text.contains("winning: about "), "{text}");
    let hint = json("hint klondike-3 --file - --json", COPIED);
    assert!(hint["move"] == "6 f" && hint["reason"] == "turns up a card in the deepest pile");
    assert_eq!(hint["plan"], serde_json::json!([]));
}

#[test]
fn a_copied_board_is_reminded_of_its_pass_and_then_gets_on() {
    let board = COPIED.replace("AH", "QC");
    assert!(stdout("hint klondike-3 --file -", board.as_str()).contains("add the line `pass: 2`"));
    assert!(stdout("hint klondike-3 --file -", board + "pass: 2").contains("turn"));
}

#[test]
fn the_move_is_null_when_nothing_useful_is_left() {
    let played = json("auto klondike-1 --deal 2 --effort 2000 --json", "");
    let hint = json("hint klondike-1 --deal 2 --after @- --json", played["moves"].to_string());
    assert!(hint["move"].is_null() && hint["reason"].is_string(), "{hint}");
    assert_eq!(hint["options"], serde_json::json!([]));
}

#[test]
fn the_options_start_with_the_hint_and_vegas_adds_the_money() {
    let hint = json("hint spider-4 --deal 1 --json", "");
    let first = &hint["options"][0];
    assert!(["move", "plan", "reason", "chance"].iter().all(|key| first[key] == hint[key]), "{hint}");
    assert!(hint["options"][1]["chance"].is_number() && hint.get("expected_score").is_none(), "{hint}");
    assert!(stdout("hint spider-4 --deal 1", "").contains("\nor ("));
    assert!(
        json("hint vegas-3 --deal 1 --json", "")["expected_score"]
            .as_f64()
            .is_some_and(|money| money > -52.0)
    );
    assert!(stdout("hint vegas-3 --deal 1", "").contains(", expecting "));
}

#[test]
fn the_start_of_a_plan_is_not_another_option() {
    let piles = "0: 2S\n1: X 2C\n2: X X 4S\n3: X X X 4C\n4: X X X X 6S\n5: X X X X X 6C\n6: X X X X X X 8S\n";
    let board = format!("{piles}stock: 0\nwaste: {}8C\npass: 2\n", "X ".repeat(23));
    let hint = json("hint klondike-3 --file - --json", board);
    assert_eq!(hint["options"].as_array().unwrap().len(), 1, "{hint}");
}

#[test]
fn a_hint_that_peeks_in_vegas_gives_the_money_that_its_plan_ends_with() {
    for (deal, is_won) in [(1, false), (2, true)] {
        let hint = json(&format!("hint vegas-3 --deal {deal} --peek --json"), "");
        let moves = [&hint["move"]].into_iter().chain(hint["plan"].as_array().unwrap());
        let homeward = |mv: &&serde_json::Value| mv.as_str().unwrap().ends_with(" f");
        let taken_back = |mv: &&serde_json::Value| mv.as_str().unwrap().starts_with('f');
        let home = moves.clone().filter(homeward).count() - moves.filter(taken_back).count();
        assert_eq!(hint["expected_score"], 5.0 * home as f64 - 52.0, "{hint}");
        assert_eq!(home == 52, is_won);
    }
}

#[test]
fn a_chance_is_only_about_so_much_where_it_is_not_calibrated() {
    let says_about = |game: &str| {
        let text = stdout(&format!("hint {game} --deal 1"), "");
        let is_rough = text.contains("winning: about ");
        let mut options = text.lines().filter(|line| line.starts_with("or ("));
        assert!(options.all(|option| option.starts_with("or (about ") == is_rough), "{text}");
        is_rough
    };
    for game in ["klondike-1", "klondike-3", "spider-1", "spider-2", "spider-4"] {
        assert!(!says_about(game), "{game}");
    }
    for other in [
        "klondike-2",
        "vegas-3",
        "spider-4 --deck decks/piquet.toml",
        "spider-4 --effort 2000",
        "spider-4 --relaxed",
    ] {
        assert!(says_about(other), "{other}");
    }
}

#[test]
fn h_gives_the_same_hint_in_the_line_game() {
    let hint = stdout("hint spider-2 --deal 1", "");
    let game = stdout("play spider-2 --deal 1", "h\n");
    assert!(game.contains(&format!("# Hint: {}\n", hint.lines().nth(1).unwrap())), "{game}");
}

#[test]
fn the_expert_plays_by_default_and_a_survey_records_its_settings() {
    let alone = json("auto vegas-3 --deal 4 --effort 900 --player-seed 7 --json", "");
    let line = json("survey vegas-3 --deals 4..4 --player expert --effort 900 --player-seed 7 --moves", "");
    assert!(alone["player"] == "expert" && alone["moves"] == line["moves"]);
    assert_eq!(line["settings"], serde_json::json!({ "seed": 7, "effort": 900, "version": 2 }));
}

#[test]
fn an_effort_needs_a_player_that_searches() {
    assert_refused("auto klondike-basic --effort 10", "", "--player expert");
    assert_refused("survey klondike-1 --deals 1..2 --effort 10", "", "--player");
    assert_refused("hint klondike-1 --effort 0", "", "--effort");
}
