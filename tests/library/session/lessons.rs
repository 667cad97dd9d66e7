//! Going over games, keeping them, and their mistakes as puzzles.

use patience::coach::{Answer, Foresight};
use patience::session::{Action, AttemptState, Job, JobResult, Notice, Rejection};
use patience::{Move, Place};

use super::*;

/// A sure win, which one draw throws away by burying the ace.
fn ending() -> Position {
    let board = "foundations: KS KH KD\n0: KC QC JC TC 9C 8C 7C 6C 5C 4C 3C\n1:\n2:\n3:\n4:\n5:\n6:\nstock: 2C\nwaste: AC";
    read(&game("klondike-1").with_passes(1).unwrap().without_take_back().unwrap(), board)
}

/// Runs the jobs by way of JSON, as the page does.
fn work(session: &mut Session) {
    while let Some(job) = session.job() {
        let result = Job::from_json(&job.to_json()).unwrap().run(|| false);
        session.finish_job(JobResult::from_json(&result.to_json()).unwrap());
    }
}

fn ask(session: &mut Session, action: Action) {
    session.act(action);
    work(session);
}

/// A session that has thrown the ending away, and gone over that.
fn after_review(machine: &Machine) -> Session {
    let mut session = machine.start(&ending());
    make(&mut session, "0 1, d");
    work(&mut session);
    ask(&mut session, Action::Analyse);
    session
}

#[test]
fn a_post_mortem_shows_the_worst_mistake_stops_the_clock_and_takes_no_move() {
    let machine = Machine::default();
    let mut session = after_review(&machine);
    let post_mortem = session.post_mortem().unwrap();
    assert_eq!((post_mortem.moves_shown(), post_mortem.foresight()), (1, Some(Foresight::Mistake)));
    assert_eq!(session.marked_moves(), (Some(Move::Deal), Some(Move::WasteToFoundation)));
    assert_eq!(session.view().unwrap().stock_len(), 1);
    machine.ms.set(60_000);
    assert_eq!(session.play(Move::PileToPile(1, 0)), Err(Rejection::InLesson));
    session.act(Action::Undo);
    assert_eq!(session.view().unwrap(), ending().view());
    session.act(Action::Cancel);
    assert_eq!((session.elapsed_ms(), session.playthrough().unwrap().moves().len()), (0, 2));
    session.act(Action::Undo);
    machine.ms.set(61_000);
    assert_eq!(session.elapsed_ms(), 1000);
}

#[test]
fn a_post_mortem_starts_as_a_sketch_and_can_be_stopped() {
    let mut session = Machine::default().start(&easy());
    make(&mut session, "d, d, d");
    session.act(Action::Analyse);
    session.run_awaited_job();
    session.run_awaited_job();
    session.act(Action::Stop);
    let analysis = session.post_mortem().unwrap().analysis().unwrap();
    assert_eq!((analysis.chances().len(), analysis.progress(), session.job_id()), (4, 0.25, None));
}

#[test]
fn trying_again_leads_through_the_whole_better_plan_by_hand_too() {
    let mut session = after_review(&Machine::default());
    let better = session.post_mortem().unwrap().mistake().unwrap().better().to_vec();
    session.act(Action::TryAgain);
    assert_eq!((session.guided_moves(), session.playthrough().unwrap().moves().len()), (&better[..], 1));
    session.pick_up(Place::Waste, None);
    session.put_down(None);
    for &mv in &better[1..] {
        assert_eq!(session.suggested_move(), Some(mv));
        session.act(Action::Follow);
    }
    assert_eq!(session.suggested_move(), None);
    session.finish_autoplay();
    assert!(session.is_won());
}

#[test]
fn a_finished_game_is_kept_whole_with_its_accuracy_and_can_be_tried_again() {
    let machine = Machine::default();
    let mut session = after_review(&machine);
    session.start_another();
    session.act(Action::Accept);
    let mut dealt = machine.session();
    dealt.start(Playthrough::dealt(&game("klondike-3"), 2.into()).unwrap());
    win(&mut dealt);

    let games = machine.session().archive_mut().past_games(None, 0, 9);
    assert_eq!(
        games.iter().map(|past| (past.number(), past.is_won())).collect::<Vec<_>>(),
        [(1, true), (1, false)]
    );
    assert_eq!(games[0].playthrough().unwrap().position(), now(&dealt));
    assert_eq!((games[0].accuracy(), games[1].accuracy().map(f64::round)), (None, Some(10.0)));
    assert_eq!(machine.stats()["by_rules"][1]["accuracy"][0], games[1].accuracy().unwrap());

    dealt.go_over(games[1].playthrough().unwrap().clone());
    work(&mut dealt);
    dealt.act(Action::TryAgain);
    assert_eq!((dealt.suggested_move(), now(&dealt).stock().len()), (Some(Move::WasteToFoundation), 1));
    win(&mut dealt);
    assert!(!dealt.playthrough().unwrap().counts());
    assert_eq!(machine.games_and_wins(), [2, 1]);
}

#[test]
fn a_dead_game_is_kept_as_it_ended_and_unaided_unless_it_is_won_after_all() {
    for wins in [false, true] {
        let machine = Machine::default();
        let mut session = after_review(&machine);
        session.act(Action::TryAgain);
        make(&mut session, "w f");
        if wins {
            win(&mut session);
        }
        session.start_another();
        session.act(Action::Accept);
        let [past] = &session.archive_mut().past_games(None, 0, 9)[..] else { panic!("it counts once") };
        assert_eq!((past.is_won(), past.accuracy().is_none()), (wins, wins));
        assert_eq!(past.playthrough().unwrap().moves().nth(1) == Some(Move::Deal), !wins);
        assert_eq!(machine.stats()["by_rules"][0]["unaided"]["games"], usize::from(!wins));
    }
}

#[test]
fn the_bank_has_the_money_that_a_dead_game_made_after_its_review() {
    let machine = Machine::default();
    let vegas = game("vegas-1").without_take_back().unwrap();
    let mut session = machine.start(&read(&vegas, written(&ending(), patience::notation::Format::Text)));
    make(&mut session, "d");
    work(&mut session);
    ask(&mut session, Action::Analyse);
    assert_eq!(machine.games_and_wins(), [1, 0]);
    session.show_moves(0);
    session.act(Action::TryAgain);
    make(&mut session, "w f");
    let score = session.playthrough().unwrap().score();
    session.start_another();
    session.act(Action::Accept);
    assert_eq!(machine.stats()["by_rules"][0]["bank"], score);
}

#[test]
fn a_game_that_goes_on_is_not_spoiled_unasked_and_one_just_given_up_can_be_reviewed() {
    let mut session = Machine::default().start(&easy());
    make(&mut session, "d");
    ask(&mut session, Action::Analyse);
    assert!(session.post_mortem().is_some_and(|open| open.review().is_none() && open.offers_review()));
    ask(&mut session, Action::Review);
    assert!(session.post_mortem().unwrap().review().is_some());
    session.start_another();
    session.act(Action::Accept);
    session.act(Action::Analyse);
    assert_eq!(session.post_mortem().unwrap().playthrough().position_after(0), &easy());
}

#[test]
fn a_mistake_comes_back_as_a_puzzle_until_it_is_solved() {
    let machine = Machine::default();
    let rules = ending().game().clone();
    drop(after_review(&machine));
    let puzzled = || {
        let mut session = machine.session();
        session.open(&rules);
        session.act(Action::Puzzle);
        session
    };
    let mut session = puzzled();
    let mut answer = |mv| {
        session.answer(mv).unwrap();
        work(&mut session);
        session.attempt().unwrap().state()
    };
    assert_eq!(answer(Move::Deal), AttemptState::Judged(Answer::Wrong(100)));
    assert_eq!(answer(Move::PileToPile(1, 2)), AttemptState::Judged(Answer::Unfinished));
    assert!(puzzled().attempt().unwrap().is_own_mistake());
    assert_eq!(answer(Move::WasteToFoundation), AttemptState::Judged(Answer::Right));
    assert_eq!((puzzled().attempt().is_some(), machine.saved_moves()), (false, vec![2]));
}

#[test]
fn someone_with_no_games_gets_a_puzzle_made_on_the_spot() {
    let mut session = Machine::default().open("spider-2");
    ask(&mut session, Action::Puzzle);
    let attempt = session.attempt().unwrap();
    assert!(!attempt.is_own_mistake() && attempt.puzzle().cost() >= 0.05);
    assert_eq!(attempt.puzzle().judge(attempt.puzzle().solution()), Answer::Right);
    session.act(Action::Hint);
    assert!(session.attempt().unwrap().is_over() && session.marked_moves().1.is_some());
}

#[test]
fn a_damaged_analysis_is_reported_and_left_as_it_is() {
    let mut machine = Machine::default();
    let mut session = after_review(&machine);
    let name = machine.list("analyses").unwrap().remove(0);
    let damaged = machine.text(&name).replace("\"w f\"", "\"6 f\"");
    machine.write(&name, &damaged).unwrap();
    session.act(Action::Puzzle);
    assert!(session.attempt().is_none() && warnings(&mut session).contains("moves cannot be played"));
    machine.write(&name, "{").unwrap();
    session.act(Action::Cancel);
    ask(&mut session, Action::Analyse);
    assert_eq!(machine.text(&name), "{");
}

#[test]
fn the_chance_on_show_is_the_hints_and_counts_as_help() {
    let machine = Machine::default();
    let mut session = machine.start(&deal("spider-4", "3"));
    session.set_settings(session.settings().with_shows_chance(true));
    assert_eq!(wording::figures(&session, MoveStyle::Typed)[0], ("chance", "...".to_owned()));
    work(&mut session);
    let hint = patience::Hint::new(&session.view().unwrap());
    assert_eq!((session.outlook(), session.notice()), (Some(hint.outlook()), None));
    session.act(Action::Hint);
    assert_eq!(session.notice(), Some(&Notice::Hint(hint.advice().clone())));
    assert!(told(&session).contains("the next best") && machine.text("saves/spider-4.json").contains("hint"));
}

#[test]
fn only_the_cards_that_were_drawn_are_listed() {
    let mut session = Machine::default().start(&easy());
    make(&mut session, "d, d");
    let lines = wording::seen_stock(&session.view().unwrap());
    assert_eq!((lines[0].matches('_').count(), lines[0].matches('|').count()), (6, 1));
    assert!(lines[1].ends_with("18 cards not seen yet"));
    make(&mut session, "d, d, d, d, d, d, d");
    assert_eq!(wording::seen_stock(&session.view().unwrap())[1].matches('_').count(), 24);
}
