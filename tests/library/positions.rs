//! Our JSON and the text board.

use patience::notation::Format;
use patience::notation::visible_board;

use crate::support::*;

fn board() -> String {
    written(&deal("klondike-3", "solvitaire:17"), Format::Text)
}

#[test]
fn a_doubled_card_is_named_with_its_line_and_the_missing_one() {
    let error = read_error("klondike-3", board().replace("D_7", "H_7"));
    assert!(error.starts_with("line 12: 7H appears twice; 7D is missing"), "{error}");
    let error = read_error(
        "klondike-3",
        written(&deal("klondike-3", "solvitaire:17"), Format::Json).replace("2D", "4S"),
    );
    assert!(error.starts_with("pile 1: 4S appears twice; 2D is missing"), "{error}");
}

#[test]
fn faulty_boards_are_refused_with_the_cause() {
    for (from, to, cause) in [
        ("0: S_4", "0: S_14", "line 5: \"S_14\" is not a card"),
        ("0: S_4", "0:", "4S is missing"),
        ("0: S_4\n", "", "pile 0 has no line"),
        ("0: S_4", "7: S_4", "line 5: there is no pile 7"),
        ("0: S_4", "0: S_4\n0:", "line 6: pile 0 is given twice"),
        ("0: S_4", "0: X", "line 5: the top card lies face up"),
        ("(D_3) D_2", "D_3 (D_2)", "line 6: 2D lies face down on a face-up card"),
        ("(D_3)", "(D_3", "line 6: a bracket is not closed"),
        ("C:", "C: H_A", "line 1: AH cannot lie on the foundation of C"),
        ("C:", "Clbs: C_A", "line 1:"),
        ("waste:", "pass: 0", "counted from 1"),
        ("waste:", "wast: C_2", "line 13:"),
    ] {
        let error = read_error("klondike-3", board().replace(from, to));
        assert!(error.contains(cause), "{error}");
    }
    assert!(read_error("vegas-3", board() + "pass: 4").contains("ends with pass 3"));
    assert!(read_error("spider-4", written(&deal("klondike-1", "1"), Format::Json)).contains("7 piles"));
    assert!(read_error("spider-2", written(&deal("spider-4", "1"), Format::Json)).contains("4 suits"));
    assert!(read_error("spider-4", written(&deal("spider-2", "1"), Format::Json)).contains("2 suits"));
    assert!(read_error("klondike-1", "").contains("empty"));
    assert!(read_error("klondike-1", "{\"tableau\": [[\n\"4S\"").starts_with("line 2"));
}

#[test]
fn a_spider_stock_is_whole_rows() {
    let board = written(&deal("spider-basic", "1"), Format::Text).replace("\nstock: S_4", " S_4\nstock:");
    assert!(read_error("spider-basic", board).contains("19 cards, which is not whole rows"));
}

#[test]
fn a_board_copied_from_a_game_has_unknown_cards_that_no_move_shows() {
    let real = deal("klondike-3", "1");
    let seen = visible_board(real.view()).to_string();
    for text in [format!("{seen}\nMove: "), seen.replace("stock: 24\n", "").replace("C:\nD:\n", "")] {
        let copy = read(real.game(), text);
        assert!(copy.has_unknown_cards() && json(&copy)["tableau"][1][0] == "??");
        assert_eq!(visible_board(copy.view()).to_string(), seen);
        assert_eq!(read(real.game(), written(&copy, Format::Json)), copy);
        for mv in ["d", "4 2"] {
            assert!(refusal(&copy, mv).contains("unknown card"));
        }
    }
    assert!(read_error("klondike-3", seen.replace("stock: 24", "stock: 23")).contains("there are 51 cards"));
    let waste = read(real.game(), seen.replace("stock: 24\nwaste:", "stock: 22\nwaste: X AS"));
    assert!(refusal(&waste, "w f").contains("unknown card"));
}

#[test]
fn a_foundation_may_give_its_top_card_alone() {
    let position = read(&game("klondike-1"), "H: 3h\n0: 9♠\n1:\n2:\n3:\n4:\n5:\n6:\npass: 2");
    assert_eq!(
        (line(&position, "H"), position.stock().len(), position.pass()),
        ("H_A H_2 H_3".into(), 48, 2)
    );
}

#[test]
fn a_spider_position_keeps_the_suits_that_it_shows() {
    let clubs = written(&deal("spider-2", "1"), Format::Text).replace("S_", "C_").replace("S:", "C:");
    let position = read(&game("spider-2"), clubs);
    assert!(written(&position, Format::Text).starts_with("C:\nC:\nC:\nC:\nH:\n"));
}

#[test]
fn foundations_of_one_suit_need_not_stand_together() {
    let start = deal("spider-4", "1");
    let mixed = written(&start, Format::Text).replace("C:\nC:\n", "C:\n").replace("S:\n0:", "S:\nC:\n0:");
    assert_eq!(read(start.game(), mixed), start);
}
