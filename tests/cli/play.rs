//! The line-by-line game.

use serde_json::Value;

use crate::support::*;

fn boards(transcript: &str) -> Vec<String> {
    let board = |turn: &str| {
        turn.lines()
            .filter(|line| line.split(' ').next().unwrap().ends_with(':'))
            .collect::<Vec<_>>()
            .join("\n")
    };
    transcript.split("Move: ").map(board).collect()
}

#[test]
fn the_spider_transcript_never_changes() {
    let game: Value = serde_json::from_str(include_str!("../data/spider-basic-win.jsonl")).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, game["position"].to_string()).unwrap();
    let moves = game["moves"].as_array().unwrap().iter().map(|mv| format!("{}\n", mv.as_str().unwrap()));
    let input = format!("0 1\n0 f\n{}never read\n", moves.collect::<String>());
    let transcript = stdout(&format!("play spider-basic --file {}", file.path().display()), input);
    assert_eq!(transcript, include_str!("../data/transcripts/spider-basic.txt"));
}

#[test]
fn undo_redo_and_restart_move_through_the_same_boards() {
    let boards = boards(&stdout("play klondike-3 --deal 1", "d\nu\nR\nd,d\nrestart\nu\nnew\nq\nd\n"));
    assert_eq!(
        [&boards[2], &boards[3], &boards[5], &boards[6]],
        [&boards[0], &boards[1], &boards[0], &boards[0]]
    );
    assert!(boards[0] != boards[1] && boards[7] != boards[0] && boards[8].is_empty());
}

#[test]
fn a_refusal_is_one_line_and_drops_the_rest() {
    let transcript = stdout("play spider-basic --deal 1", b"3 5, d\n\xff\x1b[2J\n".to_vec());
    assert!(transcript.contains("Move: \nH_J cannot go on S_8: it needs a Q\n# score 500"));
    assert!(transcript.contains("is not a move") && !transcript.contains('\x1b'));
    assert_eq!(boards(&transcript)[2], boards(&transcript)[0]);
}

#[test]
fn every_game_starts_on_every_deck_and_has_help() {
    for (name, _) in patience::Game::catalogue() {
        for deck in ["", "--deck decks/piquet.toml", "--deck decks/uneven.toml"] {
            let transcript = stdout(&format!("play {} {deck}", name.to_uppercase()), "?\n");
            assert!(
                transcript.starts_with(&format!("# {name}, deal patience:"))
                    && transcript.contains("undo, redo")
            );
        }
    }
}

#[test]
fn alone_it_asks_which_game() {
    let transcript = stdout("", "spider\n7\n");
    assert!(transcript.contains("family of games") && transcript.contains("# klondike-3, deal"));
    assert!(!stdout("", "").contains("Move:"));
}

#[test]
fn a_stray_zero_byte_is_refused_like_other_junk_and_play_goes_on() {
    let transcript = stdout("play klondike-3 --deal 2", "d\nx\0y\nd\n");
    assert!(transcript.contains("(? for help)") && transcript.contains("moves 2"), "{transcript}");
}
