//! The shortest win and the most cards: held to a search without pruning, to published figures, and to their limits.

use std::sync::{Arc, Mutex};

use patience::{
    DealId, Goal, Limits, Move, Position, Replay, Solution, SolveError, Verdict, shorten, solve, solve_for,
};

use crate::klondike_solver::{small, splits_a_run};
use crate::spider_solver::{small_position, spider_games};
use crate::support::*;
use crate::unpruned::{self, Best};

/// The solution for a goal, and what its line comes to.
fn solved(position: &Position, goal: Goal, limits: &Limits) -> (Solution, Replay) {
    let solution = solve_for(position, goal, limits).unwrap();
    let line = Replay::new(position.clone(), solution.moves()).unwrap();
    assert_eq!(line.end().is_won(), solution.verdict() == Verdict::Winnable);
    (solution, line)
}

/// Holds both goals to breadth-first search on each position in which that meets at most so many positions.
/// Gives the positions that it won, with their lengths, and how many it lost with some cards to be had.
fn compare(positions: impl Iterator<Item = Position>, most: usize) -> (Vec<(Position, usize)>, usize) {
    let limits = Limits::new().nodes(2_000_000);
    let mut won = Vec::new();
    let mut lost = 0;
    for position in positions {
        let Some(best) = unpruned::best(&position, most, |_, _| true) else { continue };
        let (shortest, win) = solved(&position, Goal::Shortest, &limits);
        let (cards, line) = solved(&position, Goal::Cards, &limits);
        let shown = format!("{}\n{}", position.game(), json(&position));
        assert!(shortest.is_proved() && cards.is_proved(), "{shown}");
        assert_eq!(
            (cards.bound(), cards.verdict()),
            (Some(line.end().cards_home()), shortest.verdict()),
            "{shown}"
        );
        match best {
            Best::Win(length) => {
                assert_eq!((win.length(), shortest.bound()), (length, Some(length)), "{shown}");
                won.push((position, length));
            }
            Best::Home(home) => {
                assert_eq!((shortest.verdict(), line.end().cards_home()), (Verdict::Lost, home), "{shown}");
                lost += usize::from(home > position.cards_home());
            }
        }
    }
    (won, lost)
}

/// Compares so many Klondike positions of each kind. Gives the wins, the losses, and how many of the shortest wins
/// need a take-back, and a split run.
fn compare_klondike(count: u64, most: usize) -> [usize; 4] {
    let games = small::Games::new();
    let (won, lost) = compare((0..count).flat_map(|seed| [games.ending(seed), games.position(seed)]), most);
    let needing = |is_needed: fn(&Position, Move) -> bool| {
        let without = |start| unpruned::best(start, most, |position, mv| !is_needed(position, mv));
        won.iter().filter(|(start, length)| without(start) != Some(Best::Win(*length))).count()
    };
    [won.len(), lost, needing(|_, mv| matches!(mv, Move::FoundationToPile(..))), needing(splits_a_run)]
}

/// Compares so many Spider positions, and the last moves of their wins. Gives the wins and the losses.
fn compare_spider(count: u64, most: usize) -> [usize; 2] {
    let games = spider_games();
    let positions = (0..count).map(|seed| {
        let start = small_position(&games, seed);
        let win = solve(&start, &Limits::new().nodes(2000)).unwrap();
        let played = win.moves().len().saturating_sub(2 + seed as usize % 3);
        Replay::new(start, &win.moves()[..played]).unwrap().end().clone()
    });
    let (won, lost) = compare(positions, most);
    [won.len(), lost]
}

#[test]
fn small_klondike_positions_agree_with_breadth_first_search() {
    let counts = compare_klondike(300, 1000);
    println!("{counts:?}");
    assert!(counts.iter().zip([40, 40, 0, 1]).all(|(&count, least)| count >= least), "{counts:?}");
}

#[test]
fn small_spider_positions_agree_with_breadth_first_search() {
    let counts = compare_spider(200, 300);
    println!("{counts:?}");
    assert!(counts[0] > 20, "{counts:?}");
}

#[test]
#[ignore = "takes minutes"]
fn many_more_positions_agree_with_breadth_first_search() {
    let (klondike, spider) = (compare_klondike(6000, 10_000), compare_spider(3000, 2000));
    println!("Klondike {klondike:?}, Spider {spider:?}");
    assert!(klondike.iter().chain(&spider).all(|&count| count > 0));
}

#[test]
fn the_shortest_wins_are_those_that_ksolve_published() {
    for (name, number, length) in
        [("klondike-1", 1, 95), ("klondike-1", 8, 125), ("klondike-3", 2, 125), ("klondike-3", 22, 88)]
    {
        let (solution, line) =
            solved(&deal(name, &format!("ksolve:{number}")), Goal::Shortest, &Limits::new());
        assert_eq!((line.length(), solution.is_proved()), (length, true), "{name}, deal {number}");
    }
}

#[test]
fn the_most_cards_are_those_that_other_solvers_published() {
    // The lost deal of Klondike-Solver's tests.
    let digits = "041023134124133071102114063072031033121092131043082044122083084064061051093094054073042013091104\
        032101113062022103052034021132012074112111123011053024081014";
    let deals = [
        (deal("klondike-1", "greenfelt:2095819838"), 10),
        (read(&game("klondike-1"), digits), 17),
        (read(&game("klondike-3"), digits), 12),
    ];
    for (position, home) in deals {
        let (solution, line) = solved(&position, Goal::Cards, &Limits::new());
        assert_eq!(
            (solution.verdict(), line.end().cards_home(), solution.is_proved()),
            (Verdict::Lost, home, true)
        );
    }
}

#[test]
fn a_card_that_would_strand_its_child_is_not_counted_as_home() {
    let board = "C: 9C\nD: KD\nH: 9H\nS: 7S\n0: (8S) (10H) (10S) (JS) (QS) (KS) (JH) (QH) (KH) 9S\n\
        1:\n2:\n3:\n4:\n5:\n6:\nstock: 10C JC QC KC";
    let position = read(&game("vegas-1").without_take_back().unwrap(), board);
    let (solution, line) = solved(&position, Goal::Cards, &Limits::new());
    assert_eq!((line.end().cards_home(), line.score().points(), solution.is_proved()), (42, 158, true));
}

#[test]
fn any_limit_leaves_a_line_and_a_true_bound() {
    let (won, lost) = (deal("klondike-3", "ksolve:3"), deal("vegas-1", "19"));
    let most = solved(&lost, Goal::Cards, &Limits::new()).1.end().cards_home();
    let limits = [0, 100, 3000, 40_000].map(|nodes| Limits::new().nodes(nodes));
    for limits in limits.into_iter().chain([Limits::new().memory_mib(1), Limits::new().stop_when(|| true)]) {
        let (solution, line) = solved(&won, Goal::Shortest, &limits);
        assert!(!solution.is_proved() && (52..=97).contains(&solution.bound().unwrap()), "{limits:?}");
        assert!(line.length() >= 97 || solution.verdict() == Verdict::Unknown, "{limits:?}");
        let (solution, line) = solved(&lost, Goal::Cards, &limits);
        assert!(
            !solution.is_proved() && (line.end().cards_home()..=solution.bound().unwrap()).contains(&most)
        );
    }
}

#[test]
fn the_line_and_the_bound_close_in_from_both_sides() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&heard);
    let limits = Limits::new().on_progress(move |now| log.lock().unwrap().push((now.best(), now.bound())));
    solve_for(&deal("klondike-3", "ksolve:1"), Goal::Shortest, &limits).unwrap();
    let heard = heard.lock().unwrap();
    assert!(heard.is_sorted_by(|one, next| one != next && one.0 >= next.0 && one.1 <= next.1), "{heard:?}");
    assert!(heard.len() > 10 && heard.last() == Some(&(97, 97)), "{heard:?}");
}

#[test]
fn every_game_on_every_deck_gets_a_shorter_win() {
    let limits = Limits::new().nodes(15_000);
    let (mut before, mut after) = (0, 0);
    for game in all_games() {
        let position = DealId::from(2).deal(&game).unwrap();
        let first = solve(&position, &limits).unwrap();
        let short = shorten(&position, first.clone(), &limits).unwrap();
        let [first, short] =
            [first, short].map(|found| Replay::new(position.clone(), found.moves()).unwrap());
        assert!(short.length() <= first.length() && short.end().is_won() == first.end().is_won(), "{game}");
        before += first.length();
        after += short.length();
    }
    assert!(after * 10 < before * 8, "{before} {after}");
}

#[test]
fn the_solution_of_another_position_is_not_shortened() {
    let other = solve(&deal("klondike-3", "2"), &Limits::new()).unwrap();
    assert_eq!(shorten(&deal("klondike-3", "3"), other, &Limits::new()), Err(SolveError::FaultyLine));
}

#[test]
fn a_position_without_a_move_is_lost_even_with_no_nodes() {
    let piles = "0: (2S) 9S | 1: (3S) 9C | 2: KS | 3: KS | 4: KH | 5: KH | 6: KD | 7: KD | 8: KC | 9: KC";
    let mut position = sketch(&game("spider-4"), piles);
    while position.play(Move::Deal).is_ok() {}
    let solution = solve_for(&position, Goal::Shortest, &Limits::new().nodes(0)).unwrap();
    assert_eq!(solution.is_proved(), solution.verdict() == Verdict::Lost);
    assert!(solution.bound().is_none_or(|bound| bound < 200));
}

#[test]
fn a_search_that_only_memory_limits_comes_to_an_end() {
    let (solution, line) = solved(&deal("klondike-basic", "1"), Goal::Shortest, &Limits::new().memory_mib(1));
    assert!(!solution.is_proved() && solution.bound().unwrap() < line.length());
}
