//! Picking cards up, and the moves that make themselves.

use patience::faces::suit_ink;
use patience::session::{Action, Selection};
use patience::{Deck, Move, Place, Verdict};
use proptest::prelude::*;

use super::*;

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_hand_makes_every_legal_move_and_no_other(walk in random_walk(all_games())) {
        for view in walk.iter().step_by(7).map(Position::view) {
            let moves: Vec<Move> = view.legal_moves().into_iter().filter(|&mv| mv != Move::Deal).collect();
            for &mv in &moves {
                let details = view.details(mv).unwrap();
let target = details.target();
                let grip = Selection::new(&view, details.source(), Some(details.cards().len())).unwrap();
                prop_assert!(grip.targets(&view).contains(&target) && moves.contains(&grip.best_move(&view).unwrap()));
                prop_assert_eq!(grip.move_to(&view, target), Ok(mv));
            }
            for (from, to, count) in (0..1200).map(|case| (case % 11, case / 11 % 11, case / 121)) {
                let made = Selection::new(&view, Place::Pile(from), Some(count)).and_then(|grip| grip.move_to(&view, Place::Pile(to)));
                prop_assert_eq!(made.is_ok(), view.is_legal(Move::CardsToPile(from, to, count)));
            }
        }
    }
}

#[test]
fn a_click_goes_home_or_to_its_own_suit_and_a_refusal_says_why() {
    let spider = sketch(&game("spider-4"), "0: 8S | 1: 9H | 2: 9S | 3: (2S) 5H 4S | 9: KD");
    let grip = |pile, count| Selection::new(&spider.view(), Place::Pile(pile), Some(count));
    assert_eq!(grip(0, 1).unwrap().best_move(&spider.view()), Ok(Move::PileToPile(0, 2)));
    assert!(
        grip(3, 2).unwrap_err().to_string().contains("one suit")
            && grip(3, 3).unwrap_err().to_string().contains("face down")
    );
    assert_eq!(grip(4, 1).unwrap_err().to_string(), "pile 4 is empty");
    let klondike = sketch(&game("klondike-3"), "0: 2S AH | 1: 2C | 2: 3D | 6: 9D | waste: 5C 6C 7C 8C");
    let (view, grip) =
        (klondike.view(), |count| Selection::new(&klondike.view(), Place::Pile(0), Some(count)).unwrap());
    assert_eq!(
        [1, 2].map(|count| grip(count).best_move(&view).unwrap()),
        [Move::PileToFoundation(0), Move::PileToPile(0, 2)]
    );
    assert!(grip(2).move_to(&view, Place::Foundation(2)).unwrap_err().to_string().contains("one at a time"));
    assert!(
        Selection::new(&view, Place::Waste, Some(2)).unwrap_err().to_string().contains("only the top card")
    );
    assert_eq!(view.fanned_waste(), ["6C", "7C", "8C"].map(|card| Deck::standard().parse(card).unwrap()));
}

#[test]
fn safe_cards_go_home_only_if_wanted_and_are_undone_with_their_move() {
    let start = sketch(&game("klondike-3"), "0: 3H 2H AH | 1: 9S | 2: 8H | 6: 9D | waste: AS");
    let mut session = Machine::default().start(&start);
    make(&mut session, "2 1");
    assert_eq!(session.autoplay_delay_ms(), None);
    session.act(Action::Undo);
    session.set_settings(session.settings().with_auto_home(true));
    make(&mut session, "2 1");
    session.finish_autoplay();
    assert_eq!([line(now(&session), "H"), line(now(&session), "waste")], ["H_A H_2", "S_A"]);
    session.act(Action::Undo);
    assert_eq!((now(&session), session.autoplay_delay_ms()), (&start, None));
    session.act(Action::Redo);
    assert_eq!(now(&session).cards_home(), 2);
}

#[test]
fn moves_that_make_themselves_never_lose_a_game_and_finish_it() {
    let strict = game("klondike-3").without_take_back().unwrap();
    let games = [game("klondike-1"), game("klondike-basic"), game("spider-2"), strict];
    for (game, number) in games.iter().flat_map(|game| (1..=6).map(move |number| (game, number))) {
        let start = patience::DealId::from(number).deal(game).unwrap();
        let mut session = Machine::default().start(&start);
        session.set_settings(session.settings().with_auto_home(true));
        let mut line = solve(&start, &Limits::new()).unwrap().moves().to_vec();
        while !line.is_empty() {
            session.play(line.remove(0)).unwrap();
            if session.autoplay_delay_ms().is_some() {
                session.finish_autoplay();
                let solution = solve(now(&session), &Limits::new()).unwrap();
                assert_eq!(solution.verdict(), Verdict::Winnable);
                line = solution.moves().to_vec();
            } else {
                assert!(!line.is_empty(), "the last move of {game} {number} was left to the player");
            }
        }
    }
}

#[test]
fn inks_differ_as_the_colours_do_or_for_every_suit() {
    let inks = ["black", "red", "blue", "green", "orange"];
    let of = |deck: &Deck, own| {
        deck.suits().map(|suit| inks[suit_ink(deck, suit, own, &inks)]).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(of(&Deck::standard(), false), "black red red black");
    assert_eq!(of(&Deck::standard(), true), "blue orange red black");
    let odd = Deck::from_toml(DECK_FILES[1].replace("red", "mauve")).unwrap();
    assert_eq!(of(&odd, false), "black red red blue black");
}

#[test]
fn a_card_is_not_safe_while_its_twin_may_need_its_place() {
    let deck = Deck::from_toml(format!("copies = 2\n{}", DECK_FILES[0])).unwrap();
    let homes = "C: 7C 8C | C: 7C 8C | S: 7S 8S | S: 7S 8S | D: 7D 8D | D: 7D 8D | H: 7H 8H | H: 7H";
    let start = sketch(
        &game("klondike-1").with_deck(deck).unwrap(),
        &format!("{homes} | 0: 9H | 1: (8H) 9H | 2: QS | 3: KD | 6: AS"),
    );
    let mut session = Machine::default().start(&start);
    session.set_settings(session.settings().with_auto_home(true));
    make(&mut session, "2 3");
    assert_eq!(session.autoplay_delay_ms(), None);
}

#[test]
fn a_finish_that_is_asked_for_is_undone_by_itself() {
    let ending =
        read(&game("klondike-1"), "C: KC\nD: KD\nH: JH\nS: QS\n0: KS QH\n1: KH\n2:\n3:\n4:\n5:\n6:\nstock:");
    for moves in ["", "1 2"] {
        let mut session = Machine::default().start(&ending);
        make(&mut session, moves);
        let before = now(&session).clone();
        session.act(Action::Finish);
        assert!(session.is_won());
        session.act(Action::Undo);
        assert_eq!((now(&session), session.notice()), (&before, None));
    }
}
