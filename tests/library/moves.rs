//! Moves as text.

use patience::notation::{move_names, read_moves, read_moves_from};
use patience::{Deck, Move};

use crate::support::*;

fn printed(text: &str) -> Result<String, String> {
    let deck = Deck::standard();
    let moves = read_moves(&deck, text).map_err(|error| error.to_string())?;
    Ok(moves.iter().map(|mv| mv.display(&deck).to_string()).collect::<Vec<_>>().join(", "))
}

#[test]
fn any_case_and_spacing_is_read() {
    assert_eq!(
        printed("35,3F, 3 5 12 ,352,W5, wf,FH5,f ♥ 5,D,").unwrap(),
        "3 5, 3 f, 3 5 12, 3 5 2, w 5, w f, fH 5, fH 5, d"
    );
    assert_eq!(printed("[\"d\", \"6 8\"]").unwrap(), "d, 6 8");
    assert_eq!(printed("\u{FEFF}My best game, Tuesday\r\n\r\nd # first\r\n3\t5\r\n").unwrap(), "d, 3 5");
}

#[test]
fn what_is_no_move_is_named_with_its_place() {
    assert!(printed("d, 3").unwrap_err().starts_with("move 2: \"3\" is not a move"));
    assert!(printed("d\n\n3 x").unwrap_err().starts_with("line 3: move 2:"));
    for text in ["nonsense", "3 x\nd", "10 5", "3 10", "fZ 1", "3 5 99999999999999999999999"] {
        assert!(printed(text).is_err(), "{text}");
    }
    assert_eq!(Move::parse(&Deck::standard(), "10"), Ok(Move::PileToPile(1, 0)));
}

#[test]
fn a_pile_of_two_digits_is_never_played_as_something_else() {
    for (text, pile) in [
        ("11 1", 11),
        ("12 3", 12),
        ("1 10", 10),
        ("10 f", 10),
        ("w 12", 12),
        ("w10", 10),
        ("fH 10", 10),
        ("100 1", 100),
    ] {
        assert!(printed(text).unwrap_err().contains(&format!("there is no pile {pile},")), "{text}");
    }
    for text in ["3 5 0 2", "3502", "03 05", "3 5 1 2"] {
        assert!(printed(text).is_err(), "{text}");
    }
    assert_eq!(printed("35 2, 05 2").unwrap(), "3 5 2, 0 5 2");
}

#[test]
fn prompts_numbers_and_plain_words_are_read() {
    for text in [
        "Move: d\nMove: 3 5\nMove: w f\nMove: ",
        "1. d\n2. 3 5\n3) w f",
        "Move 1: draw\nMove 2: 3 to 5\nMove 3: waste to foundation",
        "- Draw a card\n- 3->5\n- w -> f",
        "#1 draw x1\n#2 3 5\n#3: w f # home",
        "deal, move from pile 3 onto pile 5, the waste to its foundation",
        "0: 8D\n1: X QD\n\nMove: d\n0: 8D\nstock: 23\n\nMove: 35, wf\n",
    ] {
        assert_eq!(printed(text).unwrap(), "d, 3 5, w f", "{text}");
    }
    assert_eq!(printed("draw 2 times, hearts to 3, 2 cards from 3 to 5").unwrap(), "d, d, fH 3, 3 5 2");
}

#[test]
fn only_a_real_title_is_passed_over() {
    for title in [
        "Winning moves",
        "122 moves",
        "Deal 26",
        "Stuck as usual",
        "25 May 2026",
        "2026-12-25",
        "Klondike, draw 3",
        "New game",
    ] {
        assert_eq!(printed(&format!("{title}\n====\nd")).unwrap(), "d", "{title}");
    }
    assert_eq!(
        printed("vegas-3, deal patience:1: winnable in 1 move (2 nodes, 0.6 ms)\nd # go").unwrap(),
        "d"
    );
    for line in [
        "First 3 5",
        "Then draw",
        "Play the 7H",
        "column 3 to column 5",
        "Start: d, d",
        "waste to nowhere",
        "Deal again",
        "undo",
        "Turn over a card",
        "tap deck",
        "three to six",
        "black three on red four",
    ] {
        assert!(printed(&format!("{line}\nd")).unwrap_err().starts_with("line 1: move 1: "), "{line}");
    }
}

#[test]
fn a_list_is_klondike_solvers_as_a_whole_or_not_at_all() {
    assert_eq!(printed("DR2 NEW W5 F3 25-3 3S C4\n25").unwrap(), "d, d, d, w 4, 1 4 3, 2 f, fC 3, 1 4");
    assert_eq!(printed("W5\n25").unwrap(), "w 5, 2 5");
    for text in ["W5 25", "DR2\n3 5", "DR2 W0"] {
        assert!(printed(text).is_err(), "{text}");
    }
}

#[test]
fn what_depends_on_the_position_is_read_from_it() {
    let from = |name: &str, text: &str| {
        let moves = read_moves_from(&deal(name, "26"), text).map_err(|error| error.to_string());
        moves.map(|moves| move_names(&Deck::standard(), &moves).join(", "))
    };
    assert_eq!(from("klondike-1", "draw 3 cards").unwrap(), "d, d, d");
    assert_eq!(from("klondike-3", "draw 3 cards, move 3C from 3 to 6").unwrap(), "d, 3 6");
    assert_eq!(from("klondike-1", "DR24 NEW DR2").unwrap(), ["d"; 27].join(", "));
    for (text, start) in [
        ("draw 3", "move 1: \"draw 3\" cannot be played"),
        ("draw 2 cards", "move 1: \"draw 2 cards\" cannot be played"),
        ("DR2 NEW", "move 3: \"NEW\" cannot be played"),
        ("move 4C from 3 to 6", "move 1: \"move 4C from 3 to 6\" cannot be played: the card there is 3C"),
        ("d\nwaste to 0\nnonsense", "line 2: move 2 (\"waste to 0\", read as w 0): H_J cannot go on D_5"),
    ] {
        assert!(from("klondike-3", text).unwrap_err().starts_with(start), "{text}");
    }
    assert!(printed("draw 3 cards").unwrap_err().contains("depends on the position"));
}
