//! Saves and results, in real folders.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::pty::Terminal;
use crate::support::*;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/stored/format-1");

fn json_at(home: &Path, args: &str) -> Value {
    let output = run_at(home, args, "");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_killed_game_resumes_with_its_undo_and_restarts_as_the_same_deal() {
    let home = TempDir::new().unwrap();
    Terminal::start(home.path(), "play klondike-3 --deal 2")
        .wait_for("quit")
        .send("56dd")
        .wait_for("moves 3")
        .signal(Signal::KILL)
        .end();
    let after = |moves: &str| json(&format!("deal klondike-3 --deal 2 --json {moves}"), "");
    assert_eq!(json_at(home.path(), "deal klondike-3 --saved --json"), after("--after 56,d,d"));
    let mut plain = Terminal::start(home.path(), "play klondike-3 --plain");
    plain.wait_for("Resumed after 3 moves").send("u\n").wait_for("moves 2").send("q\n").end();
    assert_eq!(json_at(home.path(), "deal klondike-3 --saved --json"), after("--after 56,d"));
    Terminal::start(home.path(), "")
        .wait_for("klondike-3, 2 moves")
        .send("\rb")
        .wait_for("moves 0")
        .send("q")
        .end();
    assert_eq!(json_at(home.path(), "deal klondike-3 --saved --json"), after(""));
}

#[test]
fn another_deal_is_asked_about_in_both_front_ends() {
    let home = TempDir::new().unwrap();
    let start = |args| Terminal::start(home.path(), args);
    start("play vegas-3 --deal 1").wait_for("quit").send("dq").end();
    start("play vegas-3 --deal 2").wait_for("Give up").send("n").wait_for("u undo").send("q").end();
    start("play vegas-3 --deal 2 --plain")
        .wait_for("Give up")
        .send("y\n")
        .wait_for("bank -104")
        .send("q\n")
        .end();
    let stats = json_at(home.path(), "stats --json");
    assert_eq!(json!([stats["games"], stats["wins"], stats["by_rules"][0]["bank"]]), json!([1, 0, -52]));
}

#[test]
fn a_piped_game_is_neither_saved_nor_counted() {
    let home = TempDir::new().unwrap();
    assert!(run_at(home.path(), "play klondike-3", "d\nnew\nd\ncoach\n").status.success());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    assert_refused("hint klondike-3 --saved", "", "no saved game of klondike-3");
}

#[test]
fn a_save_holds_its_deck() {
    let (home, deck) =
        (TempDir::new().unwrap(), Scratch::holding(include_str!("../../decks/five-suits.toml")));
    Terminal::start(home.path(), &format!("play klondike-1 --deck {deck}")).wait_for("quit").send("dq").end();
    drop(deck);
    Terminal::start(home.path(), "").wait_for("on deck").send("\r").wait_for("☾");
}

#[test]
fn play_goes_on_under_a_warning_when_nothing_can_be_written() {
    let file = Scratch::holding("");
    let mut terminal = Terminal::start(Path::new(&file.to_string()), "play klondike-3");
    terminal.wait_for("Warning: Not saved").send("dd").wait_for("moves 2");
    assert_eq!(terminal.send("q").end(), 0);
    assert!(terminal.text().contains("warning: Not saved"));
}

#[test]
fn a_damaged_save_is_reported_and_kept() {
    let home = TempDir::new().unwrap();
    let save = home.path().join("saves/klondike-3.json");
    fs::create_dir(home.path().join("saves")).and_then(|()| fs::write(&save, b"\xff\x1b[2J{")).unwrap();
    let refused = run_at(home.path(), "solve klondike-3 --saved", "");
    assert!(
        refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("is damaged")
    );
    Terminal::start(home.path(), "play klondike-3").wait_for("damaged").send("dq").end();
    assert_eq!(fs::read(save).unwrap(), b"\xff\x1b[2J{");
}

#[test]
fn copies_that_win_at_the_same_time_all_count() {
    let (home, ending) = (TempDir::new().unwrap(), Scratch::holding(ENDINGS.lines().next().unwrap()));
    let mut copies: Vec<_> = (0..6)
        .map(|_| Terminal::start(home.path(), &format!("play klondike-1 --file {ending} --plain")))
        .collect();
    copies.iter_mut().for_each(|copy| _ = copy.wait_for("Move:"));
    copies.iter_mut().for_each(|copy| _ = copy.send("s,s,s,s,s,s,s,s,s,s\nq\n"));
    assert!(copies.iter_mut().all(|copy| copy.end() == 0));
    assert_eq!(json_at(home.path(), "stats --json")["wins"], 6);
}

#[test]
fn the_samples_of_format_1_open_whole() {
    let home = Path::new(SAMPLES);
    let saved = |game: &str| json_at(home, &format!("deal {game} --saved --json"));
    assert_eq!(saved("klondike-3"), json("deal klondike-3 --deal 2 --after 56,d --json", ""));
    let other = "klondike-1 --passes 2 --deck decks/five-suits.toml";
    assert_eq!(saved(other), json(&format!("deal {other} --deal 1 --after d --json"), ""));
    insta::assert_snapshot!("stats", String::from_utf8(run_at(home, "stats --ascii", "").stdout).unwrap());
    let copy = TempDir::new().unwrap();
    fs::create_dir(copy.path().join("saves")).unwrap();
    ["settings.json", "saves/klondike-3.json"]
        .iter()
        .for_each(|name| _ = fs::copy(home.join(name), copy.path().join(name)).unwrap());
    Terminal::start(copy.path(), "play klondike-3")
        .wait_for("moves 2")
        .send("r")
        .wait_for("moves 3")
        .send("o")
        .wait_for("wine");
}

#[test]
fn a_save_reads_alike_however_an_editor_saved_it() {
    let text =
        fs::read_to_string(format!("{SAMPLES}/saves/klondike-3.json")).unwrap().replace(",\"", ",\r\n\"");
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), wide] {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("saves"))
            .and_then(|()| fs::write(home.path().join("saves/klondike-3.json"), bytes))
            .unwrap();
        assert_eq!(
            json_at(home.path(), "deal klondike-3 --saved --json"),
            json_at(Path::new(SAMPLES), "deal klondike-3 --saved --json")
        );
    }
}

#[test]
fn a_copy_takes_in_the_moves_of_another_before_it_makes_its_own() {
    let home = TempDir::new().unwrap();
    Terminal::start(home.path(), "play klondike-3 --deal 2").wait_for("quit").send("dq").end();
    let mut idle = Terminal::start(home.path(), "play klondike-3");
    idle.wait_for("moves 1");
    Terminal::start(home.path(), "play klondike-3 --saved --after d,d").wait_for("moves 3").send("q").end();
    idle.send("d").wait_for("in another window").wait_for("moves 3").send("d").wait_for("moves 4");
}
