//! How a game ends, and what of it counts.

use patience::coach::{Date, DealKind, DealRequest};
use patience::session::{Action, Confirmation, Notice, RuleStats};
use patience::{BasicPlayer, play_out};

use super::*;

fn record(machine: &Machine) -> RuleStats {
    Archive::new(machine.clone()).stats(None).of_rules(easy().game()).unwrap().clone()
}

/// A session whose game the basic player has played into a dead end, which has not been looked for yet.
fn dead_game(machine: &Machine) -> Session {
    let start = deal("vegas-1", "7");
    let mut session = machine.start(&start);
    play_out(&mut BasicPlayer::new(), start)
        .unwrap()
        .moves()
        .iter()
        .for_each(|&mv| _ = session.play(mv).unwrap());
    session
}

#[test]
fn a_daily_deal_counts_once_however_it_is_played_again() {
    let machine = Machine::default();
    let mut session = machine.open("klondike-3");
    let day = Date::new(2027, 1, 31);
    let daily = DealRequest::daily(DealKind::Any, day);
    let start = |session: &mut Session| {
        session.start_requested(easy().game(), daily);
        session.run_awaited_job();
    };
    start(&mut session);
    let number = session.playthrough().unwrap().deal_id().unwrap();
    make(&mut session, "d");
    session.start(ready(&easy()));
    session.act(Action::Accept);
    assert_eq!(machine.games_and_wins(), [1, 0]);
    start(&mut session);
    machine.ms.set(0);
    make(&mut session, "d");
    machine.ms.set(9000);
    session.act(Action::Restart);
    win(&mut session);
    start(&mut session);
    assert_eq!(session.notice(), Some(&Notice::DailyIsDone));
    win(&mut session);
    session.start(Playthrough::dealt(easy().game(), number).unwrap());
    win(&mut session);
    let record = record(&machine);
    assert_eq!((machine.games_and_wins(), record.all().best_ms()), ([1, 1], Some(9000)));
    assert_eq!(record.days_won(), [day]);
}

#[test]
fn the_daily_streak_runs_over_the_end_of_a_month_and_lasts_until_a_day_is_missed() {
    let machine = Machine::default();
    let mut session = machine.open("klondike-3");
    for (month, day) in [(3, 1), (2, 26), (2, 28)] {
        session
            .start_requested(easy().game(), DealRequest::daily(DealKind::Any, Date::new(2027, month, day)));
        session.run_awaited_job();
        win(&mut session);
    }
    assert_eq!([1, 2, 3].map(|day| record(&machine).daily_streak(Date::new(2027, 3, day))), [2, 2, 0]);
}

#[test]
fn a_game_that_the_expert_played_is_not_the_players_win() {
    let machine = Machine::default();
    let mut session = machine.start(&easy());
    session.act(Action::Watch);
    session.run_jobs();
    session.autoplay_step().unwrap();
    win(&mut session);
    assert!(wording::victory(&session, MoveStyle::Words).unwrap().starts_with("The expert won"));
    let record = record(&machine);
    assert_eq!((machine.games_and_wins(), record.streak(), record.by_expert().wins()), ([0, 0], 0, 1));
}

#[test]
fn only_the_first_win_of_a_game_is_celebrated() {
    let mut session = Machine::default().start(&easy());
    win(&mut session);
    assert!(session.is_just_won());
    session.act(Action::Undo);
    session.act(Action::Redo);
    assert!(session.is_won() && !session.is_just_won());
}

#[test]
fn a_dead_game_stops_its_clock_and_is_left_without_a_question() {
    let machine = Machine::default();
    let mut session = dead_game(&machine);
    machine.ms.set(5000);
    session.run_jobs();
    machine.ms.set(60_000);
    assert_eq!((session.elapsed_ms(), session.ms_to_next_second()), (5000, None));
    session.start_another();
    assert_eq!((session.confirmation(), machine.games_and_wins()), (None, [1, 0]));
}

#[test]
fn the_question_names_its_game_and_goes_when_the_player_comes_back() {
    let mut session = Machine::default().session();
    let open = |session: &mut Session, number: u64| session.open_deal(easy().game(), number.into()).unwrap();
    open(&mut session, 2);
    make(&mut session, "d");
    open(&mut session, 3);
    assert!(wording::confirmation(&session).unwrap().contains("Klondike, draw three (1 move)"));
    open(&mut session, 2);
    assert_eq!(session.confirmation(), None::<Confirmation>);
    session.act(Action::Undo);
    open(&mut session, 3);
    assert_eq!(session.playthrough().unwrap().deal_id(), Some(3.into()));
}

#[test]
fn the_finish_the_dead_end_and_the_score_can_be_turned_off() {
    let machine = Machine::default();
    let mut session = dead_game(&machine);
    session.set_settings(
        session.settings().with_auto_finish(false).with_shows_dead_end(false).with_shows_score(false),
    );
    session.run_jobs();
    assert_eq!((session.dead_end(), wording::figures(&session, MoveStyle::Words)[0].0), (None, "moves"));
    let ending = read(&game("klondike-1"), "C: KC\nD: KD\nH: JH\nS: KS\n0: KH\n1: QH\n2:\n3:\n4:\n5:\n6:");
    for (machine, finishes) in [(machine, false), (Machine::default(), true)] {
        let mut session = machine.start(&ending);
        make(&mut session, "1 f");
        session.finish_autoplay();
        assert_eq!(session.is_won(), finishes);
    }
}
