//! Building a position from cards.

use std::iter::repeat;

use patience::notation::PositionBuilder;
use patience::{Card, Deck, Position, SuitBuilder};

use crate::support::*;

fn card(name: &str) -> Card {
    Deck::standard().parse(name).unwrap()
}

fn refusal(builder: PositionBuilder) -> String {
    builder.build().unwrap_err().to_string()
}

/// A builder that is given every card of `position`.
fn copy_of(position: &Position) -> PositionBuilder {
    let mut waste = position.waste().clone();
    waste.reverse();
    let mut builder = PositionBuilder::new(position.game())
        .stock(position.stock().clone())
        .waste(waste)
        .pass(position.pass());
    for (number, pile) in position.piles().iter().enumerate() {
        let mut face_down = pile.face_down().clone();
        face_down.reverse();
        let mut face_up = pile.face_up().clone();
        face_up.reverse();
        builder = builder.pile(number, face_down, face_up);
    }
    for &top in position.foundations().iter().filter_map(|foundation| foundation.cards().front()) {
        builder = builder.foundation(top);
    }
    builder
}

#[test]
fn every_position_of_a_game_can_be_built() {
    for name in ["klondike-3", "vegas-1", "spider-basic", "spider-2", "spider-4"] {
        let mut position = deal(name, "3");
        for turn in 0..200 {
            assert_eq!(copy_of(&position).build().unwrap(), position);
            let moves = position.legal_moves();
            let Some(&mv) = moves.get(turn % moves.len().max(1)) else { break };
            position.play(mv).unwrap();
        }
    }
}

#[test]
fn it_builds_what_the_same_board_reads_as() {
    let klondike = game("klondike-1");
    let built = PositionBuilder::new(&klondike)
        .pile(1, [None, Some(card("4D"))], [card("9C"), card("8H")])
        .pile(6, [Some(card("KS"))], [])
        .foundation(card("2H"))
        .waste([None, Some(card("8S"))])
        .pass(2);
    let board = "H: 2H\n0:\n1: X (4D) 9C 8H\n2:\n3:\n4:\n5:\n6: KS\nwaste: X 8S\npass: 2";
    assert_eq!(built.build().unwrap(), read(&klondike, board));
}

#[test]
fn a_finished_spider_suit_is_given_by_its_lowest_card() {
    let spider = PositionBuilder::new(&game("spider-1")).pile(0, [], [card("5H")]);
    assert_eq!(spider.clone().foundation(card("AH")).build().unwrap().cards_home(), 13);
    assert!(refusal(spider.clone().foundation(card("KH"))).contains("one whole suit"));
    assert!(refusal(spider.clone()).contains("not whole rows"));
    assert_eq!(refusal(spider.waste([Some(card("2H"))])), "waste: Spider has no waste");
}

#[test]
fn what_is_no_position_is_refused_with_its_cause() {
    let empty = || PositionBuilder::new(&game("vegas-1"));
    for (builder, cause) in [
        (empty().pile(7, [], []), "there is no pile 7"),
        (empty().pile(usize::MAX, [], []), "has piles 0 to 6"),
        (empty().pile(2, [None], []), "pile 2: the top card lies face up"),
        (empty().pile(2, [], [card("AH")]).foundation(card("2H")), "pile 2: AH appears twice"),
        (empty().foundation(card("AH")).foundation(card("AH")), "AH appears twice"),
        (empty().stock([None]), "there are 1 card, but vegas-1 has 52"),
        (empty().stock(repeat(None)), "but vegas-1 has 52"),
        (empty().pile(0, [], repeat(card("AH"))), "but vegas-1 has 52"),
        (empty().waste([None]), "must be named"),
        (empty().pass(0), "counted from 1"),
        (empty().pass(2), "there is no pass 2"),
    ] {
        let message = refusal(builder);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_card_of_a_larger_deck_is_refused_wherever_it_lies() {
    let mut larger = Deck::builder((1..=20).map(|rank| rank.to_string()));
    for code in "ABCDE".chars() {
        larger = larger.suit(SuitBuilder::new(code, "blue"));
    }
    let larger = larger.build().unwrap();
    let empty = || PositionBuilder::new(&game("klondike-1"));
    for foreign in ["20A", "1E"].map(|name| larger.parse(name).unwrap()) {
        for builder in [
            empty().pile(0, [], [foreign]),
            empty().pile(0, [Some(foreign)], []),
            empty().foundation(foreign),
            empty().stock([Some(foreign)]),
            empty().waste([Some(foreign)]),
        ] {
            assert!(refusal(builder).ends_with("a card is not of this deck"));
        }
    }
}
