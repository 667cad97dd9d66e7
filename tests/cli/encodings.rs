//! Every command reads the same encodings, and refuses the others in the same words.

use std::io::{BufRead, BufReader, Write};

use crate::support::*;

/// The text in each encoding that is read, with Windows line ends. It must fit in Latin-1.
fn readable(text: &str) -> [Vec<u8>; 5] {
    let text = format!("# Zoë's\n{text}").replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{text}");
    [
        text.chars().map(|letter| u8::try_from(letter).unwrap()).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        text.into_bytes(),
    ]
}

#[test]
fn solve_and_survey_agree_on_each_encoding() {
    let board = stdout("deal klondike-3 --deal solvitaire:4", "").replace(": ", ":\u{A0}");
    let limits = "--goal shortest --node-limit 20000";
    let expected = json(&format!("solve klondike-3 --deal solvitaire:4 --json {limits}"), "");
    assert_eq!(expected["verdict"], "winnable");
    for bytes in readable(&board) {
        for command in ["solve klondike-3 --json", "survey klondike-3 --moves"] {
            let result = json(&format!("{command} --file - {limits}"), bytes.clone());
            assert_eq!(result["moves"], expected["moves"]);
        }
    }
}

#[test]
fn moves_decks_and_results_are_read_in_each_encoding() {
    let moves = "d\nd,\u{A0}d\n";
    let after = "deal klondike-3 --deal 1 --after @-";
    let play = "play klondike-3 --deal 1";
    for bytes in readable(moves) {
        assert_eq!(stdout(after, bytes.clone()), stdout(after, moves));
        assert!(stdout(play, bytes).contains("stock: 15"));
    }
    let ranks: Vec<u32> = (1..=40).collect();
    let deck = format!("ranks = {ranks:?}\n[[suits]]\ncode = 'E'\ncolour = 'grün'\nname = 'Épées'\n");
    for bytes in readable(&deck) {
        let shown = stdout("auto klondike-1 --deal 1 --player basic --show-deck --deck -", bytes);
        assert!(shown.contains("of Épées"));
    }
    let results = stdout("survey klondike-3 --deals 1..3 --player basic", "");
    for bytes in readable(&results) {
        assert_eq!(json("summary - --json", bytes), json("summary - --json", &*results));
    }
}

#[test]
fn every_command_asks_for_utf8_in_the_same_words() {
    let text = stdout("deal klondike-3 --deal 1", "");
    let unmarked: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf32 = format!("\u{FEFF}{text}").chars().map(u32::from).flat_map(u32::to_le_bytes).collect();
    let message = format!("error: standard input: {}\n", patience::text::TextError::UnsupportedEncoding);
    for bytes in [unmarked, utf32] {
        for command in [
            "solve klondike-3 --file -",
            "survey klondike-3 --file -",
            "survey klondike-3 --retry -",
            "deal klondike-3 --after @-",
            "deal klondike-3 --deck -",
            "play klondike-3",
            "summary -",
        ] {
            let output = run(command, bytes.clone());
            assert_eq!(output.status.code(), Some(2), "{command}");
            assert_eq!(String::from_utf8_lossy(&output.stderr), message, "{command}");
        }
    }
}

#[test]
fn a_first_line_shorter_than_a_byte_order_mark_is_answered_at_once() {
    let mut game = spawn("play klondike-3 --deal 1");
    writeln!(game.child().stdin.as_mut().unwrap(), "d").unwrap();
    let mut output = BufReader::new(game.child().stdout.take().unwrap()).lines();
    assert!(output.any(|line| line.unwrap() == "stock: 21"));
}

#[test]
fn zeros_after_the_last_result_are_no_encoding() {
    let results = stdout("survey klondike-3 --deals 1..3 --player basic", "");
    assert_eq!(json("summary - --json", results + "\0\0\0\0")["deals"], 3);
}
