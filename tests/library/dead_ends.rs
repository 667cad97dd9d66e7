//! Whatever is called dead cannot be won, with any deck.

use patience::coach::{Advice, DeadEnd, HintReason};
use patience::notation::PositionBuilder;
use patience::{Card, DealId, ExpertPlayer, Family, Game, Limits, Position, Verdict, play_out, solve};
use proptest::prelude::*;

use crate::support::*;
use crate::unpruned;

/// Every Klondike, and more of them on decks with copies, where two orders of one stock can have the same cards.
fn klondike_games() -> Vec<Game> {
    let mut games = all_games();
    for deck in [copies_of("HS", 13, 2), copies_of("HS", 7, 3), copies_of("CDHS", 4, 4)] {
        for name in ["klondike-2", "klondike-3", "vegas-3"] {
            let game = game(name).with_deck(deck.clone()).unwrap();
            games.extend([game.without_take_back().unwrap(), game]);
        }
    }
    games.retain(|game| game.family() == Family::Klondike);
    games
}

/// An ending in which so many `cards` are not home. `buried` of them lie in one pile, and the others in the stock.
fn ending(game: &Game, seed: u64, cards: usize, buried: usize) -> Position {
    let deck = game.deck();
    let mut foundations: Vec<Vec<Card>> =
        deck.suits().flat_map(|suit| vec![deck.cards_of(suit).collect(); deck.copies()]).collect();
    let shuffled = DealId::from(seed).shuffled(game).unwrap();
    let mut left = Vec::new();
    // The shuffle picks the foundations that give up a card, and then the place of that card.
    for (number, card) in shuffled.iter().enumerate().take(cards) {
        let copy = (seed as usize / 7 + number * card.rank().index()) % deck.copies();
        if let Some(taken) = foundations[card.suit().index() * deck.copies() + copy].pop() {
            left.insert(card.rank().index() % (left.len() + 1), taken);
        }
    }
    let (pile, stock) = left.split_at(buried.min(left.len()));
    let builder = PositionBuilder::new(game).pile(0, pile.iter().copied().map(Some), []);
    let builder = builder.stock(stock.iter().copied().map(Some)).pass(game.passes().unwrap_or(2).min(2));
    foundations
        .iter()
        .filter_map(|cards| cards.last())
        .fold(builder, |all, &top| all.foundation(top))
        .build()
        .unwrap()
}

/// Whether a hint or the table's own check says, as a proof, that no useful move is left.
fn is_called_dead(position: &Position) -> bool {
    let reason = Advice::with_effort(&position.view(), 0, 300).reason();
    matches!(reason, HintReason::NoWin | HintReason::NoNewCard)
        || DeadEnd::find(&position.view()).is_some_and(DeadEnd::is_proved)
}

#[test]
fn an_ending_that_is_called_dead_has_no_win_by_any_moves() {
    let mut dead = 0;
    for (seed, game) in (0..1500).zip(klondike_games().iter().cycle()) {
        let position = ending(game, seed, 10 + seed as usize % 14, 2 + seed as usize % 9);
        if is_called_dead(&position) {
            dead += 1;
            assert_ne!(
                solve(&position, &Limits::new().nodes(20_000)).unwrap().verdict(),
                Verdict::Winnable,
                "{game} {seed}"
            );
            assert_ne!(unpruned::verdict(&position, 100, |_, _| true), Verdict::Winnable, "{game} {seed}");
        }
    }
    assert!(dead > 100, "only {dead} endings were called dead");
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_game_that_is_played_until_it_is_called_dead_cannot_be_won(walk in random_walk(all_games())) {
        let game = play_out(&mut ExpertPlayer::new().effort(30), walk[walk.len() - 1].clone()).unwrap();
        if !game.is_won() && is_called_dead(game.end()) {
            prop_assert_ne!(solve(game.end(), &Limits::new().nodes(20_000)).unwrap().verdict(), Verdict::Winnable);
        }
    }
}

#[test]
fn taking_the_other_copy_of_a_card_from_the_stock_is_tried_too() {
    let game = game("klondike-3").without_take_back().unwrap().with_deck(copies_of("HS", 13, 2)).unwrap();
    let pile = "(KH KH QH QH JH 10H 9H 8H 7H 7H 6H 5H 4H 3H AH) 5H";
    let stock = "JH 10H 2H 4H 6H 2H 9H 8H 3H";
    let board = format!("H: AH\nS: KS\nS: KS\n0: {pile}\n1:\n2:\n3:\n4:\n5:\n6:\nstock: {stock}\npass: 2");
    let position = read(&game, board);
    assert_eq!(solve(&position, &Limits::new()).unwrap().verdict(), Verdict::Winnable);
    assert!(!is_called_dead(&position));
    assert!(!Advice::new(&position.view()).moves().is_empty());
}
