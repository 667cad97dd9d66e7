//! Typed boards and lists of moves, as the command takes them.

use crate::support::*;

#[test]
fn warnings_and_notes_go_to_standard_error() {
    let board =
        "1: 8D 7D\n2: # QD\n3: # # 4S\n4: # # # 6D\n5: # # # # QC\n6: # # # # # 10H\n7: # # # # # # AH";
    let output = run("deal klondike-1 --file -", board);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(String::from_utf8_lossy(&output.stdout).contains("\n2: X X S_4\n"));
    assert!(
        said.contains("pile 1 (the first, on line 1) is not a run") && said.contains("count them from 0")
    );
}

#[test]
fn what_solve_and_auto_print_is_a_list_of_moves() {
    let after = |printed: &str| stdout("deal klondike-3 --deal solvitaire:4 --after @-", printed);
    assert!(after(&stdout("solve klondike-3 --deal solvitaire:4", "")).contains("\n6:\nstock:\nwaste:\n"));
    let auto = "auto klondike-3 --deal solvitaire:4 --player basic";
    assert_eq!(after(&stdout(auto, "")), after(&json(&format!("{auto} --json"), "")["moves"].to_string()));
}

#[test]
fn a_move_that_cannot_be_played_is_named_with_its_line() {
    let moves = "draw 3 cards\nwaste to 0\nd\n";
    assert_refused(
        "deal klondike-3 --deal 26 --after @-",
        moves,
        "line 2: move 2 (\"waste to 0\", read as w 0)",
    );
    assert_refused("deal spider-1 --deal 1 --after 11~1", "", "there is no pile 11");
}
