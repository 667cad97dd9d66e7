//! The expert is fair, repeatable, finite and strong, in every game.

use std::collections::HashSet;

use patience::coach::DeadEnd;
use patience::notation::{Format, read_position};
use patience::{BasicPlayer, DealId, Deck, ExpertPlayer, Game, Move, Player, Position, play_out};
use serde_json::Value;

use crate::support::*;

/// An effort at which whole games are quick.
const EFFORT: u64 = 1500;

fn expert() -> ExpertPlayer {
    ExpertPlayer::new().effort(EFFORT)
}

/// How many of the first `deals` deals a player wins.
fn wins(game: &Game, deals: u64, player: impl Fn() -> Box<dyn Player>) -> usize {
    let is_won =
        |&number: &u64| play_out(&mut *player(), DealId::from(number).deal(game).unwrap()).unwrap().is_won();
    (1..=deals).filter(is_won).count()
}

/// `start`, with the cards that are still unseen in `later` moved round by one place.
fn with_unseen_cards_moved(start: &Position, later: &Position) -> Position {
    let mut file = json(start);
    let mut places: Vec<String> = Vec::new();
    for (number, pile) in later.piles().iter().enumerate() {
        places.extend((0..pile.face_down().len()).map(|depth| format!("/tableau/{number}/{depth}")));
    }
    if later.pass() == 1 {
        places.extend(
            (start.stock().len() - later.stock().len()..start.stock().len())
                .map(|place| format!("/stock/{place}")),
        );
    }
    let mut cards: Vec<String> =
        places.iter().map(|place| file.pointer(place).unwrap().as_str().unwrap().to_uppercase()).collect();
    let first = cards.len().min(1);
    cards.rotate_left(first);
    for (place, mut card) in places.iter().zip(cards) {
        if place.starts_with("/tableau") {
            let suit = card.pop().unwrap();
            card.push(suit.to_ascii_lowercase());
        }
        *file.pointer_mut(place).unwrap() = Value::String(card);
    }
    read(start.game(), file.to_string())
}

/// The first `count` moves that a player makes, or all of them if there are fewer.
fn first_moves(mut player: impl Player, mut position: Position, count: usize) -> Vec<Move> {
    let next = || player.choose(&position.view()).inspect(|&mv| position.play(mv).unwrap());
    std::iter::from_fn(next).take(count).collect()
}

#[test]
fn shuffling_the_cards_unseen_after_k_moves_changes_none_of_the_first_k_plus_1() {
    let mut changed_later = 0;
    for (number, game) in (1..).zip(all_games()) {
        let start = DealId::from(number).deal(&game).unwrap();
        let moves = first_moves(expert(), start.clone(), 90);
        for k in [0, moves.len() / 3, moves.len() * 2 / 3] {
            let mut later = start.clone();
            for &mv in &moves[..k] {
                later.play(mv).unwrap();
            }
            let others = first_moves(expert(), with_unseen_cards_moved(&start, &later), 90);
            assert_eq!(others.get(..=k), moves.get(..=k), "{game}, after {k} moves");
            changed_later += usize::from(others != moves);
        }
    }
    assert!(changed_later > 2 * all_games().len(), "the shuffles must matter once their cards show");
}

#[test]
fn every_game_ends_without_a_position_coming_round_again() {
    for (number, game) in (100..).zip(all_games()) {
        for player in [&mut expert() as &mut dyn Player, &mut BasicPlayer::new()] {
            let mut position = DealId::from(number).deal(&game).unwrap();
            let mut met = HashSet::from([position.clone()]);
            while !position.is_won()
                && let Some(mv) = player.choose(&position.view())
            {
                position.play(mv).unwrap();
                assert!(position.pass() < 200 && met.len() < 3000, "{game}, deal {number} goes on and on");
                assert!(met.insert(position.clone()), "{game}, deal {number} repeats a position");
            }
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_game_and_another_seed_another() {
    let play = |seed| first_moves(ExpertPlayer::new().seed(seed).effort(20_000), deal("spider-4", "5"), 200);
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn it_wins_far_more_than_the_basic_player_in_each_kind_of_game() {
    let five_suits = game("klondike-3").with_deck(Deck::from_toml(DECK_FILES[1]).unwrap()).unwrap();
    let named = [
        ("klondike-1", 55),
        ("klondike-3", 30),
        ("klondike-basic", 70),
        ("vegas-3", 5),
        ("spider-4", 20),
        ("spider-2", 45),
        ("spider-1", 85),
        ("spider-basic", 40),
    ];
    for (game, least) in named.map(|(name, least)| (game(name), least)).into_iter().chain([(five_suits, 60)])
    {
        let deals = if game.name().starts_with("spider") { 20 } else { 60 };
        let expert = wins(&game, deals, || Box::new(expert()));
        let basic = wins(&game, deals, || Box::new(BasicPlayer::new()));
        assert!(
            100 * expert >= least * deals as usize && expert > basic,
            "{game}: {expert} against {basic} of {deals}"
        );
    }
}

#[test]
fn it_wins_more_than_the_basic_player_on_decks_with_copies() {
    for (name, deck, deals) in [
        ("klondike-3", copies_of("CDHS", 13, 3), 4),
        ("klondike-3", copies_of("CDHS", 13, 2), 6),
        ("klondike-1", copies_of("HS", 13, 2), 20),
        ("vegas-3", copies_of("CDHS", 8, 2), 20),
    ] {
        let game = game(name).with_deck(deck).unwrap();
        let expert = wins(&game, deals, || Box::new(ExpertPlayer::new().effort(4 * EFFORT)));
        let basic = wins(&game, deals, || Box::new(BasicPlayer::new()));
        assert!(expert > basic, "{game}: {expert} against {basic} of {deals}");
    }
}

#[test]
fn it_never_gives_up_with_a_card_ready_to_go_home_unless_the_game_is_proved_dead() {
    let game = game("klondike-3").with_deck(copies_of("CDHS", 13, 2)).unwrap();
    let mut lost = 0;
    // At so small an effort the search is often stumped, and the solver is not asked.
    for number in 1..=10 {
        let played =
            play_out(&mut ExpertPlayer::new().effort(20), DealId::from(number).deal(&game).unwrap()).unwrap();
        let end = played.end();
        let is_ready =
            (0..7).map(Move::PileToFoundation).chain([Move::WasteToFoundation]).any(|mv| end.is_legal(mv));
        lost += usize::from(!played.is_won());
        assert!(!is_ready || DeadEnd::find(&end.view()).is_some_and(DeadEnd::is_proved), "deal {number}");
    }
    assert!(lost > 0, "no game was given up");
}

#[test]
fn a_plan_is_dropped_when_someone_else_moves() {
    let mut player = expert();
    let mut position = deal("spider-2", "3");
    for turn in 0..60 {
        let Some(mv) = player.choose(&position.view()) else { break };
        assert!(position.is_legal(mv));
        position.play(if turn % 3 == 0 { position.legal_moves()[0] } else { mv }).unwrap();
    }
}

#[test]
fn it_gives_up_at_once_when_no_card_can_be_turned() {
    let dead = sketch(
        &game("klondike-1"),
        "0: 9H | 1: 9D | 2: 9C | 3: 9S | 4: 5H | 5: 5D | 6: 5C | waste: 2H 3H | pass: 2",
    );
    assert_eq!(expert().choose(&dead.view()), None);
}

#[test]
fn in_a_lost_game_for_money_it_still_sends_cards_home() {
    let mut dead = sketch(
        &game("vegas-3"),
        "0: 9H | 1: 9D | 2: 9C | 3: 9S | 4: 5H | 5: 5D | 6: 5C | stock: 3H 2H AH | pass: 2",
    );
    dead = play_out(&mut expert(), dead).unwrap().end().clone();
    assert_eq!(dead.cards_home(), 3);
}

#[test]
fn it_plays_the_largest_and_the_oddest_decks() {
    let suit = |code: char| format!("[[suits]]\ncode = \"{code}\"\ncolour = \"c{}\"\n", code as u8 % 3);
    let deck = |ranks: usize, suits: &str, copies: usize| {
        let ranks: Vec<String> = (1..=ranks).map(|rank| rank.to_string()).collect();
        Deck::from_toml(format!(
            "ranks = {ranks:?}\ncopies = {copies}\n{}",
            suits.chars().map(suit).collect::<String>()
        ))
        .unwrap()
    };
    for deck in
        [deck(250, "AB", 1), deck(1, "AB", 30), deck(2, "ABCDEFGHIJKLMNOPQRST", 1), deck(13, "AB", 19)]
    {
        for name in ["klondike-3", "vegas-1", "klondike-basic", "spider-basic", "spider-2"] {
            let start = DealId::from(1).deal(&game(name).with_deck(deck.clone()).unwrap()).unwrap();
            let copy = read_position(start.game(), written(&start, Format::Text)).unwrap().into_position();
            assert!(!first_moves(expert(), copy, 80).is_empty(), "{name}");
        }
    }
}
