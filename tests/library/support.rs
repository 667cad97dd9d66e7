//! What the tests share.

use patience::notation::{Format, read_moves, read_position, write_position};
use patience::{DealId, Deck, Game, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

pub const DECK_FILES: [&str; 3] = [
    include_str!("../../decks/piquet.toml"),
    include_str!("../../decks/five-suits.toml"),
    include_str!("../../decks/uneven.toml"),
];

pub fn game(name: &str) -> Game {
    name.parse().unwrap()
}

/// A deck of these suits, which alternate in colour, with the lowest `ranks` of the standard ones.
pub fn copies_of(suits: &str, ranks: usize, copies: usize) -> Deck {
    let ranks = &["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][..ranks];
    let suit = |(number, code): (usize, char)| {
        format!("[[suits]]\ncode = \"{code}\"\ncolour = \"c{}\"\n", number % 2)
    };
    let suits: String = suits.chars().enumerate().map(suit).collect();
    Deck::from_toml(format!("ranks = {ranks:?}\ncopies = {copies}\n{suits}")).unwrap()
}

pub fn deal(name: &str, number: &str) -> Position {
    number.parse::<DealId>().unwrap().deal(&game(name)).unwrap()
}

pub fn read(game: &Game, text: impl AsRef<[u8]>) -> Position {
    read_position(game, text).unwrap().into_position()
}

pub fn read_error(name: &str, text: impl AsRef<[u8]>) -> String {
    read_position(&game(name), text).unwrap_err().to_string()
}

pub fn written(position: &Position, format: Format) -> String {
    write_position(position, format).unwrap()
}

pub fn json(position: &Position) -> Value {
    serde_json::from_str(&written(position, Format::Json)).unwrap()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A position from some lines of a board, between `|`. Piles not given are empty, and the other
/// cards lie face down under the last pile's.
pub fn sketch(game: &Game, lines: &str) -> Position {
    let deck = game.deck();
    let mut rest = game.cards();
    for card in lines.split([' ', '(', ')', '|']).filter_map(|word| deck.parse(word)) {
        rest.remove(rest.iter().position(|&other| other == card).unwrap());
    }
    let mut lines: Vec<String> = lines.split('|').map(|line| line.trim().to_owned()).collect();
    let last = game.family().piles() - 1;
    for label in (0..=last).map(|pile| format!("{pile}:")).chain(["stock:".into()]) {
        if !lines.iter().any(|line| line.starts_with(&label)) {
            lines.push(label);
        }
    }
    let buried: String = rest.iter().map(|card| format!(" ({})", card.display(deck))).collect();
    read(game, lines.join("\n").replace(&format!("\n{last}:"), &format!("\n{last}:{buried}")))
}

pub fn play(position: &mut Position, moves: &str) {
    for mv in read_moves(position.game().deck(), moves).unwrap() {
        position.play(mv).unwrap();
    }
}

/// Why a move is refused, having checked that it changed nothing.
pub fn refusal(position: &Position, mv: &str) -> String {
    let mut copy = position.clone();
    let reason = copy.play(read_moves(position.game().deck(), mv).unwrap()[0]).unwrap_err();
    assert_eq!(&copy, position);
    reason.to_string()
}

/// One line of the open board.
pub fn line(position: &Position, label: &str) -> String {
    let board = written(position, Format::Text);
    board.lines().find_map(|line| line.strip_prefix(&format!("{label}:"))).unwrap().trim().to_owned()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Every kind of game, with options, on every test deck that it takes.
pub fn all_games() -> Vec<Game> {
    let mut games: Vec<Game> = Game::catalogue().map(|(name, _)| game(name)).collect();
    games.push(game("spider-2").relaxed().unwrap());
    games.push(game("klondike-5").with_passes(2).unwrap().without_take_back().unwrap());
    let doubled = format!("copies = 2\n{}", DECK_FILES[0]);
    let decks = DECK_FILES.into_iter().chain([doubled.as_str()]).map(|file| Deck::from_toml(file).unwrap());
    let others: Vec<Game> = decks
        .flat_map(|deck| games.iter().filter_map(move |game| game.with_deck(deck.clone()).ok()))
        .collect();
    games.extend(others);
    games
}

/// The positions of a game of random legal moves, the deal first.
pub fn random_walk(games: Vec<Game>) -> impl Strategy<Value = Vec<Position>> {
    let choices = prop::collection::vec(any::<usize>(), 0..150);
    (prop::sample::select(games), any::<u64>(), choices).prop_map(|(game, number, choices)| {
        let mut walk = vec![DealId::from(number).deal(&game).unwrap()];
        for choice in choices {
            let mut position = walk[walk.len() - 1].clone();
            let moves = position.legal_moves();
            if !moves.is_empty() {
                position.play(moves[choice % moves.len()]).unwrap();
                walk.push(position);
            }
        }
        walk
    })
}

pub const FORMATS: [Format; 6] =
    [Format::Text, Format::Json, Format::Solvitaire, Format::Digits, Format::Sigoden, Format::PySol];

/// One of the other programs' files in `tests/data/formats`.
pub fn sample(file: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/formats/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
