//! What people who study the games build on: samples of a view, numbered moves, and work that can be abandoned.

use std::cell::Cell;

use patience::notation::move_names;
use patience::results::{Experiment, Finding, Origin, Record};
use patience::session::Playthrough;
use patience::{DealId, ExpertPlayer, Hint, Limits, Move, Verdict, play_out, solve, unless_interrupted};
use proptest::prelude::*;

use crate::support::*;

/// A signal that says to stop only when it is asked for the `nth` time.
fn once_at(nth: u32) -> impl Fn() -> bool {
    let asked = Cell::new(0);
    move || {
        asked.set(asked.get() + 1);
        asked.get() == nth
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_legal_moves_are_those_of_the_games_moves_that_the_rules_allow(walk in random_walk(all_games())) {
        let all = walk[0].game().all_moves();
        for position in &walk {
            let listed = position.legal_moves();
            prop_assert!(listed.iter().all(|&mv| all.contains(&mv) && position.is_legal(mv)));
            let mut allowed = all.iter().filter(|&&mv| position.is_legal(mv));
            prop_assert!(allowed.all(|mv| listed.contains(mv) || matches!(mv, Move::CardsToPile(..))));
        }
    }

    #[test]
    fn a_sample_fits_the_view_and_owes_nothing_to_the_hidden_cards(walk in random_walk(all_games()), seed: u64) {
        let view = walk[walk.len() - 1].view();
        let sample = view.sample(seed);
        prop_assert!(sample.view() == view && sample.missing_cards().is_empty() && !sample.has_unknown_cards());
        prop_assert_eq!(view.sample(!seed).view().sample(seed), sample);
    }
}

#[test]
fn moves_keep_their_numbers() {
    let numbered = |name: &str, numbers: &[usize]| {
        let names = move_names(game(name).deck(), &game(name).all_moves());
        (names.len(), numbers.iter().map(|&number| names[number].as_str()).collect::<Vec<_>>().join(", "))
    };
    assert_eq!(
        numbered("klondike-3", &[1, 7, 43, 50, 51, 58, 85]),
        (86, "0 1, 1 0, 0 f, w f, w 0, fC 0, fS 6".into())
    );
    assert_eq!(numbered("klondike-basic", &[57]), (58, "w 6".into()));
    assert_eq!(numbered("spider-basic", &[0, 90, 91]), (101, "d, 9 8, 0 f".into()));
    assert_eq!(numbered("spider-4", &[91, 181, 1080]), (1081, "0 1 1, 0 1 2, 9 8 11".into()));
}

#[test]
fn a_seed_keeps_its_sample() {
    assert_eq!(
        line(&deal("klondike-3", "1").view().sample(7), "6"),
        "(H_5) (D_10) (D_K) (H_K) (C_A) (H_10) S_8"
    );
}

#[test]
fn work_that_would_take_hours_is_abandoned_though_the_signal_is_given_only_once() {
    let hard = deal("spider-4", "pysol:14934");
    let most = ExpertPlayer::MAX_EFFORT;
    assert!(unless_interrupted(once_at(50), || solve(&hard, &Limits::new())).is_none());
    assert!(unless_interrupted(once_at(2000), || solve(&hard, &Limits::new().threads(2))).is_none());
    for start in [hard, deal("klondike-3", "1"), deal("vegas-1", "1"), deal("klondike-basic", "1")] {
        let mut expert = ExpertPlayer::new().effort(most);
        assert!(unless_interrupted(once_at(1), || Hint::with_effort(&start.view(), 0, most)).is_none());
        assert!(unless_interrupted(once_at(5), || play_out(&mut expert, start.clone())).is_none());
        let mut playthrough = Playthrough::new(start);
        playthrough.play(Move::Deal).unwrap();
        assert!(unless_interrupted(once_at(1), || playthrough.sketch(0, most).refine()).is_none());
    }
}

#[test]
fn an_interruption_reaches_inner_work_and_ends_with_its_own() {
    let start = deal("spider-2", "1");
    let verdict = || solve(&start, &Limits::new()).unwrap().verdict();
    let inner = Cell::new(Some(Verdict::Lost));
    assert!(unless_interrupted(|| true, || inner.set(unless_interrupted(|| false, verdict))).is_none());
    assert_eq!(inner.get(), None);
    assert_eq!(unless_interrupted(|| false, verdict), Some(Verdict::Winnable));
    assert_eq!(verdict(), Verdict::Winnable);
}

#[test]
fn a_limit_on_moves_makes_another_experiment() {
    let mine = Experiment::with_own_player(&game("klondike-1"), "mine");
    let limited = mine.clone().with_max_moves(9);
    let finding = Finding::of_game(&deal("klondike-1", "1"), &[Move::Deal], std::time::Duration::ZERO, true);
    let line = Record::new(&limited, Origin::numbered(DealId::from(1)), finding.unwrap()).to_string();
    assert_eq!(
        Record::parse(&line).unwrap().experiment().must_be(&mine).unwrap_err().to_string(),
        "this result is of klondike-1 --player mine (at most 9 moves), not of klondike-1 --player mine; \
         different experiments are not mixed"
    );
}
