//! Comparing two experiments on the same deals.

use serde_json::{Value, json};

use crate::support::*;

/// The solver's results for the deals from 1: `W` is winnable, `L` lost, `?` unknown and `.` left out.
fn solved(game: &str, verdicts: &str) -> String {
    let mut results = String::new();
    for (deal, sign) in (1..).zip(verdicts.chars()).filter(|&(_, sign)| sign != '.') {
        let verdict = ["winnable", "lost", "unknown"]["WL?".find(sign).unwrap()];
        let rules = json!({ "deck": "standard", "options": [] });
        let deal = format!("patience:{deal}");
        let line =
            json!({ "format": 1, "game": game, "rules": rules, "deal": deal, "verdict": verdict, "ms": 1 });
        results += &format!("{line}\n");
    }
    results
}

fn compare(a: &str, b: &str) -> Value {
    let file = Scratch::holding(a);
    json(&format!("summary {file} - --compare --json"), b)
}

/// The lower bound, the difference and the upper bound, rounded.
fn bounds(a: &str, b: &str) -> String {
    let comparison = compare(&solved("klondike-3", a), &solved("klondike-1", b));
    ["low", "difference", "high"].map(|key| format!("{:.3}", comparison[key].as_f64().unwrap())).join(" ")
}

#[test]
fn the_bounds_are_tangos() {
    let (a, b) = (format!("WWLLLLLLL{}", "L".repeat(12)), format!("WLWWWWWWW{}", "L".repeat(12)));
    assert_eq!(bounds(&a, &b), "0.026 0.286 0.517");
    assert_eq!(bounds(&b, &a), "-0.517 -0.286 -0.026");
    // Agreement on every deal does not prove that there is no difference.
    assert_eq!(bounds(&"WL".repeat(50), &"WL".repeat(50)), "-0.037 0.000 0.037");
    assert_eq!(bounds("L", "W"), "-0.587 1.000 1.000");
    assert_eq!(bounds("W", "L"), "-1.000 -1.000 0.587");
}

#[test]
fn an_unknown_deal_is_no_win_and_widens_both_bounds() {
    let word = |bounds: String, index| bounds.split(' ').nth(index).unwrap().to_owned();
    let unsure = || bounds("W??LLLW", "WWL?WLL");
    assert_eq!(word(unsure(), 0), word(bounds("WWWLLLW", "WWLLWLL"), 0));
    assert_eq!(word(unsure(), 1), "0.143");
    assert_eq!(word(unsure(), 2), word(bounds("WLLLLLW", "WWLWWLL"), 2));
}

#[test]
fn only_the_deals_in_both_count() {
    let (a, b) = (solved("klondike-3", "WWLL"), solved("klondike-3", ".LWWWW"));
    let comparison = compare(&a, &b);
    assert_eq!(["deals", "only_a", "only_b"].map(|key| &comparison[key]), [3, 1, 2]);
    assert_eq!(["a", "b"].map(|key| &comparison[key]["left_out"]), [1, 2]);
    let file = Scratch::holding(a);
    let text = stdout(&format!("summary {file} - --compare"), b);
    assert!(text.contains("2 deals that only B has") && text.contains("B less A: +33.333 points"), "{text}");
}

#[test]
fn scores_are_compared_if_they_are_in_one_unit() {
    let played = |game| stdout(&format!("survey {game} --player basic --deals 1..20"), "");
    let (a, b) = (played("vegas-1"), played("vegas-3"));
    let mean = |results: &str| json("summary - --json", results)["mean_score"].as_f64().unwrap();
    let comparison = compare(&a, &b);
    assert!((comparison["score_difference"].as_f64().unwrap() - (mean(&b) - mean(&a))).abs() < 1e-9);
    assert!(comparison["with_score"] == 20 && comparison["score_margin"].as_f64() > Some(0.0));
    for other in [played("klondike-3"), solved("vegas-1", "WL")] {
        assert!(compare(&a, &other).get("score_difference").is_none());
    }
}

#[test]
fn what_cannot_be_compared_is_refused() {
    let results = solved("spider-1", "WL");
    let file = Scratch::holding(&results);
    for (other, cause) in [
        (solved("spider-1", "..WL"), "no deal in common"),
        (solved("spider-2", "WL"), "spider-1 and spider-2 deal different cards"),
        (solved("klondike-1", "WL"), "deal different cards"),
        (results.replace("\"standard\"", "{}"), "different decks"),
        (results.clone() + &solved("spider-2", "WL"), "not mixed"),
        (String::new(), "the second file has no results"),
    ] {
        assert_refused(&format!("summary {file} - --compare"), other, cause);
    }
    assert_refused(&format!("summary {file} --compare"), "", "two files, not 1");
    assert_refused(&format!("summary {file} {file} {file} --compare"), "", "two files, not 3");
    assert_refused("summary - - --compare", results, "standard input");
}
