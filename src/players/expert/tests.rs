//! The packed games against the rules.

use super::dispatch::with_model;
use super::game_class::GameClass;
use super::game_model::GameModel;
use super::net::Net;
use super::search_tree::SearchTree;
use super::{ExpertPlayer, Trainer, TrainingConfig};
use crate::{DealId, Deck, Family, Game, Position, play_out};

/// Every game, on the standard deck and on one of five suits.
fn games() -> Vec<Game> {
    let deck = Deck::from_toml(include_str!("../../../decks/five-suits.toml")).unwrap();
    let standard = || Game::catalogue().map(|(name, _)| name.parse::<Game>().unwrap());
    let strict = "klondike-3".parse::<Game>().unwrap().without_take_back();
    standard().chain(standard().filter_map(|game| game.with_deck(deck.clone()).ok())).chain(strict).collect()
}

/// Plays the best few plans from a position by the rules, and says how many there were.
fn replay_plans<'a, M: GameModel<'a>>(rules: M::Rules, position: &Position, net: &'a Net) -> usize {
    let ((mut model, root), mut search) = (M::new(&position.view(), rules, net), SearchTree::new());
    search.search(&mut model, &root, 400);
    let endings = search.varied_endings(12);
    // Each must be legal to its end, and end in what it promised.
    for ending in &endings {
        let (moves, mut now) = (model.moves(position, &search.line(ending)), position.clone());
        moves.iter().for_each(|&mv| now.play(mv).unwrap());
        let has_whole_suit = now.cards_home() > position.cards_home()
            || now.legal_moves().iter().any(|mv| mv.target().is_none() && mv.source().is_some());
        let shows_card = now.view().unseen_len() < position.view().unseen_len();
        assert!(
            shows_card || position.game().family() == Family::Spider && has_whole_suit,
            "{}: {moves:?}",
            position.game()
        );
    }
    endings.len()
}

#[test]
fn every_plan_can_be_played_by_the_rules() {
    for (number, game) in (1..).zip(games()) {
        let (mut position, mut plans) = (DealId::from(number).deal(&game).unwrap(), 0);
        for &mv in play_out(&mut ExpertPlayer::new().effort(300), position.clone()).unwrap().moves() {
            let kind = GameClass::of(&position.view());
            plans += with_model!(&position.view(), replay_plans(&position, kind.net()));
            position.play(mv).unwrap();
        }
        assert!(plans > 10, "{game}");
    }
}

#[test]
fn each_built_in_net_fits_its_model() {
    for game in games() {
        let position = DealId::from(1).deal(&game).unwrap();
        let net = GameClass::of(&position.view()).net();
        assert!(Trainer::new(&position.view(), Some(net.clone()), 0).is_some(), "{game}");
    }
}

#[test]
fn a_net_that_knows_nothing_learns_from_its_own_games() {
    let game: Game = "klondike-1".parse().unwrap();
    let deal = |number| DealId::from(number).deal(&game).unwrap();
    let (mut trainer, lesson) =
        (Trainer::new(&deal(0).view(), None, 1).unwrap(), TrainingConfig::new(20, 0.004, 0.7, 0.1, 0));
    let mut wins = |numbers: std::ops::Range<u64>| {
        numbers.filter(|&number| trainer.practise(&deal(number).view(), lesson)).count()
    };
    let (before, _, after) = (wins(0..200), wins(200..2500), wins(2500..2700));
    assert!(after > before + 20, "{before} and then {after} of 200");
}
