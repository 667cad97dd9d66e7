//! `follow`, and unknown cards in the other commands.

use serde_json::{Value, json};

use crate::support::*;

const TOPS: &str = "9C 8D KS 2H JD 7C 5S\n";
const OPENING: &str =
    "0: 9C\n1: X 8D\n2: X X KS\n3: X X X 2H\n4: X X X X JD\n5: X X X X X 7C\n6: X X X X X X 5S\n";
/// An ending whose two unknown cards are the king of hearts and the queen of spades.
const ENDING: &str = "C: KC\nD: KD\nH: QH\nS: JS\n0: X X KS\n1:\n2:\n3:\n4:\n5:\n6:\nstock: 0\n";

/// What `follow --json` says, in a word for each line.
fn dialogue(args: &str, answers: &str) -> String {
    let word = |line: &Value| match (&line["ask"], &line["error"]) {
        (ask, _) if ask == "cards" => line["count"].to_string(),
        (ask, _) if ask == "move" => "move".to_owned(),
        (_, Value::String(_)) => "error".to_owned(),
        _ => line.to_string(),
    };
    json_lines(&stdout(&format!("follow {args} --json"), answers))
        .iter()
        .map(word)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn json_asks_only_for_cards_that_it_does_not_know() {
    let answers = format!("{TOPS}d\n2C 9D QS\nu\nd\n1 0 = 7H\nrestart\n1 0\nq\nd\n");
    assert_eq!(dialogue("klondike-3 --undo", &answers), "7 move 3 move move move move move move");
    assert_eq!(dialogue("spider-4", ""), "10");
}

#[test]
fn json_asks_again_after_an_error() {
    let answers = format!("9C 8D\n\n9C 9C KS 2H JD 7C 5S\nnonsense\n{TOPS}0 1\nu\n1 0\nKS\n7H 6H\n7H\n");
    let expected = "7 error 7 error 7 error 7 error 7 move error move error move 1 error 1 error 1 move";
    assert_eq!(dialogue("klondike-3", &answers), expected);
}

#[test]
fn json_ends_with_the_win() {
    let file = Scratch::holding(ENDING);
    let said = dialogue(&format!("klondike-1 --file {file}"), "\nKH\n\n\n\n\n");
    assert_eq!(said, r#"move 1 move move move {"result":"won"}"#);
}

#[test]
fn a_card_that_is_deduced_may_be_named_all_the_same() {
    let file = Scratch::holding(
        ENDING.replace("QH\nS: JS\n0: X X KS", "KH\nS: 10S\n0:").replace("stock: 0", "stock: 3"),
    );
    assert_eq!(dialogue(&format!("klondike-3 --file {file}"), "d\nKS, QS, JS\n"), "move 2 move");
}

#[test]
fn the_advice_is_null_once_there_is_no_win() {
    let file = Scratch::holding(ENDING.replace("QH\nS: JS\n0: X X KS", "KH\nS: 9S\n0: X X (KS) QS"));
    let said = json(&format!("follow klondike-1 --no-take-back --undo --json --file {file}"), "");
    assert!(
        said["advice"].is_null()
            && said["reason"].as_str().unwrap().contains("position that you entered. That is proved"),
        "{said}"
    );
}

#[test]
fn line_by_line_a_card_is_corrected_and_the_position_is_copied_out() {
    let text = stdout(
        "follow klondike-3",
        format!("{TOPS}1 0\n7H\nfix 8D KS\nfix 8D 8H\nswap 2H JD\nd\n2C\n9D QS\ncopy\n"),
    );
    assert!(
        text.contains("S_K is already in pile 2") && text.contains("The bottom one comes first"),
        "{text}"
    );
    let link = text.lines().find_map(|line| line.split_once("address: ")).unwrap().1;
    let board = stdout(&format!("deal klondike-3 --deal {link}"), "");
    assert!(board.contains("0: C_9 H_8\n1: H_7\n2: X X S_K\n3: X X X D_J\n"), "{board}");
    assert_eq!(stdout("deal klondike-3 --file - --link", board).trim(), link);
}

#[test]
fn a_position_that_cannot_be_followed_is_refused() {
    assert_refused("follow klondike-3 --file - --json", OPENING, "in a file");
    assert_refused("follow klondike-3 --after d", "", "needs a position");
    assert_refused("hint klondike-3 --followed", "", "no game of klondike-3 is followed");
}

#[test]
fn any_list_of_moves_names_cards() {
    let file = Scratch::holding(OPENING);
    let position = json(&format!("deal klondike-3 --file {file} --json --after 10=7H,d=2C~9D~QS"), "");
    assert_eq!((&position["tableau"][1], &position["waste"]), (&json!(["7H"]), &json!(["2C", "9D", "QS"])));
    assert_refused(&format!("deal klondike-3 --file {file} --after 10"), "", "unknown card");
    let played = stdout(&format!("play klondike-3 --file {file}"), "1 0\n1 0 = 7H\n");
    assert!(played.contains("unknown card") && played.contains("\n1: H_7\n"), "{played}");
}

#[test]
fn solve_counts_the_ways_that_unknown_cards_can_lie() {
    let counts = |board: &str| {
        let result = json("solve klondike-1 --file - --json", board);
        json!(
            ["verdict", "ways", "winnable_ways", "lost_ways", "exhaustive", "length"].map(|key| &result[key])
        )
    };
    assert_eq!(counts(ENDING), json!(["unknown", 2, 2, 0, true, null]));
    assert_eq!(counts(&ENDING.replace("X X", "X (KH)")), json!(["winnable", 1, 1, 0, true, 4]));
    let words = stdout("solve klondike-1 --file -", ENDING);
    assert!(words.contains("winnable in both of the 2 ways that the unknown cards can lie"), "{words}");
    assert_refused("solve klondike-1 --file - --goal shortest", ENDING, "patience follow");
}

#[test]
fn a_hint_peeks_only_when_it_is_asked_to() {
    let hint = |flags: &str| json(&format!("hint klondike-3 --deal solvitaire:4 --json {flags}"), "");
    assert_eq!(hint("--peek")["chance"], 1.0);
    assert!(hint("")["chance"].as_f64().unwrap() < 1.0);
}

#[cfg(unix)]
#[test]
fn the_table_follows_a_game_and_resumes_it() {
    use crate::pty::Terminal;

    let home = tempfile::TempDir::new().unwrap();
    let mut terminal = Terminal::start(home.path(), "follow klondike-3 --undo");
    terminal.wait_for("first pile").send("9c8dqs2hjd7c10s").wait_for("Next:");
    terminal.send("10").wait_for("turned up").send("9c").wait_for("already").send("7h").wait_for("Next:");
    insta::assert_snapshot!("following", terminal.send("x8d8h").wait_for("8♥").wait_for("Next:").snapshot());
    assert_eq!(terminal.send("d").wait_for("card 1 of").send("u").wait_for("Next:").send("\x03").end(), 0);
    assert!(
        String::from_utf8(run_at(home.path(), "deal klondike-3 --followed", "").stdout)
            .unwrap()
            .contains("0: C_9 H_8")
    );
    Terminal::start(home.path(), "follow klondike-3 --new").wait_for("Discard").send("n").wait_for("moves 1");
    Terminal::start(home.path(), "").wait_for("on another table").send("a").wait_for("moves 1");
}
