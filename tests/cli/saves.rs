//! Saves and results, in real folders.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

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
        .wait_for("Klondike, draw three (2 moves)")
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
    let [mut table, mut plain] =
        ["play klondike-3", "play klondike-3 --plain"].map(|args| Terminal::start(home.path(), args));
    table.wait_for("moves 1");
    plain.wait_for("Move:");
    Terminal::start(home.path(), "play klondike-3 --saved --after d,d").wait_for("moves 3").send("q").end();
    // The table also takes them in when a search ends, so its first key must be one that moves no card.
    table.send("\x1b[C").wait_for("in another window").wait_for("moves 3").send("d").wait_for("moves 4");
    plain.send("d\n").wait_for("in another window").wait_for("moves 4").send("d\n").wait_for("moves 5");
}

#[test]
fn copies_that_make_their_first_move_at_the_same_time_each_keep_a_save() {
    for _ in 0..4 {
        let home = TempDir::new().unwrap();
        let start = |deal| Terminal::start(home.path(), &format!("play klondike-3 --deal {deal} --plain"));
        let mut copies = [1, 2, 3, 4, 5, 6].map(start);
        copies.iter_mut().for_each(|copy| _ = copy.wait_for("Move:"));
        copies.iter_mut().for_each(|copy| _ = copy.send("d,d\nq\n"));
        assert!(copies.iter_mut().all(|copy| copy.end() == 0));
        let files = fs::read_dir(home.path().join("saves")).unwrap();
        let saves: Vec<_> = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        assert!(saves.len() == 6 && saves.iter().all(|save| save.contains(r#""moves":["d","d"]"#)));
    }
}

/// Wins a game while a file stands in the way of the folder of results.
fn win_with_no_room(home: &Path, front_end: &str) -> Terminal {
    let ending = Scratch::holding(ENDINGS.lines().next().unwrap());
    fs::write(home.join("results"), "").unwrap();
    let mut terminal = Terminal::start(home, &format!("play klondike-1 --file {ending} {front_end}"));
    let keys = if front_end == "--plain" { "s,s,s,s,s,s,s,s,s,s\n" } else { "+++e" };
    terminal.wait_for("moves 0").send(keys).wait_for("won in");
    terminal
}

#[test]
fn a_win_that_could_not_be_written_is_written_on_every_way_out() {
    let endings: [fn(&mut Terminal) -> &mut Terminal; 5] = [
        |terminal| terminal.send("q\n"),
        |terminal| terminal.send("\x03"),
        |terminal| terminal.send("\x04q"),
        |terminal| terminal.signal(Signal::TERM),
        |terminal| terminal.signal(Signal::HUP),
    ];
    for front_end in ["--plain", "--table"] {
        for ending in endings {
            let home = TempDir::new().unwrap();
            let mut terminal = win_with_no_room(home.path(), front_end);
            fs::remove_file(home.path().join("results")).unwrap();
            assert_eq!(ending(&mut terminal).end(), 0);
            assert_eq!(json_at(home.path(), "history --json")["won"], true);
            assert!(!terminal.raw().contains("Lost"));
        }
        let home = TempDir::new().unwrap();
        let mut terminal = win_with_no_room(home.path(), front_end);
        terminal.send("q\n").end();
        assert!(terminal.raw().contains("warning: Lost for good: 1 result"));
    }
}

#[test]
fn only_the_drafts_that_our_ended_copies_left_are_removed() {
    let home = TempDir::new().unwrap();
    // No process has the first id.
    let [ended, running] =
        [i32::MAX as u32, std::process::id()].map(|id| format!(".patience-x.json.{id}.0.tmp"));
    let files = [
        // Its name, its text, its age in minutes, and whether it is a leftover.
        (format!("saves/{ended}"), "{", 0, true),
        (format!("results/vegas-3/{ended}"), "", 0, true),
        (format!("saves/{running}"), "{", 5, false),
        ("saves/.tmpA1b2C3".into(), "", 5, true),
        ("results/vegas-3/.tmpA1b2C3".into(), r#"{"form"#, 5, true),
        (".tmpA1b2C3".into(), r#"{"format":1,"dealing""#, 5, true),
        ("saves/.tmpYoung1".into(), r#"{"format":1,"id""#, 0, false),
        ("saves/.tmpbackup".into(), "my notes", 5, false),
        ("saves/notes.tmp".into(), "", 5, false),
        ("saves/._klondike-3.json".into(), "", 5, false),
        (".tmpOthers".into(), "", 5, false),
    ];
    for (name, text, minutes, _) in &files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
        fs::File::open(path)
            .unwrap()
            .set_modified(SystemTime::now() - Duration::from_secs(60 * minutes))
            .unwrap();
    }
    assert_eq!(json_at(home.path(), "stats --json")["games"], 0);
    for (name, _, _, is_leftover) in files {
        assert_eq!(home.path().join(&name).exists(), !is_leftover, "{name}");
    }
}

#[test]
fn a_copy_that_is_stuck_in_a_save_does_not_block_another() {
    let home = TempDir::new().unwrap();
    let draft = home.path().join(format!("saves/.patience-klondike-3.json.{}.0.tmp", std::process::id()));
    fs::create_dir(home.path().join("saves")).and_then(|()| fs::write(&draft, "{")).unwrap();
    Terminal::start(home.path(), "play klondike-3 --deal 2 --plain").wait_for("Move:").send("d\nq\n").end();
    assert_eq!(
        json_at(home.path(), "deal klondike-3 --saved --json"),
        json("deal klondike-3 --deal 2 --after d --json", "")
    );
    assert!(!draft.exists());
}

#[test]
fn the_bank_follows_files_that_are_changed_behind_its_cache() {
    let home = TempDir::new().unwrap();
    let sample =
        fs::read_to_string(format!("{SAMPLES}/results/vegas-3/7a4e25cf9c808b27-given-up.json")).unwrap();
    let path = |id: u32| home.path().join(format!("results/vegas-3/{id}-given-up.json"));
    let put = |id: u32, score: &str| {
        let text = sample.replace("7a4e25cf9c808b27", &id.to_string()).replace("-52", score);
        fs::write(path(id), text).unwrap();
    };
    let bank = || json_at(home.path(), "stats --json")["by_rules"][0]["bank"].clone();
    fs::create_dir_all(home.path().join("results/vegas-3")).unwrap();
    (0..300).for_each(|id| put(id, "-10"));
    assert_eq!(bank(), -3000);
    assert!(home.path().join("cache/results/vegas-3.txt").exists());
    fs::remove_file(path(0)).unwrap();
    put(1, "-20");
    put(300, "500");
    assert_eq!(bank(), -2500);
    Terminal::start(home.path(), "play vegas-3 --plain").wait_for("bank -2552");
    Terminal::start(home.path(), "play vegas-3").wait_for("bank -$2552").send("t").wait_for("bank -$2500");
}
