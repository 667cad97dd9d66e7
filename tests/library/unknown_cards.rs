//! Naming unknown cards after a move, solving the ways that they can lie, and hints that peek.

use patience::notation::{read_cards, read_named_moves, visible_board};
use patience::session::{PageLink, Playthrough};
use patience::{Hint, Limits, Move, Position, Verdict, solve_ways, wording};
use proptest::prelude::*;

use crate::support::*;

const OPENING: &str =
    "0: 9C\n1: X 8D\n2: X X KS\n3: X X X 2H\n4: X X X X JD\n5: X X X X X 7C\n6: X X X X X X 5S";

fn opening() -> Position {
    read(&game("klondike-3"), OPENING)
}

fn after(start: &Position, moves: &str) -> Result<Position, String> {
    let mut position = start.clone();
    for named in read_named_moves(start, moves).map_err(|error| error.to_string())? {
        position.play_naming(named.played(), named.cards()).unwrap();
    }
    Ok(position)
}

/// An ending of Klondike at draw 1, from its foundations and its first piles.
fn ending(lines: &str) -> Position {
    read(
        &game("klondike-1").without_take_back().unwrap(),
        format!("{lines}|4:|5:|6:|stock: 0").replace('|', "\n"),
    )
}

#[test]
fn a_move_names_the_cards_that_it_shows_however_it_is_written() {
    let expected = after(&opening(), "1 0 = 7H, d = 2C 9D QS").unwrap();
    assert_eq!((line(&expected, "1"), line(&expected, "waste")), ("H_7".into(), "C_2 D_9 S_Q".into()));
    for moves in [
        "1 0 = 7H\nd = 2C 9D QS",
        "10=7h;d=2c 9d qs",
        "My game\n1. 1->0 = 7♥\n2. draw = C_2 D_9 S_Q # three",
        r#"["1 0 = 7H", "d = 2C 9D QS"]"#,
    ] {
        assert_eq!(after(&opening(), moves).as_ref(), Ok(&expected), "{moves}");
    }
}

#[test]
fn a_name_that_cannot_be_right_is_refused_with_the_cause() {
    for (moves, cause) in [
        ("1 0", "name each after the move"),
        ("d = 2C 9D", "name each after the move"),
        ("1 0 = KS", "in pile 2"),
        ("d = 2C 2C 3C", "C_2"),
        ("1 0 = 7H 6H", "H_6"),
        ("1 0 = 7X", "not a card"),
        ("1 0 =", "names no card"),
    ] {
        let error = after(&opening(), moves).unwrap_err();
        assert!(error.contains(cause), "{moves}: {error}");
    }
}

#[test]
fn a_named_card_stays_known_when_its_move_is_taken_back() {
    let mut playthrough = Playthrough::new(opening());
    let cards = read_cards(playthrough.game().deck(), "2C 9D QS").unwrap();
    playthrough.play_naming(Move::Deal, &cards).unwrap();
    playthrough.undo().unwrap();
    assert!(playthrough.play_naming(Move::Deal, &[cards[1], cards[0], cards[2]]).is_err());
    assert!(playthrough.play(Move::Deal).is_ok());
}

#[test]
fn a_card_that_can_only_be_one_needs_no_name() {
    let start = ending("C: KC|D: KD|H: QH|S: JS|0: X X KS|1:|2:|3:");
    assert!(after(&start, "0 1").is_err());
    assert!(after(&start, "0 1 = KH, 0 f, 0 f, 1 f").unwrap().is_won());
}

#[test]
fn the_verdict_is_known_only_if_every_way_is_lost_or_there_is_one() {
    for (lines, verdict, words) in [
        ("C: KC|D: KD|H: KH|S: JS|0: X KS|1:|2:|3:", Verdict::Winnable, "winnable in the one way"),
        (
            "C: KC|D: KD|H: QH|S: JS|0: X X KS|1:|2:|3:",
            Verdict::Unknown,
            "winnable in both of the 2 ways that",
        ),
        ("C: KC|D: KD|H: KH|S: 9S|0: X X (KS) QS|1:|2:|3:", Verdict::Lost, "lost in both of the 2 ways"),
        (
            "C: KC|D: KD|H: KH|S: 9S|0: (KS) X X 10S|1:|2:|3:",
            Verdict::Unknown,
            "in 1 of the 2 ways that the unknown cards can lie, lost in 1",
        ),
    ] {
        let ways = solve_ways(&ending(lines), &Limits::new()).unwrap();
        assert_eq!((ways.verdict(), ways.is_exhaustive()), (verdict, true), "{lines}");
        assert!(wording::ways(&ways).contains(words), "{}", wording::ways(&ways));
    }
}

#[test]
fn a_sample_of_the_ways_proves_nothing_and_keeps_to_its_limits() {
    let ways = solve_ways(&opening(), &Limits::new()).unwrap();
    assert!(!ways.is_exhaustive() && ways.verdict() == Verdict::Unknown && ways.winnable() > 50);
    let cut_short = solve_ways(&opening(), &Limits::new().nodes(300)).unwrap();
    assert!(cut_short.nodes() <= 300 && cut_short.winnable() + cut_short.lost() < cut_short.tried());
}

#[test]
fn a_hint_that_peeks_wins_a_known_deal_and_sees_no_more_than_is_named() {
    let mut position = deal("klondike-3", "solvitaire:4");
    let hint = Hint::peeking(&position, 0, 2000);
    hint.advice().moves().iter().for_each(|&mv| position.play(mv).unwrap());
    assert!(position.is_won());
    assert_eq!(Hint::peeking(&opening(), 0, 2000), Hint::with_effort(&opening().view(), 0, 2000));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_link_holds_any_position(walk in random_walk(all_games().into_iter().filter(|game| game.deck().is_standard()).collect())) {
        let known = walk.last().unwrap();
        for position in [known.clone(), read(known.game(), visible_board(known.view()).to_string())] {
            let link: PageLink = format!("https://example.org/#{}", PageLink::to_position(&position)).parse().unwrap();
            prop_assert_eq!(link.position(), Some(&position));
        }
    }
}
