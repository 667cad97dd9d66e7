//! Deal numbers.

use patience::{DealId, DealRange, Deck};

use crate::support::*;

/// Checks that each line's deal has that line's cards.
fn assert_dealt_as(vectors: &str) {
    for vector in json_lines(vectors) {
        let name = vector["game"].as_str().unwrap();
        let name = if name == "klondike" { "klondike-3" } else { name };
        let ours = json(&deal(name, vector["deal"].as_str().unwrap()));
        assert_eq!(
            (&ours["tableau"], &ours["stock"]),
            (&vector["tableau"], &vector["stock"]),
            "{}",
            vector["deal"]
        );
    }
}

#[test]
fn other_programs_numbers_give_their_cards() {
    assert_dealt_as(include_str!("../data/deal-vectors.jsonl"));
}

#[test]
fn our_numbers_keep_their_cards_for_ever() {
    assert_dealt_as(include_str!("../data/our-deals.jsonl"));
}

#[test]
fn one_number_lays_out_every_klondike_alike() {
    for name in ["klondike-1", "klondike-13", "vegas-3"] {
        assert_eq!(deal(name, "9").piles(), deal("klondike-basic", "patience:9").piles());
    }
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    let (game, deals) = (game("klondike-1"), 10_400);
    let mut counts = std::collections::HashMap::new();
    for number in 0..deals {
        for placed in DealId::from(number).shuffled(&game).unwrap().into_iter().enumerate() {
            *counts.entry(placed).or_insert(0.0) += 1.0;
        }
    }
    let expected = deals as f64 / 52.0;
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - expected).powi(2) / expected).sum();
    assert!(counts.len() == 52 * 52 && (2350.0..2950.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn bad_numbers_are_refused_by_name() {
    for (text, cause) in [
        ("18446744073709551616", "deal numbers run from 0 to 18446744073709551615"),
        ("solvitaire:4294967296", "Solvitaire deal numbers run from 0 to 4294967295"),
        ("pysol:0", "PySol deal numbers run from 1 to 100000000000000000000"),
        ("pysol:100000000000000000001", "PySol deal numbers"),
        ("greenfelt:4294967296", "Green Felt deal numbers"),
        ("klondike-solver:4294967296", "Klondike-Solver deal numbers"),
        (
            "microsoft:80658175170943878571660636856403766975289505440883277824000000000000",
            "Microsoft deal numbers",
        ),
        ("ksolve:4294967296", "KSolve deal numbers"),
        ("https://greenfelt.net/klondike?game=1", "a link cannot be used here"),
        ("-1", "not a deal number"),
        ("solvitaire:", "not a deal number"),
        ("freecell:1", "\"freecell:1\" is not a deal number"),
        (&"9".repeat(500), "out of range"),
    ] {
        let error = text.parse::<DealId>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let foreign: DealId = "Solvitaire:1".parse().unwrap();
    let piquet = game("klondike-1").with_deck(Deck::from_toml(DECK_FILES[0]).unwrap()).unwrap();
    assert!(foreign.deal(&game("spider-4")).unwrap_err().to_string().contains("Klondike only"));
    let pysol = "pysol:1".parse::<DealId>().unwrap().deal(&game("spider-basic"));
    assert!(pysol.unwrap_err().to_string().contains("PySol deal numbers do not deal this spider-basic"));
    assert!(foreign.deal(&piquet).unwrap_err().to_string().contains("standard deck"));
}

#[test]
fn ranges_include_both_ends() {
    let names =
        |text: &str| text.parse::<DealRange>().unwrap().map(|deal| deal.to_string()).collect::<Vec<_>>();
    assert_eq!(
        names("solvitaire:4294967294..4294967295"),
        ["solvitaire:4294967294", "solvitaire:4294967295"]
    );
    assert_eq!(names("5"), ["patience:5"]);
    assert_eq!("1..3".parse::<DealRange>().unwrap().nth(3), None);
    assert!("3..1".parse::<DealRange>().is_err() && "solvitaire:1..4294967296".parse::<DealRange>().is_err());
}

#[test]
fn a_range_knows_its_deals_and_reads_back() {
    let id = |text: &str| text.parse::<DealId>().unwrap();
    let range = DealRange::between(id("pysol:5"), id("pysol:9")).unwrap();
    assert_eq!(range.to_string().parse(), Ok(range.clone()));
    let indexes = ["pysol:4", "pysol:5", "pysol:9", "pysol:10", "7"].map(|deal| range.index_of(id(deal)));
    assert_eq!(indexes, [None, Some(0), Some(4), None, None]);
    assert_eq!(DealRange::between(id("5"), id("pysol:9")), None);
}
