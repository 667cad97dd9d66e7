//! Boards and moves as people and other programs write them.

mod boards;
mod layouts;
mod solvers;
mod styles;
mod warnings;

use patience::notation::{Format, read_position};
use patience::{Game, Position};

use crate::support::*;

/// A new Klondike deal as our own board has it.
const NEW_DEAL: &str =
    "0: 8D\n1: X QD\n2: X X 4S\n3: X X X 6D\n4: X X X X QC\n5: X X X X X 10H\n6: X X X X X X AH\n";

/// A Klondike game in progress, with an empty pile. It lacks only its stock and waste.
const PILES: &str =
    "0: 8D 7C\n1: X QD\n2:\n3: X X X 6D 5S 4H\n4: X X X X QC\n5: X X X X X 10H\n6: X X X X X 3H\n";

fn klondike(text: impl AsRef<[u8]>) -> Position {
    read(&game("klondike-1"), text)
}

fn warnings(game: &Game, text: impl AsRef<[u8]>) -> String {
    read_position(game, text).unwrap().warnings().join("\n")
}

/// Checks that each text is the same position as `plain`, and is not said to be out of reach.
#[track_caller]
fn assert_all_read<T: AsRef<str>>(game: &Game, plain: &str, texts: impl IntoIterator<Item = T>) {
    let expected = written(&read(game, plain), Format::Text);
    for text in texts {
        let text = text.as_ref();
        let loaded = read_position(game, text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(written(loaded.position(), Format::Text), expected, "{text}");
        assert!(!loaded.warnings().concat().contains("no game reaches"), "{text}");
    }
}

/// Checks that a text is refused, and how the error starts.
#[track_caller]
fn assert_refused(name: &str, text: &str, start: &str) {
    let Err(error) = read_position(&game(name), text) else { panic!("this is read:\n{text}") };
    assert!(error.to_string().starts_with(start), "{text}\n{error}");
}

/// The lines of one of our boards, with each pile's label made of its number.
fn relabelled(board: &str, label: impl Fn(usize) -> String) -> String {
    let line = |line: &str| match line.split_once(':').map(|(number, cards)| (number.parse(), cards)) {
        Some((Ok(number), cards)) => format!("{}{cards}\n", label(number)),
        _ => format!("{line}\n"),
    };
    board.lines().map(line).collect()
}
