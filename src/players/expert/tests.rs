//! The packed games against the rules.

use super::budget::SearchSize;
use super::dispatch::with_model;
use super::game_class::GameClass;
use super::game_model::GameModel;
use super::lookahead::Guesses;
use super::net::Net;
use super::search::best_plan;
use super::search_tree::SearchTree;
use super::{ExpertPlayer, Planner, RolloutCost, RolloutMemory};
use crate::engine::random::Random;
use crate::{DealId, Deck, Family, Game, Position, play_out};

/// Every game, on the standard deck and on one of five suits.
pub(super) fn games() -> Vec<Game> {
    let deck = Deck::from_toml(include_str!("../../../decks/five-suits.toml")).unwrap();
    let standard = || Game::catalogue().map(|(name, _)| name.parse::<Game>().unwrap());
    let strict = "klondike-3".parse::<Game>().unwrap().without_take_back();
    standard().chain(standard().filter_map(|game| game.with_deck(deck.clone()).ok())).chain(strict).collect()
}

/// Plays the best few plans from a position by the rules, and says how many there were.
fn replay_plans<'a, M: GameModel<'a>>(rules: M::Rules, position: &Position, net: &'a Net) -> usize {
    let (mut model, root) = M::new(&position.view(), rules, net);
    let mut tree = SearchTree::new();
    best_plan(&mut model, &mut tree, &root, SearchSize::new(400, 12));
    let ends = tree.ends().best_varied(12);
    // Each must be legal to its end, and end in what it promised.
    for end in &ends {
        let moves = model.moves(position, &tree.line(end));
        let mut now = position.clone();
        for &mv in &moves {
            now.play(mv).unwrap();
        }
        let finishes_suit = match position.game().family() {
            Family::Spider => {
                now.cards_home() > position.cards_home() || now.view().whole_suit_move().is_some()
            }
            Family::Klondike => false,
        };
        let shows_card = now.view().unseen_len() < position.view().unseen_len();
        assert!(shows_card || finishes_suit, "{}: {moves:?}", position.game());
    }
    ends.len()
}

#[test]
fn every_plan_can_be_played_by_the_rules() {
    for (number, game) in (1..).zip(games()) {
        let mut position = DealId::from(number).deal(&game).unwrap();
        let mut plans = 0;
        for &mv in play_out(&mut ExpertPlayer::new().effort(300), position.clone()).unwrap().moves() {
            let net = GameClass::of(&position.view()).net();
            plans += with_model!(&position.view(), replay_plans(&position, net));
            position.play(mv).unwrap();
        }
        assert!(plans > 10, "{game}");
    }
}

#[test]
fn remembered_rollouts_change_no_plan() {
    let mut nodes_shared = 0;
    for name in ["spider-2", "klondike-3", "klondike-basic"] {
        let mut position = DealId::from(3).deal(&name.parse().unwrap()).unwrap();
        let mut memory = RolloutMemory::default();
        let mut cost = RolloutCost::default();
        // A new plan after every move meets many of the last one's ends.
        for _ in 0..24 {
            let view = position.view();
            let planner = Planner::new(&view, 0, 50_000);
            let (remembering, fresh) = (planner.plan_with(&view, &mut memory), planner.plan(&view));
            assert_eq!((remembering.moves(), remembering.nodes()), (fresh.moves(), fresh.nodes()), "{name}");
            nodes_shared += cost.merge(memory.used());
            position.play(fresh.moves()[0]).unwrap();
        }
    }
    assert!(nodes_shared > 0);
}

#[test]
fn guesses_are_fair_shuffles_whose_first_cards_are_spread_evenly() {
    let cards: Vec<_> = DealId::from(1).deal(&"klondike-1".parse().unwrap()).unwrap().view().unseen_cards();
    let cards = &cards[..10];
    let mut guesses = Guesses::new(cards, Random::new(1));
    let guesses: Vec<_> = (0..2000).map(|_| guesses.make()).collect();
    for place in 0..cards.len() {
        for card in cards {
            let count = guesses.iter().filter(|guess| guess[place] == *card).count();
            assert!(count.abs_diff(200) <= if place == 0 { 3 } else { 50 }, "{count} in place {place}");
        }
    }
}
