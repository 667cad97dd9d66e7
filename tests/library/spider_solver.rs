//! The Spider solver.

use patience::{Card, DealId, Deck, Game, Limits, Move, Position, SuitBuilder, Verdict, solve};

use crate::support::*;
use crate::verdicts::{compare, verdict};

/// Every Spider game, on every test deck.
pub fn spider_games() -> Vec<Game> {
    all_games().into_iter().filter(|game| game.draw().is_none()).collect()
}

/// Takes whole suits out of `cards` while at least `fewest` cards stay, and gives their foundations' lines.
fn finish_suits(deck: &Deck, cards: &mut Vec<Card>, fewest: usize) -> Vec<String> {
    let mut lines = Vec::new();
    // The suit of the first card goes next.
    while let suit = cards[0].suit()
        && cards.len() >= fewest + deck.suit_len(suit)
    {
        for card in deck.cards_of(suit) {
            cards.remove(cards.iter().position(|&other| other == card).unwrap());
        }
        let lowest = deck.cards_of(suit).next().unwrap();
        lines.push(format!("{}: {}", deck.suit_code(suit), lowest.display(deck)));
    }
    lines
}

/// A crowded position of few cards: some suits are finished, and the others lie so that few can move.
pub fn small_position(games: &[Game], seed: u64) -> Position {
    let game = &games[seed as usize % games.len()];
    let mut dice = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 20;
    let mut roll = |sides: u64| {
        let number = dice % sides;
        dice /= sides;
        number as usize
    };
    let rows = roll(2);
    let face_down = 2 * roll(3);
    let filled_piles = if roll(7) == 0 { 9 } else { 10 };
    let mut cards = DealId::from(seed).shuffled(game).unwrap();
    let mut lines = finish_suits(game.deck(), &mut cards, 24 + 10 * (rows + roll(3)));
    // Cards of even rank cannot lie on each other, so with most of them on top there are few moves.
    let strays = 5 + 6 * roll(4);
    let mut numbered: Vec<_> = cards.into_iter().enumerate().collect();
    numbered.sort_by_key(|(place, card)| (card.rank().index() % 2 == 0) != (place % strays == 0));
    let mut names: Vec<_> = numbered.iter().map(|(_, card)| card.display(game.deck()).to_string()).collect();
    let stock = names.split_off(names.len() - 10 * rows);
    lines.push(format!("stock: {}", stock.join(" ")));
    // The other cards are dealt round the piles, the first few face down.
    for pile in 0..10 {
        let own = names.iter().skip(pile).step_by(filled_piles).filter(|_| pile < filled_piles).enumerate();
        let own: Vec<_> = own
            .map(|(place, name)| if place < face_down { format!("({name})") } else { name.clone() })
            .collect();
        lines.push(format!("{pile}: {}", own.join(" ")));
    }
    read(game, lines.join("\n"))
}

#[test]
fn small_positions_agree_with_a_search_without_pruning() {
    let games = spider_games();
    let counts = compare((0..3000).map(|seed| small_position(&games, seed)), 1000);
    println!("{counts:?}");
    assert!(counts.won() > 1000 && counts.lost() > 1000, "{counts:?}");
}

#[test]
fn the_dead_endings_of_careless_play_are_proved() {
    let careless = |number| {
        let mut position = DealId::from(number).deal(&game("spider-4")).unwrap();
        for turn in 1..=60 {
            let mv = if turn % 10 == 0 { Some(Move::Deal) } else { position.legal_moves().first().copied() };
            if let Some(mv) = mv.filter(|&mv| position.is_legal(mv)) {
                position.play(mv).unwrap();
            }
        }
        position
    };
    let counts = compare((1..=100).map(careless), 2000);
    assert!(counts.lost() > 60, "{counts:?}");
}

#[test]
fn every_game_is_won_on_every_deck_with_tidy_lines() {
    for game in spider_games() {
        let deals = (1..=3).map(|number| DealId::from(number).deal(&game).unwrap());
        let lines: Vec<_> =
            deals.map(|deal| (solve(&deal, &Limits::new().nodes(500_000)).unwrap(), deal)).collect();
        assert!(lines.iter().any(|(solution, _)| solution.verdict() == Verdict::Winnable), "{game}");
        for (solution, mut position) in lines {
            for &mv in solution.moves() {
                assert!(position.legal_moves().contains(&mv), "a needless count");
                position.play(mv).unwrap();
            }
        }
    }
}

/// One-suit Spider with all but this many suits finished.
fn last_suits(game: &Game, suits: usize, lines: &str) -> Position {
    sketch(game, &format!("{}{lines}", "S: KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS |".repeat(8 - suits)))
}

#[test]
fn a_run_is_split_to_fill_the_gaps() {
    let lines =
        "0: KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S | 1: KS QS JS 10S | stock: AS AS 9S 8S 7S 6S 5S 4S 3S 2S";
    let solution = solve(&last_suits(&game("spider-1"), 2, lines), &Limits::new()).unwrap();
    assert_eq!(solution.verdict(), Verdict::Winnable);
    assert!(solution.moves().iter().position(|&mv| mv == Move::Deal).unwrap() >= 8);
}

#[test]
fn limits_give_unknown_and_results_are_repeatable() {
    let position = deal("spider-4", "pysol:14934");
    for limits in [Limits::new().nodes(5000), Limits::new().memory_mib(0), Limits::new().stop_when(|| true)] {
        assert_eq!(verdict(&position, &limits), Verdict::Unknown);
    }
    assert_eq!(solve(&position, &Limits::new().nodes(5000)).unwrap().nodes(), 5000);
    let position = deal("spider-2", "pysol:1");
    assert_eq!(solve(&position, &Limits::new()), solve(&position, &Limits::new()));
}

#[cfg(feature = "threads")]
#[test]
fn two_threads_share_a_hard_deal_and_its_node_limit() {
    use std::collections::HashSet;
    use std::sync::{Arc, Mutex};

    let threads = Arc::new(Mutex::new(HashSet::new()));
    let seen = Arc::clone(&threads);
    let note_thread = move || {
        seen.lock().unwrap().insert(std::thread::current().id());
        false
    };
    let limits = Limits::new().threads(2).nodes(600_000).stop_when(note_thread);
    let solution = solve(&deal("spider-4", "pysol:14934"), &limits).unwrap();
    assert!(solution.verdict() == Verdict::Unknown && (599_998..=600_000).contains(&solution.nodes()));
    assert_eq!(threads.lock().unwrap().len(), 2);
}

#[test]
fn extreme_decks_need_only_a_small_stack() {
    let deck = |ranks: u32, copies| {
        let ranks = Deck::builder((0..ranks).map(|rank| rank.to_string())).copies(copies);
        ranks.suit(SuitBuilder::new('A', "red")).build().unwrap()
    };
    let search = move || {
        [deck(1000, 1), deck(1, 1000), deck(2, 500)].map(|deck| {
            ["spider-basic", "spider-1"].map(|name| {
                let position = DealId::from(1).deal(&game(name).with_deck(deck.clone()).unwrap()).unwrap();
                verdict(&position, &Limits::new().nodes(100_000))
            })
        })
    };
    let verdicts = std::thread::Builder::new().stack_size(128 << 10).spawn(search).unwrap().join().unwrap();
    assert_eq!((verdicts[1][0], verdicts[2][0]), (Verdict::Winnable, Verdict::Winnable));
}
