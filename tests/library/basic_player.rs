//! The basic strategy.

use patience::{BasicPlayer, DealRange, Move, Player, play_out};

use crate::support::*;

#[test]
fn it_wins_exactly_the_known_counts() {
    for (name, expected) in [("klondike-basic", 367), ("klondike-1", 302), ("klondike-3", 82)] {
        let game = game(name);
        let deals: DealRange = "solvitaire:1..1000".parse().unwrap();
        let wins = deals
            .filter(|deal| play_out(&mut BasicPlayer::new(), deal.deal(&game).unwrap()).unwrap().is_won());
        assert_eq!(wins.count(), expected, "{name}");
    }
}

#[test]
fn it_stops_after_one_idle_pass() {
    let stuck = |lines| play_out(&mut BasicPlayer::new(), sketch(&game("klondike-1"), lines)).unwrap();
    assert_eq!(stuck("0: 9S | 6: 9C | stock: 2H 3H").moves(), [Move::Deal; 2]);
    assert_eq!(
        stuck("0: 9S | 6: 9C | waste: 2H 3H").moves(),
        [Move::Deal; 3],
        "a pass joined late is not idle"
    );
}

#[test]
fn it_plays_every_klondike_on_every_deck() {
    for game in all_games().iter().filter(|game| game.draw().is_some()) {
        let deals: DealRange = "1..20".parse().unwrap();
        let home = deals.map(|deal| {
            play_out(&mut BasicPlayer::new(), deal.deal(game).unwrap()).unwrap().end().cards_home()
        });
        assert!(home.sum::<usize>() > 0, "{game}");
    }
}

#[test]
fn in_spider_it_prefers_its_own_suit_then_high_cards_then_an_empty_pile() {
    let first = |lines: &str| {
        let position = sketch(&game("spider-basic"), lines);
        BasicPlayer::new().choose(&position.view()).map(|mv| mv.display(position.game().deck()).to_string())
    };
    assert_eq!(first("0: 9H | 1: 10S | 2: 3C | 3: 4C | 9: KD").as_deref(), Some("2 3"));
    assert_eq!(first("0: 3D | 1: 10S | 2: 9H | 3: 4C | 9: KD").as_deref(), Some("2 1"));
    assert_eq!(first("0: 10S 9H | 1: 10D | 9: KD").as_deref(), Some("9 2"));
}
