//! What a table says, in a player's language.

use patience::session::{Action, game_of_key};
use patience::{Move, Place};

use super::*;

fn said(session: &Session) -> String {
    let messages = wording::messages(session, MoveStyle::Words, &[], None);
    messages.iter().map(|message| message.text()).collect::<Vec<_>>().join("\n")
}

#[test]
fn games_and_deals_have_titles() {
    for (key, title) in [
        ("klondike-3+passes-1", "Klondike, draw three, one pass"),
        ("klondike-12+no-take-back", "Klondike, draw 12, no taking back"),
        ("klondike-basic", "Klondike, whole runs"),
        ("vegas-3", "Vegas, draw three"),
        ("spider-basic", "Spider, one deck"),
        ("spider-1", "Spider, one suit"),
        ("spider-4+relaxed", "Spider, four suits, relaxed"),
    ] {
        assert_eq!(game_of_key(key).unwrap().title(), title);
    }
    let refusal = game_of_key("klondike-3+passes-0").unwrap_err().to_string();
    assert_eq!(refusal, "Klondike, draw three cannot be played with \"passes-0\"");
    for (deal, title) in [("7", "deal 7"), ("greenfelt:815", "Green Felt deal 815")] {
        let dealt = Playthrough::dealt(easy().game(), deal.parse().unwrap()).unwrap();
        assert_eq!(wording::deal_title(&dealt).unwrap(), title);
    }
}

#[test]
fn hints_name_cards_and_no_pile_by_its_number() {
    for name in ["klondike-3", "spider-1"] {
        let mut session = Machine::default().start(&deal(name, "1"));
        let mut hints = String::new();
        for _ in 0..12 {
            session.act(Action::Hint);
            session.run_awaited_job();
            hints += &said(&session);
            session.act(Action::Follow);
        }
        let has_number = hints.split("pile ").skip(1).any(|rest| rest.starts_with(char::is_numeric));
        assert!(hints.contains(" onto ") && !has_number && !hints.contains("own suit"), "{hints}");
    }
}

#[test]
fn a_refusal_names_what_is_needed_and_points_at_the_move() {
    let refusal = |name, board, count, to: Option<Place>| {
        let mut session = Machine::default().start(&sketch(&game(name), board));
        session.pick_up(Place::Pile(0), count);
        session.put_down(to);
        let pointed_at = session.refused().unwrap();
        assert_eq!(
            (pointed_at.source(), pointed_at.target()),
            (Place::Pile(0), to.unwrap_or(Place::Pile(0)))
        );
        said(&session)
    };
    let clash = "S_8 and H_7 are of different suits, and only a run of one suit moves together.";
    let spider = "0: 8S 7H | 1: 9D | 2: KC";
    assert_eq!(refusal("spider-4", spider, Some(2), None), clash);
    assert_eq!(refusal("spider-4", spider, None, Some(Place::Pile(1))), clash);
    assert!(refusal("spider-4", "0: 9S 7S", Some(2), None).contains("not in order"));
    assert!(
        refusal("spider-4", "0: JS | 1: 9D", None, Some(Place::Pile(1)))
            .contains("S_J goes on a queen, not on D_9")
    );
    assert!(refusal("klondike-1", "0: 8C | 1: 9S", None, Some(Place::Pile(1))).contains("goes on a red 9"));
    assert!(refusal("klondike-1", "0: 5H", None, Some(Place::Foundation(0))).ends_with("it needs the H_4."));
}

#[test]
fn a_whole_suit_that_waits_is_mentioned() {
    let board = "0: KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS";
    let mut session = Machine::default().start(&sketch(&game("spider-basic"), board));
    assert_eq!(said(&session), "The run from S_K is a whole suit. Send it to its foundation.");
    session.play(Move::PileToFoundation(0)).unwrap();
    assert!(!said(&session).contains("whole suit"));
}

#[test]
fn enter_moves_one_card_to_an_empty_pile_or_the_run_that_fits() {
    for (target, moved) in [(2, 1), (1, 3)] {
        let mut session = Machine::default().start(&sketch(&game("spider-4"), "0: 8S 7S 6S | 1: 9D | 9: KD"));
        let before = now(&session).piles()[target].len();
        session.activate(Place::Pile(0), 1);
        session.activate(Place::Pile(target), 1);
        assert_eq!(now(&session).piles()[target].len(), before + moved);
    }
}

#[test]
fn a_card_leaves_its_foundation_only_for_a_pile_that_is_named() {
    let mut session = Machine::default().start(&sketch(&game("klondike-1"), "0: AH | 1: 2S"));
    make(&mut session, "0 f");
    let home = now(&session).foundations().iter().position(|home| !home.cards().is_empty()).unwrap();
    for (target, is_moved) in [(None, false), (Some(Place::Pile(1)), true)] {
        session.pick_up(Place::Foundation(home), Some(1));
        assert_eq!(session.put_down(target), is_moved);
    }
}
