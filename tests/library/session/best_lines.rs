//! How a game that is over compares with the best line, and stepping through that.

use patience::session::{Action, Job, JobResult};
use patience::{BasicPlayer, Goal, Replay, play_out, solve_for};

use super::*;

/// Runs the session's jobs as the page does, through JSON.
fn work(session: &mut Session) {
    while let Some(job) = session.job() {
        let result = Job::from_json(&job.to_json()).unwrap().run(|| false);
        session.finish_job(JobResult::from_json(&result.to_json()).unwrap());
    }
}

fn follow(session: &mut Session, goal: Goal) {
    let solution = solve_for(now(session), goal, &Limits::new()).unwrap();
    solution.moves().iter().for_each(|&mv| assert!(session.play(mv).is_ok()));
    work(session);
}

#[test]
fn a_win_is_set_beside_the_shortest_which_can_be_stepped_through() {
    let machine = Machine::default();
    let start = deal("klondike-3", "ksolve:1");
    let mut session = machine.start(&start);
    session.act(Action::BestLine);
    assert!(told(&session).starts_with("no better line is known"));
    follow(&mut session, Goal::Win);
    let (own, saved) = (session.best_line().unwrap().played().length(), machine.saved_moves());
    let words =
        format!("{own} moves if turning the waste over is not counted; it can be done in 97, and no fewer.");
    assert_eq!(wording::best_line(&session), Some(words));

    session.act(Action::BestLine);
    assert!(session.view() == Some(start.view()) && session.play(patience::Move::Deal).is_err());
    while session.marked_moves().0.is_some() {
        session.act(Action::Redo);
    }
    assert_eq!(wording::figures(&session, MoveStyle::Typed)[1].1, "97 of 97");
    session.act(Action::Undo);
    assert_eq!(session.walkthrough().unwrap().shown().end().cards_home(), 51);
    session.act(Action::Cancel);
    assert!(session.is_won() && session.best_line().is_some());
    assert_eq!((machine.saved_moves(), machine.games_and_wins()), (saved, [1, 1]));
}

#[test]
fn a_win_that_cannot_be_beaten_says_so() {
    let mut session = Machine::default().start(&deal("klondike-1", "ksolve:8"));
    follow(&mut session, Goal::Shortest);
    assert!(wording::best_line(&session).unwrap().ends_with("; it cannot be done in fewer."));
    session.act(Action::Undo);
    work(&mut session);
    assert!(session.best_line().is_none());
}

#[test]
fn vegas_says_what_the_deal_could_have_paid_once_it_is_dead_or_given_up() {
    let start = deal("vegas-1", "7");
    let most = solve_for(&start, Goal::Cards, &Limits::new()).unwrap();
    let most = Replay::new(start.clone(), most.moves()).unwrap();
    let pay = format!(
        "could have paid at most {}, for {} cards.",
        wording::money(most.score().points()),
        most.end().cards_home()
    );
    let mut session = Machine::default().start(&start);
    play_out(&mut BasicPlayer::new(), start.clone())
        .unwrap()
        .moves()
        .iter()
        .for_each(|&mv| _ = session.play(mv));
    work(&mut session);
    assert_eq!(wording::best_line(&session), Some(format!("With every card known, this deal {pay}")));

    let mut session = Machine::default().start(&start);
    make(&mut session, "d");
    work(&mut session);
    assert_eq!(wording::best_line(&session), None);
    session.start(ready(&start));
    session.act(Action::Accept);
    work(&mut session);
    assert!(session.just_given_up().is_some() && session.best_line().is_none(), "the same deal is not over");
    make(&mut session, "d");
    session.start(ready(&deal("vegas-1", "8")));
    session.act(Action::Accept);
    work(&mut session);
    assert_eq!(wording::best_line(&session), Some(format!("With every card known, your last deal {pay}")));
    make(&mut session, "d");
    work(&mut session);
    assert_eq!(wording::best_line(&session), None);
}

#[test]
fn the_solution_is_short_enough_to_follow() {
    let mut session = Machine::default().start(&deal("klondike-1", "ksolve:1"));
    while !session.is_won() {
        session.act(Action::Solution);
        session.run_awaited_job();
        session.finish_autoplay();
    }
    let moves: Vec<_> = session.playthrough().unwrap().moves().collect();
    assert!(Replay::new(deal("klondike-1", "ksolve:1"), &moves).unwrap().length() <= 97);
}
