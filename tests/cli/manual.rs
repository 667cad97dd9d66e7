//! Shell completions and the manual page.

use crate::support::*;

#[test]
fn completions_know_the_commands_flags_and_games() {
    for shell in ["bash", "zsh"] {
        let script = stdout(&format!("completions {shell}"), "");
        assert!(["review", "--difficulty", "klondike-3"].iter().all(|word| script.contains(word)), "{shell}");
    }
    assert!(stdout("completions fish", "").contains("-l difficulty"));
}

#[test]
fn the_manual_page_covers_every_command() {
    let (page, help) = (stdout("manual", ""), stdout("--help", ""));
    let commands =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names: Vec<_> =
        commands.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help").collect();
    assert!(names.len() > 9 && page.contains(".TH patience 1"));
    names
        .iter()
        .for_each(|name| assert!(page.contains(&format!("PATIENCE {}", name.to_uppercase())), "{name}"));
}
