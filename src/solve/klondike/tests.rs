//! Tests the relaxations directly, since small positions are decided before any relaxation is asked.

use super::relaxation::RELAXATIONS;
use super::search::Search;
use crate::engine::klondike::pack;
use crate::solve::meter::Meter;
use crate::solve::{Limits, Verdict, solve};
use crate::{DealId, Game, Position};

/// Draws 1 to 5, with and without limited passes and take-backs.
fn games() -> Vec<Game> {
    let draws = (1..=5).map(|draw| format!("klondike-{draw}").parse::<Game>().unwrap());
    let limited = draws.flat_map(|game| [game.with_passes(1).unwrap(), game.with_passes(3).unwrap(), game]);
    limited.flat_map(|game| [game.without_take_back().unwrap(), game]).collect()
}

/// Whether some relaxation calls a position lost.
fn is_called_lost(position: &Position) -> bool {
    let (deal, start) = pack(position, position.game().klondike_rules().unwrap());
    let limits = Limits::new();
    let mut meter = Meter::new(&limits);
    let mut search = Search::new(&deal, &mut meter);
    for (ordered, kept) in RELAXATIONS {
        search.add_relaxation(ordered, kept);
    }
    (0..RELAXATIONS.len()).any(|level| search.try_for(level, &start, 2000, 0) == Ok(Some(false)))
}

/// Plays a few arbitrary moves of each deal, and checks positions along the win from there, if there is one.
/// Gives the number of winnable positions checked, and of other starts that a relaxation proved lost.
fn check_deals(count: u64) -> (usize, usize) {
    let mut winnable = 0;
    let mut lost = 0;
    // The games take turns.
    for (number, game) in (0..count).zip(games().into_iter().cycle()) {
        let mut position = DealId::from(number).deal(&game).unwrap();
        // Arbitrary moves make the tight positions that a good line would avoid.
        for turn in 0..number as usize % 23 {
            let moves = position.legal_moves();
            if let Some(&mv) = moves.get((number as usize + turn * turn) % moves.len().max(1)) {
                position.play(mv).unwrap();
            }
        }
        let solution = solve(&position, &Limits::new().nodes(5000)).unwrap();
        lost += usize::from(solution.verdict() != Verdict::Winnable && is_called_lost(&position));
        // Every position before the end of a replayed win is winnable.
        for moves in solution.moves().chunks(12) {
            assert!(!is_called_lost(&position), "{game}, deal {number}");
            for &mv in moves {
                position.play(mv).unwrap();
            }
            winnable += 1;
        }
    }
    (winnable, lost)
}

#[test]
fn no_relaxation_calls_a_winnable_position_lost() {
    let (winnable, lost) = check_deals(600);
    assert!(winnable > 1500 && lost > 100, "{winnable} {lost}");
}

#[test]
#[ignore = "takes minutes"]
fn nor_among_many_more() {
    println!("winnable and lost: {:?}", check_deals(100_000));
}
