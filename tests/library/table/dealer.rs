//! Winnable, graded and daily deals.

use patience::internal::{Action, Dealing, Order};
use patience::{ExpertPlayer, Verdict, play_out};

use super::*;

fn dealt(name: &str, order: Order) -> Table {
    order.deal(&game(name), &Limits::new()).unwrap()
}

#[test]
fn a_winnable_deal_is_won_by_the_solver_and_has_an_ordinary_number() {
    for (seed, game) in (0..).zip(all_games()) {
        let table = Order::new(Dealing::Winnable, seed).deal(&game, &Limits::new()).unwrap();
        let start = table.deal().unwrap().parse::<patience::DealId>().unwrap().deal(&game).unwrap();
        assert_eq!(
            (solve(&start, &Limits::new()).unwrap().verdict(), &start),
            (Verdict::Winnable, table.position())
        );
    }
}

#[test]
fn a_player_who_is_no_judge_wins_less_from_grade_to_grade() {
    let wins = [Dealing::Easy, Dealing::Medium, Dealing::Hard].map(|grade| {
        let starts = (0..16).map(|seed| dealt("klondike-3", Order::new(grade, seed)).position().clone());
        starts
            .filter(|start| play_out(&mut ExpertPlayer::new().effort(1500), start.clone()).unwrap().is_won())
            .count()
    });
    assert!(wins[0] > wins[1] && wins[1] > wins[2], "{wins:?}");
}

#[test]
fn the_daily_deal_depends_on_the_day_alone_and_is_resumed() {
    let daily = |day| Order::daily(Dealing::Any, (2027, 1, day));
    assert_eq!(dealt("spider-4", daily(1)).position(), dealt("spider-4", daily(1)).position());
    assert_ne!(dealt("spider-4", daily(1)).position(), dealt("spider-4", daily(2)).position());
    let machine = Machine::default();
    let sit = |day| {
        let mut sitting = machine.sit();
        sitting.offer(Next::Ordered(game("spider-4"), daily(day)));
        sitting.think();
        sitting
    };
    make(&mut sit(1), "d");
    assert_eq!((sit(1).table().unwrap().moves().len(), sit(1).doubt()), (1, None));
    assert!(sit(2).doubt().is_some());
}

#[test]
fn a_search_for_a_deal_that_fails_gives_nothing_up() {
    let machine = Machine::default();
    let ranks: Vec<u8> = (1..=60).collect();
    let deck =
        patience::Deck::from_toml(format!("ranks = {ranks:?}\n[[suits]]\ncode = 'S'\ncolour = 'black'"));
    let hopeless = game("klondike-3").with_deck(deck.unwrap()).unwrap();
    let mut sitting = machine.sit();
    sitting.open(&hopeless);
    make(&mut sitting, "d");
    sitting.prefer(Dealing::Winnable);
    sitting.offer_another();
    sitting.act(Action::Accept);
    sitting.think();
    assert!(told(&sitting).contains("no winnable deal"));
    assert_eq!((sitting.table().unwrap().moves().len(), machine.games_and_wins()), (1, [0, 0]));
}
