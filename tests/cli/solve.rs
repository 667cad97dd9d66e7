//! Deciding one position.

use crate::support::*;

const SOLVE: &str = "solve klondike-1 --no-take-back --file -";

fn ending(index: usize) -> &'static str {
    ENDINGS.lines().nth(index).unwrap()
}

#[test]
fn a_win_replays_from_the_text_and_from_the_json() {
    let (text, result) = (stdout(SOLVE, ending(0)), json(&format!("{SOLVE} --json --jobs 1"), ending(0)));
    assert!(text.starts_with("klondike-1 --no-take-back, deal easy: winnable in "), "{text}");
    assert!(text.contains("# QH onto KS\n") && text.contains("# JH to its foundation\n"), "{text}");
    assert!(result["verdict"] == "winnable" && result["nodes"].is_u64() && result["ms"].is_f64());
    let file = Scratch::holding(ending(0));
    for moves in [text, result["moves"].to_string()] {
        let end = json(&format!("solve klondike-1 --no-take-back --file {file} --after @- --json"), moves);
        assert!(end["verdict"] == "winnable" && end["moves"] == serde_json::json!([]));
    }
}

#[test]
fn a_lost_position_has_no_moves() {
    let result = json(&format!("{SOLVE} --json"), ending(1));
    assert!(result["verdict"] == "lost" && result.get("moves").is_none() && result["deal"].is_null());
    assert!(stdout(SOLVE, ending(1)).starts_with("klondike-1 --no-take-back: lost"));
}

#[test]
fn unknown_names_its_limit() {
    for limit in ["--node-limit 1", "--time-limit 0"] {
        let text = stdout(&format!("solve klondike-3 --deal solvitaire:3 {limit}"), "");
        assert!(text.contains(&format!("unknown, as the search reached {limit} ")), "{text}");
    }
}

#[test]
fn senseless_limits_are_refused() {
    for seconds in ["NaN", "-1", "inf", "1e300", "soon"] {
        assert_refused(&format!("solve klondike-3 --time-limit {seconds}"), "", "number of seconds");
    }
    for (flag, value) in
        [("--node-limit", "-1"), ("--memory", "0"), ("--memory", "99999999999"), ("--jobs", "0")]
    {
        assert_refused(&format!("solve klondike-3 {flag} {value}"), "", flag);
    }
}
