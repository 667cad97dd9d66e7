//! The values that a front end builds on: what a move did, why one is refused, and the reason for a hint.

use patience::coach::{Advice, FirstStep, HintReason, Objective};
use patience::session::{Action, Notice, Rejection};
use patience::{Card, Deck, Hint, Move, MoveKind, Place, RefusalReason};
use proptest::prelude::*;

use super::*;

fn card(name: &str) -> Card {
    Deck::standard().parse(name).unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn an_effect_accounts_for_every_card_that_shows_or_goes_home(walk in random_walk(all_games())) {
        for before in walk.iter().step_by(5) {
            for mv in before.legal_moves() {
                let mut game = Playthrough::new(before.clone());
                let effect = game.play(mv).unwrap();
                let after = game.position();
                let face_down = |position: &Position| position.piles().iter().map(|pile| pile.face_down().len()).sum::<usize>();
                let shown = face_down(before) - face_down(after) + before.stock().len().saturating_sub(after.stock().len());
                prop_assert_eq!(effect.turned_up().len(), shown);
                prop_assert_eq!(effect.details().cards().is_empty(), mv == Move::Deal);
                prop_assert_eq!(game.last_effect(), Some(effect));
            }
        }
    }
}

#[test]
fn an_effect_names_the_run_the_suit_that_leaves_and_the_cards_under_both() {
    let piles = "0: (9D) KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S | 1: (5H) 2S AS | 9: KD";
    let effect = Playthrough::new(sketch(&game("spider-4"), piles)).play(Move::PileToPile(1, 0)).unwrap();
    let details = effect.details();
    assert_eq!((details.source(), details.target()), (Place::Pile(1), Place::Pile(0)));
    assert_eq!((details.cards(), details.onto()), (&[card("2S"), card("AS")][..], Some(card("3S"))));
    assert_eq!(effect.turned_up(), [(Place::Pile(0), card("9D")), (Place::Pile(1), card("5H"))]);
}

#[test]
fn a_draw_turns_up_its_cards_in_order_and_turning_the_waste_over_none() {
    let mut game = Playthrough::new(deal("klondike-3", "2"));
    let first: Vec<_> =
        game.position().stock().iter().take(3).map(|card| (Place::Waste, card.unwrap())).collect();
    let effects: Vec<_> = (0..9).map(|_| game.play(Move::Deal).unwrap()).collect();
    assert_eq!((effects[0].details().kind(), effects[0].turned_up()), (MoveKind::Draw, &first[..]));
    assert_eq!((effects[8].details().kind(), effects[8].turned_up()), (MoveKind::TurnWasteOver, &[][..]));
}

#[test]
fn a_refusal_is_a_value_with_its_cards() {
    let mut session = Machine::default().start(&deal("klondike-3", "2"));
    let Err(Rejection::Refused(refusal)) = session.play(Move::PileToPile(5, 0)) else {
        panic!("it was played")
    };
    assert_eq!(refusal.reason(), RefusalReason::NeedsRank(card("2S"), card("8D")));
    assert_eq!(session.notice(), Some(&Notice::Rejected(refusal.into())));
    session.act(Action::Undo);
    assert_eq!(session.notice(), Some(&Notice::Rejected(Rejection::NothingToUndo)));
    assert_eq!(Machine::default().session().play(Move::Deal), Err(Rejection::NoGame));
}

#[test]
fn a_hint_is_a_value_and_its_words_are_made_from_that() {
    let ending = |piles: &str| {
        read(&game("klondike-1"), format!("C: KC\nD: KD\nS: KS\n{piles}\n2:\n3:\n4:\n5:\n6:\nstock:"))
    };
    let last = ending("H: QH\n0: KH\n1:");
    assert_eq!(Advice::new(&last.view()).reason(), HintReason::Reaches(Objective::Win));
    let hint = Hint::new(&ending("H: JH\n0: KH\n1: QH").view());
    assert!(matches!(hint.advice().reason(), HintReason::Plan(FirstStep::EmptyPile(1), _)));
    assert!(hint.reason().starts_with("empties pile 1"), "{}", hint.reason());
}

#[test]
fn the_hand_picks_up_splits_puts_down_and_empties_when_the_cards_change() {
    let mut session = Machine::default().start(&sketch(&game("spider-4"), "0: 9S 8S 7S | 1: 9H | 9: KD"));
    let held = |session: &Session| session.held().map(|held| held.count(&session.view().unwrap()));
    let counts = [(); 4].map(|()| {
        session.name_place(Place::Pile(0));
        held(&session)
    });
    assert_eq!(counts, [Some(3), Some(2), Some(1), None]);
    session.activate(Place::Pile(0), 1);
    assert!(!session.drop_on(Place::Pile(0)) && !session.drop_on(Place::Stock) && held(&session) == Some(1));
    session.activate(Place::Pile(0), 1);
    assert_eq!(session.playthrough().unwrap().moves().collect::<Vec<_>>(), [Move::PileToPile(0, 1)]);
    session.pick_up(Place::Pile(0), Some(1));
    session.act(Action::Undo);
    assert_eq!(held(&session), None);
    session.pick_up(Place::Pile(1), None);
    assert!(session.drop_on(Place::Pile(9)) && told(&session).contains("cannot go on"));
}
