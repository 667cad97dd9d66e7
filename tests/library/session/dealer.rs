//! Winnable, graded and daily deals.

use patience::coach::{Date, DealKind, DealRequest};
use patience::session::Action;
use patience::{ExpertPlayer, Verdict, play_out};

use super::*;

fn dealt(name: &str, order: DealRequest) -> Playthrough {
    Playthrough::requested(&game(name), order, &Limits::new()).unwrap()
}

#[test]
fn a_winnable_deal_is_won_by_the_solver_and_has_an_ordinary_number() {
    for (seed, game) in (0..).zip(all_games()) {
        let playthrough =
            Playthrough::requested(&game, DealRequest::new(DealKind::Winnable, seed), &Limits::new())
                .unwrap();
        let start =
            playthrough.deal_name().unwrap().parse::<patience::DealId>().unwrap().deal(&game).unwrap();
        assert_eq!(
            (solve(&start, &Limits::new()).unwrap().verdict(), &start),
            (Verdict::Winnable, playthrough.position())
        );
    }
}

#[test]
fn a_player_who_is_no_judge_wins_less_from_grade_to_grade() {
    let wins = [DealKind::Easy, DealKind::Medium, DealKind::Hard].map(|grade| {
        let starts =
            (0..16).map(|seed| dealt("klondike-3", DealRequest::new(grade, seed)).position().clone());
        starts
            .filter(|start| play_out(&mut ExpertPlayer::new().effort(1500), start.clone()).unwrap().is_won())
            .count()
    });
    assert!(wins[0] > wins[1] && wins[1] > wins[2], "{wins:?}");
}

#[test]
fn the_daily_deal_depends_on_the_day_alone_and_is_resumed() {
    let daily = |day| DealRequest::daily(DealKind::Any, Date::new(2027, 1, day));
    assert_eq!(dealt("spider-4", daily(1)).position(), dealt("spider-4", daily(1)).position());
    assert_ne!(dealt("spider-4", daily(1)).position(), dealt("spider-4", daily(2)).position());
    let machine = Machine::default();
    let sit = |day| {
        let mut session = machine.session();
        session.start_requested(&game("spider-4"), daily(day));
        session.run_jobs();
        session
    };
    make(&mut sit(1), "d");
    assert_eq!((sit(1).playthrough().unwrap().moves().len(), sit(1).confirmation()), (1, None));
    assert!(sit(2).confirmation().is_some());
}

#[test]
fn a_search_for_a_deal_that_fails_gives_nothing_up() {
    let machine = Machine::default();
    let ranks: Vec<u8> = (1..=60).collect();
    let deck =
        patience::Deck::from_toml(format!("ranks = {ranks:?}\n[[suits]]\ncode = 'S'\ncolour = 'black'"));
    let hopeless = game("klondike-3").with_deck(deck.unwrap()).unwrap();
    let mut session = machine.session();
    session.open(&hopeless);
    make(&mut session, "d");
    session.prefer_deals(DealKind::Winnable);
    session.start_another();
    session.act(Action::Accept);
    session.run_jobs();
    assert!(told(&session).contains("no winnable deal"));
    assert_eq!((session.playthrough().unwrap().moves().len(), machine.games_and_wins()), (1, [0, 0]));
}
