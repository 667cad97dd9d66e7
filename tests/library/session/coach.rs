//! Verdicts, reviews, solutions, and the word that a game is over.

use patience::coach::DeadEnd;
use patience::session::{Action, Job, JobResult};
use patience::{BasicPlayer, DealId, Verdict, play_out};

use super::*;

fn verdict(position: &Position) -> Verdict {
    solve(position, &Limits::new()).unwrap().verdict()
}

/// A game as the basic player plays it.
fn played(name: &str, number: u64) -> Playthrough {
    let mut playthrough = Playthrough::dealt(&game(name), DealId::from(number)).unwrap();
    let moves = play_out(&mut BasicPlayer::new(), playthrough.position().clone()).unwrap();
    moves.moves().iter().for_each(|&mv| _ = playthrough.play(mv).unwrap());
    playthrough
}

fn seated(playthrough: Playthrough) -> Session {
    let mut session = Machine::default().session();
    session.start(playthrough);
    session
}

fn ask(session: &mut Session, action: Action) {
    session.act(action);
    session.run_jobs();
}

#[test]
fn a_review_agrees_with_solving_every_position() {
    let mut blamed = 0;
    for number in 1..=25 {
        let playthrough = played(["klondike-1", "klondike-3"][number as usize % 2], number);
        let verdicts: Vec<_> =
            (0..=playthrough.moves().len()).map(|moves| verdict(playthrough.position_after(moves))).collect();
        let review = playthrough.review(&Limits::new()).unwrap();
        assert_eq!((review.start_verdict(), review.verdict()), (verdicts[0], verdicts[verdicts.len() - 1]));
        assert_eq!(
            review.lost_at(),
            verdicts.iter().position(|&verdict| verdict == Verdict::Lost).filter(|&at| at > 0)
        );
        if let Some(lost_at) = review.lost_at() {
            let mut position = playthrough.position_after(lost_at - 1).clone();
            position.play(review.instead().unwrap()).unwrap();
            assert_eq!(verdict(&position), Verdict::Winnable);
            blamed += 1;
        }
        assert!(review.undecided().is_empty());
    }
    assert!(blamed >= 5, "{blamed}");
}

#[test]
fn a_review_blames_nothing_that_it_has_not_proved() {
    let playthrough = played("spider-4", 1);
    let review = playthrough.review(&Limits::new().nodes(30_000)).unwrap();
    assert_eq!((review.start_verdict(), review.lost_at(), review.instead()), (Verdict::Winnable, None, None));
    assert!(
        !review.undecided().is_empty()
            && wording::review(&playthrough, &review, MoveStyle::Typed)
                .concat()
                .contains("no move is blamed")
    );
    let stopped = playthrough.review(&Limits::new().stop_when(|| true)).unwrap();
    assert_eq!(
        (stopped.start_verdict(), stopped.undecided().len()),
        (Verdict::Unknown, playthrough.moves().len())
    );
}

#[test]
fn one_key_goes_back_to_the_fault_and_the_solution_wins_from_there() {
    let is_blamed =
        |playthrough: &Playthrough| playthrough.review(&Limits::new()).unwrap().lost_at().is_some();
    let mut session = seated((1..).map(|number| played("klondike-3", number)).find(is_blamed).unwrap());
    ask(&mut session, Action::Verdict);
    assert_eq!(told(&session), "Verdict (knows the hidden cards): lost.");
    ask(&mut session, Action::Review);
    let review = session.review().unwrap().clone();
    session.act(Action::GoBack);
    assert_eq!(
        (Some(session.playthrough().unwrap().moves().len() + 1), session.suggested_move()),
        (review.lost_at(), review.instead())
    );
    (0..400).for_each(|_| session.act(Action::Solution));
    assert!(session.is_won());
}

#[test]
fn the_verdict_is_off_until_it_is_switched_on() {
    let mut session = Machine::default().start(&deal("klondike-3", "2"));
    session.run_jobs();
    assert_eq!((wording::standing_verdict(&session), session.notice()), (None, None));
    session.set_settings(session.settings().with_shows_verdict(true));
    assert!(wording::standing_verdict(&session).unwrap().text().ends_with("thinking..."));
    session.run_jobs();
    assert!(wording::standing_verdict(&session).unwrap().text().ends_with("winnable."));
}

#[test]
fn an_answer_for_an_earlier_position_is_dropped_and_questions_travel_as_json() {
    let mut session = Machine::default().start(&deal("spider-2", "1"));
    let answer = |session: &Session| {
        let answer = Job::from_json(&session.job().unwrap().to_json()).unwrap().run(|| false);
        JobResult::from_json(&answer.to_json()).unwrap()
    };
    session.act(Action::Hint);
    let late = answer(&session);
    make(&mut session, "d");
    session.act(Action::Hint);
    session.finish_job(late);
    assert_eq!(session.suggested_move(), None);
    session.finish_job(answer(&session));
    assert_eq!(session.suggested_move(), patience::Hint::new(&now(&session).view()).first_move());
}

#[test]
fn a_game_is_called_over_only_if_it_is_lost_and_mostly_is_when_the_basic_player_stops() {
    for name in ["klondike-1", "klondike-3", "vegas-3", "klondike-basic", "spider-2", "spider-basic"] {
        let mut over = 0;
        for playthrough in (1..=20).map(|number| played(name, number)) {
            let mut session = seated(playthrough);
            // The first job looks for a dead end, unless the game is won.
            if let Some(job) = session.job().filter(|_| !session.is_won()) {
                session.finish_job(job.run(|| false));
            }
            let solution = solve(now(&session), &Limits::new().nodes(100_000)).unwrap();
            assert!(session.dead_end().is_none() || solution.verdict() != Verdict::Winnable, "{name}");
            over += usize::from(session.dead_end().is_some());
        }
        assert!(over >= 2, "{name}: {over}");
    }
}

#[test]
fn runs_that_only_go_to_and_fro_are_no_useful_moves() {
    let piles = "0: (2S) 9S 8H | 1: (3S) 9C | 2: KS | 3: KS | 4: KH | 5: KH | 6: KD | 7: KD | 8: KC | 9: KC";
    let mut session = Machine::default().start(&sketch(&game("spider-4"), piles));
    session.run_jobs();
    assert!(!now(&session).legal_moves().is_empty());
    assert_eq!(session.dead_end(), Some(DeadEnd::NoNewCard));
    assert_eq!(
        wording::dead_end(DeadEnd::NoNewCard).text(),
        "No useful moves left: nothing can turn up another card."
    );
}

#[test]
fn the_expert_plays_on_until_it_wins_or_is_stopped() {
    let mut session = Machine::default().start(&deal("spider-basic", "1"));
    ask(&mut session, Action::Watch);
    session.autoplay_step();
    session.act(Action::Watch);
    assert_eq!((session.autoplay_delay_ms(), session.playthrough().unwrap().moves().len()), (None, 1));
    ask(&mut session, Action::Watch);
    while session.autoplay_delay_ms().is_some() {
        session.autoplay_step();
        session.run_jobs();
    }
    assert!(session.is_won());
}

#[test]
fn the_coach_refuses_a_board_with_unknown_cards() {
    let board = patience::notation::visible_board(deal("klondike-3", "2").view()).to_string();
    let mut session = Machine::default().start(&read(&game("klondike-3"), board));
    session.set_settings(session.settings().with_shows_verdict(true));
    for action in [Action::Review, Action::Solution] {
        ask(&mut session, action);
        assert!(told(&session).contains("unknown cards"), "{}", told(&session));
    }
    assert!(wording::standing_verdict(&session).unwrap().text().ends_with("not sure."));
}

#[test]
fn a_question_that_breaks_down_is_not_asked_again() {
    let mut session = Machine::default().start(&deal("klondike-3", "2"));
    session.set_settings(session.settings().with_shows_verdict(true));
    session.act(Action::Watch);
    (0..3).for_each(|_| session.abandon_job());
    assert_eq!(
        (session.job_id(), session.is_expert_playing(), told(&session).contains("broke down")),
        (None, false, true)
    );
}
