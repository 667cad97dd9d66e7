//! Closing the terminal under the program.

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{PtySize, native_pty_system};
use tempfile::TempDir;

use crate::pty::{PATIENCE, command};
use crate::support::*;

/// Types each of the keys of a `script` and waits for the words after them, and then closes the terminal. Only a
/// controlling terminal sends `SIGHUP`. Gives the exit status.
fn hang_up(home: &Path, args: &str, script: &[(&str, &str)], is_controlling: bool) -> u32 {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = command(home, args);
    command.set_controlling_tty(is_controlling);
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut reader = pty.master.try_clone_reader().unwrap();
    // Dropping the writer types a line, so an idle program gets none.
    let mut writer = (script.len() > 1).then(|| pty.master.take_writer().unwrap());
    let mut parser = vt100::Parser::default();
    for (keys, words) in script {
        if let Some(writer) = &mut writer {
            writer.write_all(keys.as_bytes()).unwrap();
        }
        while !parser.screen().contents().contains(words) {
            let mut chunk = [0; 4096];
            let read = reader.read(&mut chunk).unwrap();
            assert!(read > 0, "it ended at\n{}", parser.screen().contents());
            parser.process(&chunk[..read]);
        }
    }
    drop((writer, reader, pty.master));
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if let Some(status) = child.try_wait().unwrap() {
            return status.exit_code();
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    panic!("{args} runs on");
}

#[test]
fn a_game_is_saved_and_ends_quietly_whatever_it_is_doing() {
    let games: [(&str, &[(&str, &str)]); 5] = [
        ("", &[("", "quit")]),
        ("", &[("", "quit"), ("d", "moves 1"), ("c", "")]),
        ("", &[("", "quit"), ("e", "The expert is playing")]),
        ("--plain", &[("", "Move:")]),
        ("--plain", &[("", "Move:"), ("d,review\n", "")]),
    ];
    for is_controlling in [true, false] {
        for (front_end, script) in games {
            let home = TempDir::new().unwrap();
            let args = format!("play spider-4 --deal 1 {front_end}");
            assert_eq!(hang_up(home.path(), &args, script, is_controlling), 0, "{script:?}");
            assert!(run_at(home.path(), "deal spider-4 --saved", "").status.success());
        }
    }
}

#[test]
fn so_do_the_menus_and_a_command_that_prints() {
    let home = TempDir::new().unwrap();
    for (args, words) in
        [("", "quit"), ("--plain", "Game:"), ("auto spider-basic --deal 1 --player basic", "")]
    {
        assert_eq!(hang_up(home.path(), args, &[("", words)], false), 0, "{args}");
    }
}
