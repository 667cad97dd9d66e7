//! A survey's output file.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use crate::support::*;

const SURVEY: &str = "survey klondike-3 --player basic";

#[test]
fn a_killed_survey_carries_on_and_a_living_one_keeps_others_out() {
    let file = Scratch::holding("");
    let mut survey = spawn(&format!("{SURVEY} --deals 1..1000000000 --jobs 1 --output {file}"));
    while !file.bytes().contains(&b'\n') {
        assert!(survey.child().try_wait().unwrap().is_none());
        sleep(Duration::from_millis(5));
    }
    let second = run(&format!("{SURVEY} --deals 1..5 --output {file}"), "");
    assert!(
        second.status.code() == Some(1) && String::from_utf8_lossy(&second.stderr).contains("another survey")
    );
    assert_kept_out_under_another_name(&file);
    drop(survey);
    let before = file.text();
    let last = before.lines().count() + 20;
    assert_eq!(stdout(&format!("{SURVEY} --deals 1..{last} --output {file}"), ""), "");
    assert!(file.text().starts_with(&before[..before.rfind('\n').unwrap()]));
    assert!(
        column(&file.text(), "deal").split(' ').eq((1..=last).map(|number| format!("patience:{number}")))
    );
}

/// Checks that a survey is refused a hard link to `file`, and that nothing else was put in its folder.
fn assert_kept_out_under_another_name(file: &Scratch) {
    let other_name = format!("{file}-too");
    fs::hard_link(file.to_string(), &other_name).unwrap();
    assert_eq!(run(&format!("{SURVEY} --deals 1..5 --output {other_name}"), "").status.code(), Some(1));
    assert_eq!(fs::read_dir(Path::new(&other_name).parent().unwrap()).unwrap().count(), 2);
}

#[test]
fn a_running_survey_can_be_read() {
    let file = Scratch::holding("");
    let mut survey = spawn(&format!("survey klondike-3 --node-limit 0 --file - --output {file}"));
    let position = stdout("deal klondike-3 --deal 1 --json", "");
    survey.child().stdin.as_mut().unwrap().write_all(position.as_bytes()).unwrap();
    while !file.bytes().contains(&b'\n') {
        assert!(survey.child().try_wait().unwrap().is_none());
        sleep(Duration::from_millis(5));
    }
    assert_eq!(json(&format!("summary {file} --json"), "")["unknown"], 1);
    assert_eq!(json(&format!("survey klondike-3 --node-limit 0 --retry {file}"), "")["deal"], "patience:1");
    #[cfg(target_os = "linux")]
    assert_held_as_windows_allows(survey.child().id(), &file);
}

/// Checks that the process neither locks the whole of `file`, which on Windows would keep readers out, nor
/// has it open for appending, which would keep it from being cut.
#[cfg(target_os = "linux")]
fn assert_held_as_windows_allows(process: u32, file: &Scratch) {
    assert!(File::open(file.to_string()).unwrap().try_lock_shared().is_ok());
    let path = fs::canonicalize(file.to_string()).unwrap();
    let mut descriptors = fs::read_dir(format!("/proc/{process}/fd")).unwrap().map(Result::unwrap);
    let output =
        descriptors.find(|found| fs::read_link(found.path()).is_ok_and(|link| link == path)).unwrap();
    let details =
        fs::read_to_string(format!("/proc/{process}/fdinfo/{}", output.file_name().display())).unwrap();
    let flags = details.lines().find_map(|line| line.strip_prefix("flags:")).unwrap();
    let append = 0o2000;
    assert_eq!(u32::from_str_radix(flags.trim(), 8).unwrap() & append, 0);
}

#[test]
fn a_file_that_is_locked_whole_is_in_use() {
    let file = Scratch::holding("");
    let first_release = File::open(file.to_string()).unwrap();
    first_release.lock().unwrap();
    let output = run(&format!("{SURVEY} --deals 1..5 --output {file}"), "");
    assert!(String::from_utf8_lossy(&output.stderr).contains("another survey"));
}

#[test]
fn a_result_from_before_its_numbering_was_known_is_still_that_deal() {
    let survey = "survey klondike-3 --node-limit 0";
    let positions = stdout("deal klondike-3 --deals ksolve:1..2", "");
    let first = positions.lines().next().unwrap();
    let stored =
        stdout(&format!("{survey} --file -"), first.replace("ksolve", "other")).replace("other", "ksolve");
    let file = Scratch::holding(&stored);
    stdout(&format!("{survey} --file - --output {file}"), positions.as_str());
    assert!(stored.contains("\"position\"") && file.text().starts_with(&stored));
    assert_eq!(json(&format!("summary {file} --deals ksolve:1..2 --json"), "")["deals"], 2);
}

#[test]
fn a_file_cut_anywhere_is_completed() {
    let whole = stdout(&format!("{SURVEY} --deals 1..6 --shard 2/2"), "");
    let line = whole.find('\n').unwrap();
    for cut in [0, 1, 30, line - 1, line, line + 1, line + 2, line + 60, whole.len() - 1, whole.len()] {
        let file = Scratch::holding(&whole[..cut]);
        stdout(&format!("{SURVEY} --deals 1..6 --shard 2/2 --output {file}"), "");
        assert_eq!(column(&file.text(), "deal"), "patience:2 patience:4 patience:6", "cut at {cut}");
        assert!(file.text().starts_with(&whole[..whole[..cut].rfind('\n').unwrap_or(0)]));
    }
}

/// Checks that the survey of `args` refuses an output that holds `content`, and leaves it as it is.
fn assert_untouched(args: &str, content: &str, input: &str, cause: &str) {
    let file = Scratch::holding(content);
    assert_refused(&format!("{args} --output {file}"), input, cause);
    assert_eq!(file.text(), content);
}

#[test]
fn another_survey_is_refused_and_left_untouched() {
    let torn = stdout(&format!("{SURVEY} --deals 1..3"), "") + "{\"form";
    for (args, cause) in [
        ("klondike-1 --player basic --deals 1..9", "not of klondike-1"),
        ("klondike-3 --player basic --deals 1..9 --passes 2", "--passes 2"),
        ("klondike-3 --player basic --deals 1..9 --deck decks/piquet.toml", "deck"),
        ("klondike-3 --player basic --deals 1..9 --player-seed 1", "--player-seed 1"),
        ("klondike-3 --deals 1..9", "--player basic"),
        ("klondike-3 --player basic --deals 2..9", "has deal patience:2"),
        ("klondike-3 --player basic --deals 1..9 --shard 1/2", "line 2"),
        ("klondike-3 --player basic --deals 1..2", "after the last deal"),
    ] {
        assert_untouched(&format!("survey {args}"), &torn, "", cause);
    }
}

#[test]
fn what_is_no_survey_is_refused_and_left_untouched() {
    for content in
        ["my notes", "my notes\n", "{\"my\":\"notes\"}", "{\"format\":1,\"game\":\"vegas-1\",", ENDINGS]
    {
        assert_untouched(&format!("{SURVEY} --deals 1..3"), content, "", "not a survey result");
    }
}

#[test]
fn a_file_of_positions_must_still_have_the_same_cards() {
    let survey = "survey klondike-1 --no-take-back --file -";
    let first = stdout(survey, ENDINGS.lines().next().unwrap());
    assert_untouched(survey, &first, &ENDINGS.replace("Jh", "JH"), "other cards");
    let file = Scratch::holding(first);
    stdout(&format!("{survey} --output {file}"), ENDINGS);
    assert_eq!(column(&file.text(), "verdict"), "winnable lost");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_clear_error() {
    let output = run(&format!("{SURVEY} --deals 1..1000000000 --output /dev/full"), "");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write /dev/full: No space left"));
}
