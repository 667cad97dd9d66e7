//! `--goal`, in `solve`, `survey` and `summary`.

use serde_json::json;

use crate::support::*;

const LOST: &str = "solve klondike-1 --deal greenfelt:2095819838";

#[test]
fn the_shortest_win_has_its_figures_and_replays() {
    let solve = "solve klondike-3 --deal ksolve:1";
    let result = json(&format!("{solve} --goal shortest --json"), "");
    let keys = ["goal", "verdict", "length", "home", "bound", "proved"].map(|key| &result[key]);
    assert_eq!(json!(keys), json!(["shortest", "winnable", 97, 52, 97, true]));
    let text = stdout(&format!("{solve} --goal shortest"), "");
    assert!(text.contains(": winnable in 97 moves, which is the fewest ("), "{text}");
    let end = json(&format!("{solve} --after @- --goal cards --json"), text);
    assert_eq!((&end["length"], &end["score"]), (&json!(0), &result["score"]));
    assert!(json(&format!("{solve} --json"), "")["length"].as_u64().unwrap() < 100);
}

#[test]
fn a_lost_deal_has_a_line_only_for_the_most_cards() {
    let result = json(&format!("{LOST} --goal cards --json"), "");
    assert_eq!(
        json!(["verdict", "home", "bound", "proved"].map(|key| &result[key])),
        json!(["lost", 10, 10, true])
    );
    assert!(
        stdout(&format!("{LOST} --goal cards"), "").contains("lost; the most is 10 cards home, for a score")
    );
    let result = json(&format!("{LOST} --goal shortest --json"), "");
    assert!(result["verdict"] == "lost" && result.get("moves").is_none() && result.get("bound").is_none());
}

#[test]
fn a_limit_is_named_with_what_is_left_open() {
    let text = stdout("solve spider-2 --deal 1 --goal shortest --node-limit 30000", "");
    assert!(
        text.contains(" moves; it takes at least ") && text.contains("reached --node-limit 30000"),
        "{text}"
    );
}

#[test]
fn a_survey_for_a_goal_is_an_experiment_of_its_own_and_retries_what_is_unproved() {
    let survey = "survey vegas-3 --goal cards";
    let first = Scratch::holding(stdout(&format!("{survey} --deals 1..6 --node-limit 200"), ""));
    let open = column(&first.text(), "proved").matches("false").count();
    let retried = Scratch::holding(stdout(&format!("{survey} --retry {first}"), ""));
    assert!(open > 0 && json_lines(&retried.text()).len() == open && !retried.text().contains("moves"));
    let summary = json(&format!("summary {first} {retried} --json"), "");
    assert!(summary["goal"] == "cards" && summary["proved"] == 6, "{summary}");
    let home = summary["mean_home"].as_f64().unwrap();
    assert!((summary["mean_score"].as_f64().unwrap() - (5.0 * home - 52.0)).abs() < 1e-9);
    let plain = stdout("survey vegas-3 --deals 7..7", "");
    assert_refused(&format!("summary {first} -"), plain, "not of vegas-3 --goal cards");
    assert_refused(&format!("{survey} --deals 1..2 --player basic"), "", "--player");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_search_with_its_best_line() {
    let home = tempfile::TempDir::new().unwrap();
    let mut terminal =
        crate::pty::Terminal::start(home.path(), "solve spider-2 --deal 1 --goal shortest --json");
    terminal.wait_for("moves so far, at least").signal(rustix::process::Signal::INT).wait_for("\"]}");
    assert_eq!(terminal.end(), 0);
}
