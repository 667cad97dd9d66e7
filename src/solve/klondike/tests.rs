//! Tests the relaxations directly, since small positions are decided before any relaxation is asked, and the
//! shortest wins of positions that are too large for a search without pruning.

use super::context::Context;
use super::move_order::MoveOrder;
use super::relaxed_search::RelaxedSearch;
use super::target::Target;
use crate::engine::hash::strong_mix;
use crate::engine::klondike::bitboard::{Cards, DECK};
use crate::engine::klondike::pack;
use crate::rules::{Notes, Spot};
use crate::solve::incumbent::Incumbent;
use crate::solve::meter::Meter;
use crate::solve::{Limits, Uncovering, Verdict, solve, uncover};
use crate::{BasicPlayer, DealId, Game, Place, Position, play_out};

/// Draws 1 to 5, with and without limited passes and take-backs.
fn games() -> Vec<Game> {
    let draws = (1..=5).map(|draw| format!("klondike-{draw}").parse::<Game>().unwrap());
    let limited = draws.flat_map(|game| [game.with_passes(1).unwrap(), game.with_passes(3).unwrap(), game]);
    limited.flat_map(|game| [game.without_take_back().unwrap(), game]).collect()
}

/// Whether some relaxation calls a position lost. The `seed` chooses sets of few solid cards, of many, and of all.
fn is_called_lost(position: &Position, seed: u64) -> bool {
    let (deal, start) = pack(position, position.game().klondike_rules().unwrap());
    let limits = Limits::new();
    let mut meter = Meter::new(&limits);
    let mut context = Context::new(&deal, Target::AllCards, MoveOrder::fitted(&deal), &mut meter);
    let mut search = RelaxedSearch::new(&deal);
    let [one, other]: [Cards; 2] = [2 * seed, 2 * seed + 1].map(strong_mix);
    [0, one & other, one, !one, one | other, DECK].into_iter().any(|solid| {
        search.restart(solid & DECK, &mut context);
        search.ask(&start, 500, &mut context) == Ok(false)
    })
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
        lost += usize::from(solution.verdict() != Verdict::Winnable && is_called_lost(&position, number));
        // Every position before the end of a replayed win is winnable.
        for moves in solution.moves().chunks(12) {
            assert!(!is_called_lost(&position, winnable as u64), "{game}, deal {number}");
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
fn a_safe_card_that_changes_the_lead_does_not_strand_a_relaxation() {
    let position = DealId::from(5_032_198).deal(&"klondike-1".parse().unwrap()).unwrap();
    assert_eq!(solve(&position, &Limits::new()).unwrap().verdict(), Verdict::Winnable);
}

#[test]
#[ignore = "takes minutes"]
fn nor_among_many_more() {
    println!("winnable and lost: {:?}", check_deals(100_000));
}

/// Holds the search on bitboards to the A* of any Klondike, which shares none of its prunings but that of safe cards,
/// on the endings of so many deals. Gives how many both proved.
fn compare_shortest(count: u64) -> usize {
    let limits = Limits::new().nodes(30_000);
    let mut compared = 0;
    for (number, game) in (0..count).zip(games().into_iter().cycle()) {
        let mut position = DealId::from(number).deal(&game).unwrap();
        let mut win = solve(&position, &limits).unwrap().moves().to_vec();
        // A win that was not meant to be short leaves untidy endings.
        while !win.is_empty()
            && position.face_down_len() + position.stock().len() + position.waste().len() > 16
        {
            position.play(win.remove(0)).unwrap();
        }
        let [ours, theirs] = [super::shorten, crate::solve::klondike_any::shorten].map(|shorten| {
            let mut best = Incumbent::shortest(&position, &limits);
            best.offer(win.clone());
            let is_over = best.has_line()
                && shorten(&position, game.klondike_rules().unwrap(), &mut best, &mut Meter::new(&limits))
                    .is_ok();
            (is_over && best.is_proved()).then(|| best.finish().unwrap().1)
        });
        if ours.is_some() && theirs.is_some() {
            assert_eq!(ours, theirs, "{game}, deal {number}");
            compared += 1;
        }
    }
    compared
}

#[test]
fn shortest_wins_agree_with_the_general_search() {
    let compared = compare_shortest(300);
    assert!(compared > 80, "{compared}");
}

#[test]
#[ignore = "takes minutes"]
fn and_many_more_of_them() {
    let compared = compare_shortest(30_000);
    println!("{compared} shortest wins agree");
    assert!(compared > 8000);
}

/// Whether any moves show an unknown card, by the plain rules, unless there are too many positions to tell.
fn can_show_unknown(start: &Position) -> Option<bool> {
    let mut met = std::collections::HashSet::from([start.clone()]);
    let mut open = vec![start.clone()];
    while let Some(position) = open.pop() {
        for mv in position.legal_moves() {
            let mut next = position.clone();
            if next.play(mv).is_err() {
                return Some(true);
            }
            if met.insert(next.clone()) {
                open.push(next);
            }
        }
        if met.len() > 3000 {
            return None;
        }
    }
    Some(false)
}

#[test]
fn uncovering_agrees_with_a_search_that_prunes_nothing() {
    let mut agreed = [0, 0];
    for (number, game) in (0..600).zip(games().into_iter().cycle()) {
        let mut position = DealId::from(number).deal(&game).unwrap();
        let moves = play_out(&mut BasicPlayer::new(), position.clone()).unwrap().moves().to_vec();
        // Near the end of a poor game, cards are hard to turn up.
        moves[..moves.len().saturating_sub(number as usize % 41)]
            .iter()
            .for_each(|&mv| position.play(mv).unwrap());
        let mut notes = Notes::of(&position);
        for (pile, cards) in position.piles().iter().enumerate() {
            (0..cards.face_down().len())
                .for_each(|height| assert!(notes.set(Spot::new(Place::Pile(pile), height), None)));
        }
        let position = notes.position();
        match (uncover(&position, &[0, 1, 2, 3, 4, 5, 6], &Limits::new()), can_show_unknown(&position)) {
            (Uncovering::Line(line), _) => {
                let mut played = position.clone();
                let shows = line.into_iter().find(|&mv| played.play(mv).is_err());
                assert!(shows.is_some_and(|mv| played.is_legal(mv)), "{game}, deal {number}");
                agreed[0] += 1;
            }
            (Uncovering::Impossible, Some(can)) => {
                assert!(!can, "{game}, deal {number}");
                agreed[1] += 1;
            }
            _ => {}
        }
    }
    assert!(agreed[0] > 300 && agreed[1] > 60, "{agreed:?}");
}
