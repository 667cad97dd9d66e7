//! A hint's chance, and its options.

use std::collections::HashSet;

use patience::coach::{Advice, Chance, Outlook};
use patience::{DealId, ExpertPlayer, Position, Score, play_out};
use proptest::prelude::*;

use crate::support::*;

const EFFORT: u64 = 1000;

fn outlook(position: &Position) -> Outlook {
    Outlook::with_effort(&position.view(), 0, EFFORT)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_options_are_the_hint_and_then_other_plans_that_can_be_played(walk in random_walk(all_games())) {
        let start = &walk[walk.len() - 1];
        let outlook = outlook(start);
        prop_assert_eq!(outlook.advice(), &Advice::with_effort(&start.view(), 0, EFFORT));
        prop_assert!(outlook.options().first().is_none_or(|first| first.advice() == outlook.advice()));
        prop_assert!(outlook.options().is_sorted_by(|one, next| one.chance().probability() >= next.chance().probability()));
        let mut ends = HashSet::new();
        for option in outlook.options() {
            let mut position = start.clone();
            for &mv in option.advice().moves() {
                position.play(mv).unwrap();
            }
            prop_assert!(ends.insert(position), "two options lead to one position");
        }
    }
}

#[test]
fn a_chance_is_certain_only_with_a_win_in_hand_or_no_way_on() {
    let dead = sketch(
        &game("klondike-1"),
        "0: 9H | 1: 9D | 2: 9C | 3: 9S | 4: 5H | 5: 5D | 6: 5C | waste: 2H 3H | pass: 2",
    );
    assert_eq!(outlook(&dead).chance().probability(), 0.0);
    let won = read(&game("vegas-3"), "C: KC\nD: KD\nH: KH\nS: JS\n0: KS\n1: QS\n2:\n3:\n4:\n5:\n6:");
    assert_eq!(outlook(&won).chance().probability(), 1.0);
    assert_eq!(outlook(&won).chance().expected_score(), Some(208.0));
    let open = outlook(&deal("spider-1", "1")).chance().probability();
    assert!(0.8 < open && open < 1.0, "{open}");
}

/// The chance in the middle of each of the expert's first games, and how the game ended.
fn chances_and_ends(name: &str, deals: u64) -> Vec<(Chance, Position)> {
    let middle_and_end = |number| {
        let mut position = DealId::from(number).deal(&game(name)).unwrap();
        let played = play_out(&mut ExpertPlayer::new().effort(EFFORT), position.clone()).unwrap();
        for &mv in played.moves().iter().take(50) {
            position.play(mv).unwrap();
        }
        (outlook(&position).chance(), played.end().clone())
    };
    (1..=deals).map(middle_and_end).collect()
}

#[test]
fn games_that_are_given_a_better_chance_are_won_more_often() {
    let mut games = chances_and_ends("klondike-3", 120);
    games.sort_by(|one, other| one.0.probability().total_cmp(&other.0.probability()));
    // Each half is won about as often as its chances say, and the two differ by far.
    let [worse, better] = [&games[..60], &games[60..]].map(|half| {
        let wins = half.iter().filter(|(_, end)| end.is_won()).count() as f64;
        let expected: f64 = half.iter().map(|(chance, _)| chance.probability()).sum();
        assert!((wins - expected).abs() < 12.0, "{wins} won, and {expected} expected");
        wins
    });
    assert!(better > worse + 12.0, "{worse} and {better}");
}

#[test]
fn the_money_to_expect_says_more_than_the_mean_of_all_games() {
    let games = chances_and_ends("vegas-3", 80);
    let money = |end: &Position| Score::at_start(end).points() as f64;
    let mean = games.iter().map(|(_, end)| money(end)).sum::<f64>() / 80.0;
    let spread: f64 = games.iter().map(|(_, end)| (money(end) - mean).powi(2)).sum();
    let error: f64 =
        games.iter().map(|(chance, end)| (money(end) - chance.expected_score().unwrap()).powi(2)).sum();
    assert!(error < 0.6 * spread, "{error} against {spread}");
}
