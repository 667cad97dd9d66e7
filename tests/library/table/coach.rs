//! Verdicts, reviews, solutions, and the word that a game is over.

use patience::internal::{Action, Answer, Question, Review, Spelling};
use patience::{BasicPlayer, DealId, Verdict, play_out};

use super::*;

fn verdict(position: &Position) -> Verdict {
    solve(position, &Limits::new()).unwrap().verdict()
}

/// A game as the basic player plays it.
fn played(name: &str, number: u64) -> Table {
    let mut table = Table::dealt(&game(name), DealId::from(number)).unwrap();
    let moves = play_out(&mut BasicPlayer::new(), table.position().clone()).unwrap();
    moves.moves().iter().for_each(|&mv| table.play(mv).unwrap());
    table
}

fn seated(table: Table) -> Sitting {
    let mut sitting = Machine::default().sit();
    sitting.offer(Next::Ready(Box::new(table)));
    sitting
}

fn ask(sitting: &mut Sitting, action: Action) {
    sitting.act(action);
    sitting.think();
}

#[test]
fn a_review_agrees_with_solving_every_position() {
    let mut blamed = 0;
    for number in 1..=25 {
        let table = played(["klondike-1", "klondike-3"][number as usize % 2], number);
        let verdicts: Vec<_> =
            (0..=table.moves().len()).map(|moves| verdict(table.position_after(moves))).collect();
        let review = Review::of(&table, &Limits::new()).unwrap();
        assert_eq!((review.start(), review.verdict()), (verdicts[0], verdicts[verdicts.len() - 1]));
        assert_eq!(
            review.lost_at(),
            verdicts.iter().position(|&verdict| verdict == Verdict::Lost).filter(|&at| at > 0)
        );
        if let Some(lost_at) = review.lost_at() {
            let mut position = table.position_after(lost_at - 1).clone();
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
    let table = played("spider-4", 1);
    let review = Review::of(&table, &Limits::new().nodes(30_000)).unwrap();
    assert_eq!((review.start(), review.lost_at(), review.instead()), (Verdict::Winnable, None, None));
    assert!(
        !review.undecided().is_empty()
            && review.in_words(&table, Spelling::Typed).concat().contains("no move is blamed")
    );
    let stopped = Review::of(&table, &Limits::new().stop_when(|| true)).unwrap();
    assert_eq!((stopped.start(), stopped.undecided().len()), (Verdict::Unknown, table.moves().len()));
}

#[test]
fn one_key_goes_back_to_the_fault_and_the_solution_wins_from_there() {
    let is_blamed = |table: &Table| Review::of(table, &Limits::new()).unwrap().lost_at().is_some();
    let mut sitting = seated((1..).map(|number| played("klondike-3", number)).find(is_blamed).unwrap());
    ask(&mut sitting, Action::Verdict);
    assert_eq!(told(&sitting), "Verdict (knows the hidden cards): lost.");
    ask(&mut sitting, Action::Review);
    let review = sitting.review().unwrap().clone();
    sitting.act(Action::GoBack);
    assert_eq!(
        (Some(sitting.table().unwrap().moves().len() + 1), sitting.advice()),
        (review.lost_at(), review.instead())
    );
    (0..400).for_each(|_| sitting.act(Action::Solution));
    assert!(sitting.victory().is_some());
}

#[test]
fn the_verdict_is_off_until_it_is_switched_on() {
    let mut sitting = Machine::default().start(&deal("klondike-3", "2"));
    sitting.think();
    assert_eq!((sitting.verdict(), sitting.notice()), (None, None));
    sitting.set(sitting.settings().with_verdict(true));
    assert!(sitting.verdict().unwrap().1.ends_with("thinking..."));
    sitting.think();
    assert!(sitting.verdict().unwrap().1.ends_with("winnable."));
}

#[test]
fn an_answer_for_an_earlier_position_is_dropped_and_questions_travel_as_json() {
    let mut sitting = Machine::default().start(&deal("spider-2", "1"));
    let answer = |sitting: &Sitting| {
        let answer = Question::from_json(&sitting.question().unwrap().to_json()).unwrap().answer(|| false);
        serde_json::from_str::<Answer>(&serde_json::to_string(&answer).unwrap()).unwrap()
    };
    sitting.act(Action::Hint);
    let late = answer(&sitting);
    make(&mut sitting, "d");
    sitting.act(Action::Hint);
    sitting.receive(late);
    assert_eq!(sitting.advice(), None);
    sitting.receive(answer(&sitting));
    assert_eq!(sitting.advice(), patience::Hint::new(&now(&sitting).view()).first_move());
}

#[test]
fn a_game_is_called_over_only_if_it_is_lost_and_mostly_is_when_the_basic_player_stops() {
    for name in ["klondike-1", "klondike-3", "vegas-3", "klondike-basic", "spider-2", "spider-basic"] {
        let mut over = 0;
        for table in (1..=20).map(|number| played(name, number)) {
            let mut sitting = seated(table);
            sitting.think();
            let solution = solve(now(&sitting), &Limits::new().nodes(100_000)).unwrap();
            assert!(sitting.dead_end().is_none() || solution.verdict() != Verdict::Winnable, "{name}");
            over += usize::from(sitting.dead_end().is_some());
        }
        assert!(over >= 2, "{name}: {over}");
    }
}

#[test]
fn runs_that_only_go_to_and_fro_are_no_useful_moves() {
    let piles = "0: (2S) 9S 8H | 1: (3S) 9C | 2: KS | 3: KS | 4: KH | 5: KH | 6: KD | 7: KD | 8: KC | 9: KC";
    let mut sitting = Machine::default().start(&sketch(&game("spider-4"), piles));
    sitting.think();
    assert!(!now(&sitting).legal_moves().is_empty());
    assert_eq!(sitting.dead_end(), Some("No useful moves left: nothing can turn up another card."));
}

#[test]
fn the_expert_plays_on_until_it_wins_or_is_stopped() {
    let mut sitting = Machine::default().start(&deal("spider-basic", "1"));
    ask(&mut sitting, Action::Watch);
    sitting.step();
    sitting.act(Action::Watch);
    assert_eq!((sitting.pause(), sitting.table().unwrap().moves().len()), (None, 1));
    ask(&mut sitting, Action::Watch);
    while sitting.pause().is_some() {
        sitting.step();
        sitting.think();
    }
    assert!(sitting.victory().is_some());
}

#[test]
fn the_coach_refuses_a_board_with_unknown_cards() {
    let board = patience::notation::visible_board(deal("klondike-3", "2").view()).to_string();
    let mut sitting = Machine::default().start(&read(&game("klondike-3"), board));
    sitting.set(sitting.settings().with_verdict(true));
    for action in [Action::Review, Action::Solution] {
        ask(&mut sitting, action);
        assert!(told(&sitting).contains("unknown cards"), "{}", told(&sitting));
    }
    assert!(sitting.verdict().unwrap().1.ends_with("not sure."));
}

#[test]
fn a_question_that_breaks_down_is_not_asked_again() {
    let mut sitting = Machine::default().start(&deal("klondike-3", "2"));
    sitting.set(sitting.settings().with_verdict(true));
    sitting.act(Action::Watch);
    (0..3).for_each(|_| sitting.give_up("it broke"));
    assert_eq!((sitting.ticket(), sitting.is_watching(), told(&sitting)), (None, false, "it broke"));
}
