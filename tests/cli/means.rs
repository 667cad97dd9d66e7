//! The length, cards home and score of results, and their means.

use serde_json::Value;

use crate::support::*;

const VEGAS: &str = "survey vegas-3 --player basic";

/// Results of the first release's expert. They are never edited.
const FIRST_EXPERT: &str = include_str!("../data/surveys/format-1-expert.jsonl");

/// The mean of what each of the JSON Lines has under `key`.
fn mean(results: &str, key: &str) -> f64 {
    let values: Vec<f64> = json_lines(results).iter().filter_map(|line| line[key].as_f64()).collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// The results as the first release wrote them.
fn without_figures(results: &str) -> String {
    let strip = |mut line: Value| {
        line.as_object_mut().unwrap().retain(|key, _| !["home", "score", "length"].contains(&key.as_str()));
        format!("{line}\n")
    };
    json_lines(results).into_iter().map(strip).collect()
}

#[test]
fn a_player_has_home_and_score_and_moves_have_a_length() {
    let game = json("auto klondike-basic --deal 2 --json", "");
    assert!(game["home"] == 52 && game["score"] == 605);
    let line = json("survey klondike-basic --deals 2 --player basic --moves", "");
    assert!(["home", "score", "length", "moves"].iter().all(|&key| line[key] == game[key]));
    let win = json("solve klondike-3 --deal solvitaire:4 --json", "");
    let end = json("deal klondike-3 --deal solvitaire:4 --after @- --json", win["moves"].to_string());
    let turnings_over = end["pass"].as_u64().unwrap() - 1;
    assert!(turnings_over > 0);
    assert_eq!(win["length"], win["moves"].as_array().unwrap().len() as u64 - turnings_over);
    let lengths = stdout("survey klondike-1 --no-take-back --file - --moves", ENDINGS);
    assert_eq!(column(&lengths, "length"), "6 null");
}

#[test]
fn the_score_of_auto_counts_the_moves_that_it_began_with() {
    let args = "auto spider-1 --player basic --deal 1 --after d";
    let score = &json(&format!("{args} --json"), "")["score"];
    assert!(stdout(&format!("{args} --quiet"), "").ends_with(&format!("score {score}\n")));
}

#[test]
fn a_survey_gives_the_vegas_payout() {
    let results = stdout(&format!("{VEGAS} --deals 1..30 --moves"), "");
    assert!(json_lines(&results).iter().all(|line| line["score"] == 5 * line["home"].as_i64().unwrap() - 52));
    let summary = json("summary - --json", &*results);
    for key in ["score", "home", "length"] {
        assert!((summary[format!("mean_{key}")].as_f64().unwrap() - mean(&results, key)).abs() < 1e-9);
    }
    let payout = format!("mean score: -${:.2} (95% margin $", -mean(&results, "score"));
    assert!(stdout("summary -", results).contains(&payout));
}

#[test]
fn the_margin_is_students() {
    let line = json(&format!("{VEGAS} --deals 1"), "");
    let margin = |scores: &[i64]| {
        let mut results = String::new();
        for (deal, &score) in scores.iter().enumerate() {
            let mut line = line.clone();
            (line["deal"], line["score"]) = (deal.to_string().into(), score.into());
            results += &format!("{line}\n");
        }
        json("summary - --json", results)["score_margin"].as_f64().map(|margin| format!("{margin:.2}"))
    };
    assert_eq!(margin(&[5]), None);
    assert_eq!(margin(&[0, 2]).unwrap(), "12.71");
    // The standard error is the root of a half, and t is 2.776 for four degrees of freedom.
    assert_eq!(margin(&[1, 2, 3, 4, 5]).unwrap(), "1.96");
}

#[test]
fn results_without_figures_do_not_dilute_a_mean() {
    let old = without_figures(&stdout(&format!("{VEGAS} --deals 1..6"), ""));
    assert!(json("summary - --json", &*old).get("mean_score").is_none());
    let file = Scratch::holding(&old);
    stdout(&format!("{VEGAS} --deals 1..10 --output {file}"), "");
    let summary = json(&format!("summary {file} --json"), "");
    assert!(summary["with_score"] == 4 && summary["mean_score"] == mean(&file.text(), "score"));
    assert!(stdout(&format!("summary {file}"), "").contains("from only 4 of the 10 deals"));
    let new = stdout(&format!("{VEGAS} --deals 1..6"), "");
    for both in [format!("{old}{new}"), format!("{new}{old}")] {
        assert_eq!(json("summary - --json", both)["with_score"], 6);
    }
}

#[test]
fn two_versions_of_the_expert_are_compared_and_never_mixed() {
    let survey = "survey klondike-3 --player expert --effort 100 --deals 1..3";
    let file = Scratch::holding(FIRST_EXPERT);
    assert_eq!(json(&format!("summary {file} --json"), "")["deals"], 2);
    assert_refused(&format!("{survey} --output {file}"), "", "(expert version 1), not of");
    assert_eq!(file.text(), FIRST_EXPERT);
    let results = stdout(survey, "");
    assert_refused(&format!("summary {file} -"), &*results, "(expert version 1)");
    assert_eq!(json(&format!("summary {file} - --compare --json"), results)["deals"], 2);
}
