//! Holds the packed moves to those of the rules.

use super::deadlock::is_deadlocked;
use super::weights::SpiderWeights;
use crate::engine::spider::known::{CostWeights, KnownGame, Setup};
use crate::{DealId, Deck, Game, Limits, Move, Position};

/// Every Spider game, on the standard deck and on one of uneven suits.
pub(super) fn games() -> Vec<Game> {
    let uneven = Deck::from_toml(include_str!("../../../decks/uneven.toml")).unwrap();
    let named =
        ["spider-basic", "spider-1", "spider-2", "spider-4"].map(|name| name.parse::<Game>().unwrap());
    let games = named.into_iter().flat_map(|game| [game.relaxed().ok(), Some(game)]).flatten();
    games.flat_map(|game| [game.with_deck(uneven.clone()).unwrap(), game]).collect()
}

/// A move with its count stated, as a packed move has it.
fn counted(position: &Position, mv: Move) -> Move {
    match mv {
        Move::PileToPile(from, to) => Move::CardsToPile(from, to, position.check(mv).unwrap()),
        other => other,
    }
}

#[test]
fn along_a_win_the_exact_moves_are_those_of_the_rules() {
    let mut checked = 0;
    // A win passes through empty piles, long runs, whole suits and the last few cards.
    for (number, game) in (1..).zip(games().iter().cycle().take(28)) {
        let mut position = DealId::from(number).deal(game).unwrap();
        let setup = Setup::new(&position, game.spider_rules().unwrap());
        let (mut packed, mut state) = KnownGame::new(&position, &setup, CostWeights::default());
        let mut moves = Vec::new();
        // Both sides list their moves, and then make the same one.
        for &mv in crate::solve(&position, &Limits::new().nodes(300_000)).unwrap().moves() {
            packed.list_moves(&state, &mut moves);
            let legal: Vec<_> = position.legal_moves().into_iter().map(|mv| counted(&position, mv)).collect();
            assert_eq!(moves.len(), legal.len(), "{game}");
            assert!(moves.iter().all(|listed| legal.contains(&listed.unpack())), "{game}");
            let same = moves.iter().find(|listed| listed.unpack() == counted(&position, mv)).unwrap();
            state = packed.after(state, *same);
            position.play(mv).unwrap();
            assert_eq!(packed.is_won(&state), position.is_won());
            assert!(!is_deadlocked(&packed, &state));
            checked += 1;
        }
    }
    assert!(checked > 2000, "{checked}");
}

#[test]
fn the_weights_are_written_as_they_are_read() {
    assert_eq!(SpiderWeights::fitted().to_string(), include_str!("weights.txt"));
}
