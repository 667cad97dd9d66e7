//! Running the command.

use std::fs;
use std::path::Path;
use std::process::{Child, Output, Stdio};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_patience");

/// Runs the command with the words of `args`, in which `~` stands for a space.
pub fn run(args: &str, input: impl Into<Vec<u8>>) -> Output {
    run_at(TempDir::new().unwrap().path(), args, input)
}

/// The same with this folder for saves.
pub fn run_at(home: &Path, args: &str, input: impl Into<Vec<u8>>) -> Output {
    let args = args.split_whitespace().map(|word| word.replace('~', " "));
    Command::new(PROGRAM)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("PATIENCE_HOME", home)
        .args(args)
        .write_stdin(input)
        .output()
        .unwrap()
}

/// What a successful run prints.
pub fn stdout(args: &str, input: impl Into<Vec<u8>>) -> String {
    let output = run(args, input);
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn json(args: &str, input: impl Into<Vec<u8>>) -> Value {
    let text = stdout(args, input);
    assert_eq!(text.lines().count(), 1);
    serde_json::from_str(&text).unwrap()
}

/// Checks that a run ends with status 2, prints nothing, and names `cause`.
pub fn assert_refused(args: &str, input: impl Into<Vec<u8>>, cause: &str) {
    let output = run(args, input);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args}: {message}");
    assert!(message.contains(cause) && !message.contains('\x1b'), "{args}: {message}");
}

/// Starts the command with the words of `args`, with pipes for its input and output.
pub fn spawn(args: &str) -> Running {
    let mut command = std::process::Command::new(PROGRAM);
    command.args(args.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    Running(command.spawn().unwrap())
}

/// A command that is killed outright when this is dropped, so that a failed test leaves nothing running.
pub struct Running(Child);

impl Running {
    pub fn child(&mut self) -> &mut Child {
        &mut self.0
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The values of JSON Lines.
pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What each of the JSON Lines has under `key`, between spaces.
pub fn column(text: &str, key: &str) -> String {
    let values: Vec<_> = json_lines(text).iter().map(|line| line[key].to_string().replace('"', "")).collect();
    values.join(" ")
}

/// A file in a folder of its own.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn holding(content: impl AsRef<[u8]>) -> Self {
        let scratch = Self(TempDir::new().unwrap());
        fs::write(scratch.to_string(), content).unwrap();
        scratch
    }

    pub fn bytes(&self) -> Vec<u8> {
        fs::read(self.to_string()).unwrap()
    }

    pub fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }
}

impl std::fmt::Display for Scratch {
    /// Writes the file's path.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.path().join("file").display().fmt(f)
    }
}

/// Without take-backs: a position that is soon won, and one whose queen can never move.
pub const ENDINGS: &str = include_str!("../data/surveys/positions.jsonl");
