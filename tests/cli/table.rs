//! The full-screen table, in a pseudo-terminal.

use insta::assert_snapshot;
use rustix::process::Signal;
use tempfile::TempDir;

use crate::analyse::{ENDING, RULES};
use crate::pty::Terminal;
use crate::support::*;

fn open(args: &str) -> (Terminal, TempDir) {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::start(home.path(), args);
    terminal.wait_for("quit");
    (terminal, home)
}

#[test]
fn the_screens_look_as_they_should() {
    let (mut terminal, home) = open("play klondike-3 --deal 2");
    assert_snapshot!("klondike", terminal.send("dd5").wait_for("Holding").snapshot());
    assert_snapshot!("help", terminal.send("?").wait_for("Rules").snapshot());
    assert_snapshot!("klondike_large", terminal.send("?").resize(160, 50).wait_for("solution  e").snapshot());
    assert_snapshot!("tiny", terminal.resize(24, 6).wait_for("too small").snapshot());
    assert_snapshot!("menu", Terminal::start(home.path(), "").wait_for("quit").snapshot());
    assert_snapshot!(
        "spider",
        open("play spider-4 --deal 2").0.send("ddddd").wait_for("No useful").snapshot()
    );
    let ascii = "play klondike-1 --deal 1 --deck decks/five-suits.toml --ascii";
    assert_snapshot!("ascii", open(ascii).0.send("d").wait_for("moves 1").snapshot());
}

#[test]
fn the_terminal_is_restored_however_the_program_ends() {
    let endings: [fn(&mut Terminal) -> &mut Terminal; 5] = [
        |terminal| terminal.send("q"),
        |terminal| terminal.send("\x03"),
        |terminal| terminal.signal(Signal::TERM),
        |terminal| terminal.signal(Signal::HUP),
        |terminal| terminal.signal(Signal::INT),
    ];
    for ending in endings {
        let (mut terminal, _home) = open("play spider-4 --deal 1");
        assert!(!terminal.send("dddc").wait_for("moves 3").is_restored());
        assert_eq!(ending(&mut terminal).end(), 0);
        assert!(terminal.is_restored());
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_program_goes_on() {
    let (mut terminal, _home) = open("play klondike-3 --deal 2");
    assert!(terminal.suspend().is_restored());
    terminal.signal(Signal::CONT).wait_for("moves 0").send("d").wait_for("moves 1");
    assert_eq!(terminal.suspend().signal(Signal::TERM).signal(Signal::CONT).end(), 0);
    assert!(terminal.is_restored());
}

#[test]
fn colours_and_signs_follow_the_terminal() {
    let raw = |environment: &str| open(&format!("{environment} play klondike-3 --deal 2")).0.raw();
    assert!(raw("").contains("48;5;231") && raw("").contains('♦'));
    assert!(raw("TERM=xterm").contains(";107m") && !raw("TERM=xterm").contains("8;5;"));
    assert!(!raw("NO_COLOR=1").contains("8;5;") && !raw("NO_COLOR=1").contains(";107m"));
    assert!(raw("LANG=C").is_ascii() && raw("LANG=C").contains("QD"));
}

#[test]
fn the_mouse_clicks_drags_and_presses_keys() {
    let (mut terminal, _home) = open("play klondike-3 --deal 2");
    terminal.send("\x1b[<0;60;14M\x1b[<32;65;14M\x1b[<0;70;15m").wait_for("moves 1");
    terminal.send("\x1b[<0;10;4M\x1b[<0;10;4m").wait_for("moves 2");
    terminal.send("\x1b[<0;12;24M\x1b[<0;12;24m").wait_for("moves 1");
}

#[test]
fn a_game_of_each_family_is_won_by_typing_and_counted_once() {
    for game in ["klondike-3", "spider-basic"] {
        let moves = json(&format!("solve {game} --deal 2 --json"), "")["moves"].to_string();
        let (mut terminal, home) = open(&format!("play {game} --deal 2 --table"));
        terminal.send(&moves.replace(['"', '[', ']'], "").replace(", ", ",")).wait_for("You won");
        assert_eq!(terminal.send("urq").end(), 0);
        let stats = json_lines(&String::from_utf8(run_at(home.path(), "stats --json", "").stdout).unwrap());
        assert_eq!([&stats[0]["games"], &stats[0]["by_rules"][0]["unaided"]["wins"]], [1, 1]);
    }
}

#[test]
fn the_coach_finds_the_fault_and_one_key_goes_back() {
    let moves =
        Scratch::holding(json("auto klondike-3 --deal 2 --player basic --json", "")["moves"].to_string());
    let (mut terminal, _home) = open(&format!("play klondike-3 --deal 2 --after @{moves}"));
    terminal.send("v").wait_for("hidden cards): lost").send("c").wait_for("to the last win");
    terminal.send("g").wait_for("This keeps the win").send("\rv").wait_for("hidden cards): winnable");
    terminal.send("+++e").wait_for("The expert is playing");
}

#[test]
fn a_game_is_gone_over_on_its_cards_and_is_kept_for_later() {
    let file = Scratch::holding(ENDING);
    let (mut terminal, home) = open(&format!("play {RULES} --file {file}"));
    terminal.send("01d").wait_for("c review").send("c").wait_for("You could have known");
    terminal.send("\r").wait_for("Enter report").wait_for("Move 2 cost 100 points");
    // A click on the right end of the graph.
    terminal.send("\x1b[<0;78;17M").wait_for("This is where the game ends");
    terminal.send("\x1b").wait_for("No useful moves").send("nl").wait_for("not won after 2 moves,");
    terminal
        .send("\r")
        .wait_for("You could have known")
        .send("a")
        .wait_for("The better plan: A♣ to its foundation");
    assert_eq!(terminal.send("q").end(), 0);
    let printed = |args: &str| String::from_utf8(run_at(home.path(), args, "").stdout).unwrap();
    assert_eq!(column(&printed("history --json"), "moves"), "[0 1,d]");
    assert_eq!(printed(&format!("replay {RULES} --past 1")).matches("Move: ").count(), 2);
    assert!(printed("stats").contains("accuracy in 1 reviewed game: mean 10"));
}

#[test]
fn the_real_program_outlasts_random_bytes_and_sizes() {
    let (mut terminal, _home) = open("play spider-2 --deal 1");
    let mut random = std::iter::successors(Some(1u64), |state| {
        Some(state.wrapping_mul(6364136223846793005).wrapping_add(1))
    });
    let mut next = |bound: usize| (random.next().unwrap() >> 33) as usize % bound;
    let keys: Vec<&str> =
        "0 1 2 3 4 5 6 7 8 9 d u r h v c s g e n y a k l p x \r \x1b[A \x1b[C \t é \x1b[200~q\x1b[201~"
            .split(' ')
            .collect();
    for _ in 0..1500 {
        match next(40) {
            0 => terminal.resize(2 + next(170) as u16, 2 + next(60) as u16),
            1..12 => terminal.send(&format!(
                "\x1b[<{};{};{}{}",
                [0, 32][next(2)],
                1 + next(90),
                1 + next(22),
                ['M', 'm'][next(2)]
            )),
            _ => terminal.send(keys[next(keys.len())]),
        };
    }
    assert_eq!(terminal.send("\x03").end(), 0);
    assert!(terminal.is_restored());
}

#[test]
fn the_table_needs_a_terminal_and_spider_basic_stays_plain() {
    assert_refused("play klondike-3 --table", "", "--table needs a terminal");
    let home = TempDir::new().unwrap();
    for args in ["play spider-basic", "play klondike-3 --plain", "TERM=dumb play vegas-1"] {
        assert!(!Terminal::start(home.path(), args).wait_for("Move:").raw().contains('\x1b'));
    }
}

#[test]
fn a_won_game_shows_its_best_line() {
    let win = json("survey klondike-3 --deals ksolve:1..1 --moves", "");
    let moves = Scratch::holding(win["moves"].to_string());
    let (mut terminal, _home) = open(&format!("play klondike-3 --deal ksolve:1 --after @{moves}"));
    terminal.wait_for("it can be done in 97").wait_for("best line");
    terminal.send("i").wait_for("moves 0 of 97").send("  ").wait_for("moves 2 of 97");
    terminal.send("\x7f").wait_for("You won");
}
