//! The Klondike solvers, held to a search without pruning, to other solvers, and to their limits.

pub mod small;

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

use patience::{DealId, Deck, Limits, Move, Position, SolveError, SuitBuilder, Verdict, solve};

use crate::support::*;
use crate::unpruned;
use crate::verdicts::{compare, verdict};

#[test]
fn small_positions_agree_with_a_search_without_pruning() {
    let games = small::Games::new();
    let counts = compare((0..5000).map(|seed| games.position(seed)), 300);
    println!("{counts:?}");
    assert!(counts.won() > 2000 && counts.lost() > 1500, "{counts:?}");
}

#[test]
#[ignore = "takes minutes"]
fn a_million_small_positions_agree_with_a_search_without_pruning() {
    let games = small::Games::new();
    let counts = compare((0..1_000_000).map(|seed| games.position(seed)), 100);
    println!("{counts:?}");
    assert!(counts.won() > 350_000 && counts.lost() > 200_000, "{counts:?}");
}

/// Whether a move leaves some of a pile's face-up cards behind.
pub fn splits_a_run(position: &Position, mv: Move) -> bool {
    let (Move::PileToPile(from, _) | Move::CardsToPile(from, ..)) = mv else { return false };
    let mut after = position.clone();
    after.play(mv).unwrap();
    let (before, after) = (&position.piles()[from], &after.piles()[from]);
    before.len() - after.len() < before.face_up().len()
}

#[test]
fn some_small_positions_are_won_only_by_subtle_play() {
    let games = small::Games::new();
    let is_won = |position: &Position| verdict(position, &Limits::new().nodes(1000)) == Verdict::Winnable;
    let wins: Vec<_> = (0..2000).map(|seed| games.position(seed)).filter(is_won).collect();
    let count = |wanted, allowed: fn(&Position, Move) -> bool| {
        wins.iter().filter(|start| unpruned::verdict(start, 100, allowed) == wanted).count()
    };
    let needs = [
        count(Verdict::Lost, |_, mv| !matches!(mv, Move::FoundationToPile(..))),
        count(Verdict::Lost, |position, mv| !splits_a_run(position, mv)),
        // A card that can go home must wait.
        count(Verdict::Lost, |position, mv| {
            let goes_home = |mv: &Move| matches!(mv, Move::PileToFoundation(_) | Move::WasteToFoundation);
            position.legal_moves().into_iter().find(goes_home).is_none_or(|first| first == mv)
        }),
    ];
    assert!(needs.iter().all(|&count| count >= 5), "{needs:?}");
    assert_eq!(count(Verdict::Lost, |_, _| true), 0);
}

#[test]
fn lines_have_no_needless_count_or_return() {
    let games = small::Games::new();
    let mut moves = 0;
    for seed in 0..500 {
        let mut position = games.position(seed);
        let mut met = HashSet::new();
        for &mv in solve(&position, &Limits::new().nodes(1000)).unwrap().moves() {
            assert!(position.legal_moves().contains(&mv), "seed {seed}: {mv:?} needs no count");
            position.play(mv).unwrap();
            assert!(met.insert(position.clone()), "seed {seed}: {mv:?} returns to an earlier position");
        }
        moves += met.len();
    }
    assert!(moves > 5000);
}

#[test]
fn deals_that_other_solvers_give_up_are_won() {
    let deals = json_lines(include_str!("../data/tricky-deals.jsonl"));
    assert_eq!(deals.len(), 4);
    for deal in deals {
        let position = read(&game(deal["game"].as_str().unwrap()), deal["position"].to_string());
        assert_eq!(verdict(&position, &Limits::new()), Verdict::Winnable, "{}", deal["why"]);
    }
}

#[test]
fn verdicts_agree_with_lonelybot() {
    let surveys = json_lines(include_str!("../data/klondike-verdicts.jsonl"));
    assert_eq!(surveys.len(), 2);
    for survey in surveys {
        let name = survey["game"].as_str().unwrap();
        let lost = survey["lost"].as_array().unwrap();
        for number in survey["first"].as_u64().unwrap()..=survey["last"].as_u64().unwrap() {
            let theirs = if lost.contains(&number.into()) { Verdict::Lost } else { Verdict::Winnable };
            let position = deal(name, &format!("solvitaire:{number}"));
            assert_eq!(verdict(&position, &Limits::new()), theirs, "{name}, deal {number}");
        }
    }
}

/// Deals of several rule sets and decks, each with a search of more than `nodes` nodes.
fn long_searches(nodes: u64) -> [Position; 4] {
    let other_deck = game("klondike-3").with_deck(Deck::from_toml(DECK_FILES[1]).unwrap()).unwrap();
    [game("klondike-3"), game("vegas-3"), game("klondike-basic"), other_deck].map(|game| {
        let mut deals = (1..5000).map(|number| DealId::from(number).deal(&game).unwrap());
        deals.find(|deal| verdict(deal, &Limits::new().nodes(nodes)) == Verdict::Unknown).unwrap()
    })
}

#[test]
fn a_node_limit_gives_unknown() {
    for position in long_searches(1000) {
        for nodes in [0, 1, 300, 1000] {
            let solution = solve(&position, &Limits::new().nodes(nodes)).unwrap();
            assert_eq!((solution.verdict(), solution.nodes()), (Verdict::Unknown, nodes));
        }
    }
}

#[test]
fn a_stop_signal_gives_unknown() {
    for position in long_searches(2000) {
        let looks = AtomicU32::new(0);
        let limits = Limits::new().stop_when(move || looks.fetch_add(1, Ordering::Relaxed) >= 2);
        let solution = solve(&position, &limits).unwrap();
        assert_eq!(solution.verdict(), Verdict::Unknown);
        assert!(solution.nodes() < 1000);
    }
}

#[test]
fn a_memory_limit_gives_unknown() {
    let positions = long_searches(20_000);
    for position in &positions {
        assert_eq!(verdict(position, &Limits::new().memory_mib(0)), Verdict::Unknown);
    }
    // With a little memory, the search of another deck begins, and ends before its node limit.
    let [.., position] = positions;
    let solution = solve(&position, &Limits::new().nodes(1_000_000).memory_mib(1)).unwrap();
    assert_eq!(solution.verdict(), Verdict::Unknown);
    assert!((1000..1_000_000).contains(&solution.nodes()));
}

#[test]
fn results_are_repeatable() {
    let limits = Limits::new().nodes(20_000);
    for game in all_games().iter().filter(|game| game.draw().is_some()) {
        let position = DealId::from(2).deal(game).unwrap();
        assert_eq!(solve(&position, &limits).unwrap(), solve(&position, &limits).unwrap(), "{game}");
    }
}

#[test]
fn unknown_cards_are_refused() {
    let position = read(&game("klondike-1"), "0: X KS\n1:\n2:\n3:\n4:\n5:\n6:");
    assert_eq!(solve(&position, &Limits::new()), Err(SolveError::UnknownCards));
}

#[test]
fn the_largest_deck_needs_only_a_small_stack() {
    let ranks = Deck::builder((1..=250).map(|rank| rank.to_string()));
    let suits = [('C', "black"), ('D', "red"), ('H', "red"), ('S', "black")];
    let deck =
        suits.into_iter().fold(ranks, |deck, (code, colour)| deck.suit(SuitBuilder::new(code, colour)));
    let deck = deck.build().unwrap();
    let search = move || {
        ["klondike-basic", "klondike-1", "klondike-3"].map(|name| {
            let position = DealId::from(1).deal(&game(name).with_deck(deck.clone()).unwrap()).unwrap();
            let mut cards = position.game().cards();
            cards.sort_by_key(|card| card.rank());
            // A shuffled deal may end in any verdict. With one sorted pile, the win is 1,000 moves deep.
            verdict(&position, &Limits::new().nodes(3000));
            let pile: String = cards.iter().rev().map(|card| format!(" ({})", card.display(&deck))).collect();
            verdict(&read(position.game(), format!("0:{pile}\n1:\n2:\n3:\n4:\n5:\n6:")), &Limits::new())
        })
    };
    let verdicts = std::thread::Builder::new().stack_size(128 << 10).spawn(search).unwrap().join().unwrap();
    assert_eq!(verdicts, [Verdict::Winnable; 3]);
}
