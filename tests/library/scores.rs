//! Scores and undo.

use patience::notation::read_moves;
use patience::session::Playthrough;
use patience::{BasicPlayer, Move, Position, Replay, play_out};

use crate::support::*;

/// The score after each move.
fn scores(table: &mut Playthrough, moves: &str) -> Vec<i64> {
    let moves = read_moves(table.position().game().deck(), moves).unwrap();
    moves.into_iter().map(|mv| table.play(mv).map(|_| table.score()).unwrap()).collect()
}

fn start(name: &str) -> Position {
    sketch(&game(name), "0: (3S) AH | 1: 2H | 2: (KD) AS | 3: (QD) 2S | 4: (JD) AC | waste: 9C 2D")
}

#[test]
fn klondike_pays_for_progress_and_never_goes_below_zero() {
    let mut table = Playthrough::new(start("klondike-1"));
    assert_eq!(scores(&mut table, "0 f, 1 f, fH 0, 0 f, w 0, d"), [15, 25, 10, 20, 25, 0]);
    table.undo();
    assert_eq!(table.score(), 25);
}

#[test]
fn a_larger_draw_pays_from_the_fourth_turning_over() {
    let mut table = Playthrough::new(start("klondike-3"));
    assert_eq!(
        scores(&mut table, "0 f, 2 f, 3 f, d, d, d, d, d, d, d, d, d")[2..],
        [45, 45, 45, 45, 45, 45, 45, 25, 25, 5]
    );
}

#[test]
fn vegas_stakes_the_deck() {
    let mut table = Playthrough::new(start("vegas-3"));
    assert_eq!(table.score(), -52);
    assert_eq!(scores(&mut table, "0 f, 1 f, fH 0"), [-47, -42, -47]);
}

#[test]
fn spider_charges_for_undo_and_takes_back_the_suit() {
    let before = sketch(&game("spider-1"), "0: (5S) KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S | 1: AS");
    let mut table = Playthrough::new(before.clone());
    assert_eq!(scores(&mut table, "1 0"), [599]);
    table.undo();
    assert_eq!((table.score(), table.position()), (498, &before));
    table.redo();
    assert_eq!((table.score(), table.position().cards_home()), (597, 13));
    table.restart();
    assert_eq!((table.score(), table.position()), (500, &before));
}

#[test]
fn a_replay_scores_as_a_game_does_and_turns_the_waste_over_for_free() {
    for name in ["klondike-1", "klondike-3", "vegas-3", "spider-1", "spider-basic"] {
        let start = deal(name, "3");
        let played = play_out(&mut BasicPlayer::new(), start.clone()).unwrap();
        let mut table = Playthrough::new(start.clone());
        played.moves().iter().for_each(|&mv| drop(table.play(mv).unwrap()));
        let replay = Replay::new(start, played.moves()).unwrap();
        let turnings_over = played.end().pass() as usize - 1;
        assert_eq!(replay.length(), played.moves().len() - turnings_over, "{name}");
        assert_eq!((replay.score().points(), replay.end()), (table.score(), played.end()), "{name}");
    }
    assert_eq!(Replay::new(deal("spider-4", "1"), &[Move::Deal; 5]).unwrap().length(), 5);
    assert!(Replay::new(deal("spider-4", "1"), &[Move::Deal; 6]).is_err());
}
