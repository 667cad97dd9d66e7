//! Characters in a user's names that a terminal might act on.

use crate::support::*;

/// One of each kind: DEL, C1 controls, marks and overrides of direction, and separators of lines.
const RISKY: &str = "\u{7F}\u{85}\u{9B}\u{61C}\u{200F}\u{2028}\u{2029}\u{202E}\u{2066}";

/// The same characters as JSON escapes.
fn escaped() -> String {
    RISKY.chars().map(|character| format!("\\u{:04x}", u32::from(character))).collect()
}

#[test]
fn a_summary_escapes_them_and_keeps_their_value() {
    let result =
        stdout("survey klondike-3 --player basic --deals 1", "").replace("basic", &format!("é{RISKY}"));
    let file = Scratch::holding(result);
    let summary = stdout(&format!("summary {file} --json"), "");
    assert!(summary.contains(&format!("\"é{}\"", escaped())), "{summary}");
    assert_eq!(json_lines(&summary)[0]["player"], format!("é{RISKY}"));
    assert!(!stdout(&format!("summary {file} {file} --compare --json"), "").contains(|c| RISKY.contains(c)));
}

#[test]
fn no_json_has_them_raw_from_a_deals_name() {
    let position = stdout("deal klondike-3 --deal 1 --json", "").replace("patience:1", &escaped());
    for command in [
        "deal --json",
        "solve --node-limit 0 --json",
        "hint --effort 10 --json",
        "auto --player basic --json",
        "review --node-limit 0 --json",
        "survey --node-limit 0",
    ] {
        let printed = stdout(&format!("{command} klondike-3 --file -"), &*position);
        assert!(json_lines(&printed)[0]["deal"].is_string(), "{command}");
        assert!(!printed.contains(|c| RISKY.contains(c)), "{command}: {printed}");
    }
}
