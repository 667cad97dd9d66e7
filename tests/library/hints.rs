//! Hints are fair, true and never lead back.

use std::collections::HashSet;

use patience::coach::HintFollower;
use patience::notation::visible_board;
use patience::{DealId, Game, Hint, Move, Player, Position};
use proptest::prelude::*;

use crate::support::*;

const EFFORT: u64 = 1000;

fn hint(position: &Position) -> Hint {
    Hint::with_effort(&position.view(), 0, EFFORT)
}

/// The hint as it is printed.
fn advice(name: &str, lines: &str) -> String {
    let position = sketch(&game(name), lines);
    let hint = Hint::new(&position.view());
    let moves = hint.first_move().into_iter().chain(hint.plan().iter().copied());
    let moves: Vec<_> = moves.map(|mv| mv.display(position.game().deck()).to_string()).collect();
    format!("{}: {}", moves.join(", "), hint.reason())
}

/// The position as a person copies it who notes only the top of the waste, and counts the stock.
fn copied_forgetfully(position: &Position) -> Position {
    let waste =
        position.waste().iter().next().map(|top| top.unwrap().display(position.game().deck()).to_string());
    let waste = format!(
        "waste: {}{}",
        "X ".repeat(position.waste().len().saturating_sub(1)),
        waste.unwrap_or_default()
    );
    let board = visible_board(position.view()).to_string();
    let lines: Vec<&str> = board.lines().filter(|line| !line.starts_with("waste")).collect();
    read(position.game(), format!("{}\n{waste}\npass: {}", lines.join("\n"), position.pass()))
}

/// The position without the number of its pass, where that can go up for ever.
fn standing(position: &Position) -> String {
    format!(
        "{:?}",
        (
            position.piles(),
            position.foundations(),
            position.waste(),
            position.stock(),
            position.pass().min(position.game().passes().unwrap_or(2))
        )
    )
}

fn follow(game: &Game, number: u64) -> Position {
    let (mut position, mut follower) =
        (DealId::from(number).deal(game).unwrap(), HintFollower::new(0, EFFORT));
    let mut met = HashSet::new();
    while let Some(mv) = follower.choose(&position.view()) {
        assert!(met.insert(standing(&position)), "{game}, deal {number}: the hints lead back");
        if met.len() % 25 == 0 {
            assert_eq!(hint(&position).first_move(), Some(mv), "a hint asked afresh is the same");
        }
        position.play(mv).unwrap();
    }
    position
}

#[test]
fn hints_asked_afresh_never_lead_back_in_any_game() {
    let won = (1..).zip(all_games()).filter(|(number, game)| follow(game, *number).is_won()).count();
    assert!(won > all_games().len() / 4, "{won} won");
}

#[test]
fn hints_in_a_lost_game_for_money_end_with_no_card_left_to_cash() {
    for number in 1..=12 {
        let end = follow(&game("vegas-3"), number);
        assert!(!(0..7).any(|pile| end.is_legal(Move::PileToFoundation(pile))), "deal {number}");
    }
}

#[test]
fn hints_get_on_for_a_person_who_does_not_note_the_stock() {
    let mut won = 0;
    for number in 1..=12 {
        let (mut position, mut idle) = (deal("klondike-1", &number.to_string()), 0);
        while idle < 60
            && let Some(mv) = hint(&copied_forgetfully(&position)).first_move()
        {
            position.play(mv).unwrap();
            idle = if mv == Move::Deal { idle + 1 } else { 0 };
            assert!(position.pass() < 40, "deal {number}");
        }
        won += usize::from(position.is_won());
    }
    assert!(won >= 3, "{won} won");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_hint_is_the_same_with_the_hidden_cards_unnamed_and_its_plan_can_be_played(walk in random_walk(all_games())) {
        let mut position = walk[walk.len() - 1].clone();
        let given = hint(&position);
        if position.pass() == 1 {
            prop_assert_eq!(&given, &hint(&read(position.game(), visible_board(position.view()).to_string())));
        }
        let face_down = |position: &Position| position.piles().iter().map(|pile| pile.face_down().len()).sum::<usize>();
        let (before, mut turned_at_once) = (face_down(&position), false);
        for (place, mv) in given.first_move().into_iter().chain(given.plan().iter().copied()).enumerate() {
            prop_assert_eq!(face_down(&position), before, "only a plan's last move turns a card up");
            position.play(mv).unwrap();
            turned_at_once |= place == 0 && mv != Move::Deal && face_down(&position) < before;
        }
        prop_assert_eq!(given.reason().starts_with("turns up"), turned_at_once, "{}", given.reason());
        prop_assert!(!given.reason().contains("to turn up") || face_down(&position) < before);
    }
}

#[test]
fn a_move_that_turns_a_card_up_says_so() {
    let lines = "0: 9H | 1: 9D | 2: 9C | 3: 9S | 4: 5H | 5: 6D | 6: 5C";
    assert_eq!(advice("klondike-1", lines), "6 5: turns up a card in the deepest pile");
}

#[test]
fn a_move_that_begins_a_plan_shows_the_rest() {
    let lines = "0: 9H | 1: 9D | 2: 9C | 3: 9S | 4: 5H | 5: 7C | 6: 5C | stock: QH 6D | pass: 2";
    assert_eq!(
        advice("klondike-1", lines),
        "d, d, w 5, 6 5: goes through the stock to D_6, in a plan to turn up a card in the deepest pile"
    );
}

#[test]
fn a_dead_game_gets_no_draw() {
    let lines = "0: 9H | 1: 9D | 2: 9C | 3: 9S | 4: 5H | 5: 5D | 6: 5C | stock: 2H 3H QS | pass: 2";
    assert_eq!(advice("klondike-3", lines), ": no useful moves are left: none leads to a new card");
}

#[test]
fn a_run_is_split_so_that_a_row_can_be_dealt() {
    let runs =
        "0: KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S | 1: KS | 2: KS | 3: KS | 4: KS | 5: KS | 6: KS | 7: KS";
    let rest = "QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS ".repeat(7);
    let mut position = read(
        &game("spider-1"),
        format!("{}\n8:\n9:\nstock: {rest} AS", runs.replace(" | ", "\n"))
            .replace("7: KS", "7: KS QS JS 10S 9S 8S")
            .replacen("stock: QS JS 10S 9S 8S", "stock:", 1),
    );
    let mut reasons = Vec::new();
    while position.stock().len() == 80 {
        let hint = Hint::new(&position.view());
        position.play(hint.first_move().expect("the game is not stuck")).unwrap();
        reasons.push(hint.reason().to_owned());
    }
    assert_eq!(reasons.len(), 3, "{reasons:?}");
    assert!(
        reasons[0].starts_with("splits a run to fill pile 8, so that the next row can be dealt"),
        "{reasons:?}"
    );
}

#[test]
fn a_won_game_has_no_hint() {
    let won = (1..).map(|number| follow(&game("klondike-1"), number)).find(Position::is_won).unwrap();
    assert_eq!((hint(&won).first_move(), hint(&won).reason()), (None, "the game is won"));
}
