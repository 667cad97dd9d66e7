//! Games on another table.

use patience::coach::Aim;
use patience::notation::{read_cards, visible_board};
use patience::session::{Action, Confirmation, FollowedGame, Instruction, Question, Rejection};
use patience::{Card, Move, Place, Verdict};
use proptest::prelude::*;

use super::*;

fn cards(names: &str) -> Vec<Card> {
    read_cards(game("klondike-3").deck(), names).unwrap()
}

/// A new deal of `klondike-3`, with its face-up cards named.
fn begun() -> FollowedGame {
    let mut followed = FollowedGame::new(&game("klondike-3"));
    followed.name(&cards("9C 8D KS 2H JD 7C 5S")).unwrap();
    followed
}

fn pile(followed: &FollowedGame, pile: usize) -> Vec<Card> {
    followed.view().cards_at(Place::Pile(pile))
}

/// Answers every question from the `real` position, and gives the cards that were asked for.
fn answer_from(followed: &mut FollowedGame, real: &Position) -> Vec<Card> {
    let mut asked = Vec::new();
    while let Some(question) = followed.question() {
        let depth = if let Question::Drawn { number, of, .. } = question { of - number } else { 0 };
        asked.push(real.view().cards_at(question.place().unwrap())[depth]);
        followed.name(&asked[asked.len() - 1..]).unwrap();
    }
    asked
}

/// Takes all the advice on a deal. Gives the game at its end, its steps, and the cards that were asked for.
fn walk(start: &Position, can_undo: bool) -> (FollowedGame, Vec<Instruction>, Vec<Card>) {
    let mut followed = FollowedGame::new(start.game());
    followed.set_can_undo(can_undo);
    let (mut real, mut steps, mut asked) = (vec![start.clone()], Vec::new(), Vec::new());
    loop {
        asked.extend(answer_from(&mut followed, real.last().unwrap()));
        followed.advise(&Limits::new());
        let Some(step) = followed.instruction() else { return (followed, steps, asked) };
        match step {
            Instruction::Play(mv) => {
                real.push(real.last().unwrap().clone());
                real.last_mut().unwrap().play(mv).unwrap();
            }
            Instruction::Undo => _ = real.pop(),
            _ => real.truncate(1),
        }
        steps.push(step);
        followed.accept().unwrap();
        assert_eq!(followed.is_won(), real.last().unwrap().is_won() && followed.question().is_none());
    }
}

#[test]
fn with_undo_winnable_deals_are_won_and_no_card_is_asked_for_twice() {
    let mut went_back = 0;
    let mut proved = 0;
    for number in 1..=8 {
        let start = deal("klondike-3", &format!("solvitaire:{number}"));
        let (followed, steps, mut asked) = walk(&start, true);
        let is_winnable = solve(&start, &Limits::new()).unwrap().verdict() == Verdict::Winnable;
        assert_eq!(followed.is_won(), is_winnable, "deal {number}");
        let count = asked.len();
        asked.sort();
        asked.dedup();
        assert!(asked.len() == count && count < 52, "deal {number}");
        went_back += usize::from(steps.iter().any(|step| !matches!(step, Instruction::Play(_))));
        proved += usize::from(followed.directions().is_some_and(|directions| directions.aim() == Aim::NoWin));
    }
    assert!(went_back > 0 && proved > 0, "{went_back} {proved}");
}

#[test]
fn without_undo_the_advice_never_goes_back() {
    let (followed, steps, _) = walk(&deal("klondike-3", "solvitaire:1"), false);
    assert!(steps.len() > 8 && steps.iter().all(|step| matches!(step, Instruction::Play(_))));
    assert_eq!(followed.moves().len(), steps.len());
}

#[test]
fn a_card_stays_known_through_undo_and_restart() {
    let mut followed = begun();
    followed.play(Move::PileToPile(1, 0), &cards("7H")).unwrap();
    followed.play(Move::Deal, &cards("2C")).unwrap();
    assert_eq!(followed.question(), Some(Question::Drawn { number: 2, of: 3, count: 2 }));
    assert_eq!(followed.play(Move::Deal, &[]), Err(Rejection::QuestionOpen));
    followed.name(&cards("9D QS")).unwrap();
    followed.restart().unwrap();
    followed.play(Move::Deal, &[]).unwrap();
    followed.play(Move::PileToPile(1, 0), &[]).unwrap();
    assert_eq!((followed.question(), pile(&followed, 1)), (None, cards("7H")));
}

#[test]
fn a_double_is_refused_with_where_it_lies_and_is_greyed() {
    let mut followed = begun();
    followed.play(Move::PileToPile(1, 0), &[]).unwrap();
    let refusal = followed.name(&cards("8D")).unwrap_err().to_string();
    assert!(refusal.contains("D_8") && refusal.contains("pile 0"), "{refusal}");
    assert!(!followed.could_be(cards("8D")[0]) && followed.could_be(cards("8H")[0]));
    "10h".chars().for_each(|letter| followed.type_letter(letter).unwrap());
    assert_eq!(pile(&followed, 1), cards("10H"));
}

#[test]
fn a_correction_keeps_the_moves_that_still_stand() {
    let mut played = begun();
    played.play(Move::PileToPile(1, 0), &cards("7H")).unwrap();
    played.play(Move::Deal, &cards("2C 9D QS")).unwrap();
    for (right, moves, dropped) in [("8H", 2, 0), ("3D", 1, 1)] {
        let mut followed = played.clone();
        followed.correct().unwrap();
        followed.point_at(Place::Pile(0), 1).unwrap();
        followed.name(&cards(right)).unwrap();
        assert_eq!((followed.moves().len(), followed.moves_dropped()), (moves, dropped));
        assert_eq!(followed.view().cards_at(Place::Waste), cards("QS 9D 2C"));
        followed.undo().unwrap();
        assert_eq!(followed.position() == played.position(), dropped > 0);
    }
    played.correct().unwrap();
    assert!(played.name(&cards("KS JD")).is_err() && played.name(&cards("JD")).is_ok());
    assert_eq!([pile(&played, 2), pile(&played, 4)], [cards("JD"), cards("KS")]);
}

#[test]
fn an_advised_undo_takes_back_a_move_and_not_the_correction_before_it() {
    // Such advice is rare, so it is looked for after each correction that the basic player's dead games allow.
    let corrected = (1..=30).filter_map(|number| {
        let start = deal("klondike-3", &format!("solvitaire:{number}"));
        let game = patience::play_out(&mut patience::BasicPlayer::new(), start.clone()).unwrap();
        let mut played = Playthrough::new(start);
        game.moves().iter().for_each(|&mv| _ = played.play(mv).unwrap());
        let mut followed = FollowedGame::of(&played);
        followed.set_can_undo(true);
        let mut carried = (0..game.moves().len()).rev().filter_map(|index| {
            played.position_after(index).view().details(game.moves()[index])?.cards().first().copied()
        });
        let (last, other) = (carried.next()?, *played.position().piles()[6].face_down().front()?);
        followed.correct().unwrap();
        let _ = followed.name(&[last, other?]);
        followed.name(&[other?]).ok()?;
        followed.advise(&Limits::new());
        Some(followed).filter(|followed| followed.moves_dropped() > 0)
    });
    let mut followed =
        corrected.into_iter().find(|followed| followed.instruction() == Some(Instruction::Undo)).unwrap();
    let made = followed.moves().len();
    followed.accept().unwrap();
    assert_eq!(followed.moves().len(), made - 1);
}

#[test]
fn of_two_copies_the_one_that_is_pointed_at_is_swapped() {
    let mut followed = FollowedGame::new(&game("spider-4"));
    followed.name(&cards("7H 7D 7D 2C 3C 4C 5C 6C 7C 8C")).unwrap();
    followed.correct().unwrap();
    assert!(followed.name(&cards("7H 7D")).is_err() && followed.name(&cards("7D")).is_err());
    followed.point_at(Place::Pile(2), 1).unwrap();
    assert_eq!([0, 1, 2].map(|number| pile(&followed, number)[0]), cards("7D 7D 7H")[..]);
}

#[test]
fn undo_just_after_a_name_says_that_the_card_stays_known() {
    let mut followed = begun();
    followed.play(Move::PileToPile(1, 0), &cards("7H")).unwrap();
    followed.undo().unwrap();
    assert!(wording::following(&followed, MoveStyle::Typed).concat().contains("H_7 stays known"));
}

#[test]
fn an_edit_that_is_taken_back_costs_no_moves() {
    let mut followed = begun();
    followed.play(Move::PileToPile(1, 0), &cards("7H")).unwrap();
    for ends_first in [false, true] {
        followed.edit().unwrap();
        followed.name(&cards("7S")).unwrap();
        if ends_first {
            followed.play_on().unwrap();
            assert!(followed.moves().is_empty());
        }
        followed.undo().unwrap();
        followed.play_on().unwrap();
        assert_eq!((followed.moves().len(), pile(&followed, 0)), (1, cards("8D 9C")));
    }
}

#[test]
fn a_game_in_progress_is_entered_place_by_place() {
    let mut followed = FollowedGame::new(&game("klondike-1"));
    followed.edit().unwrap();
    followed.change_count(false).unwrap();
    for (number, names) in (1..).zip(["KS QH JC", "5D", "6C", "7D", "8C", "9D"]) {
        followed.point_at(Place::Pile(number), 1).unwrap();
        followed.name(&cards(names)).unwrap();
    }
    followed.point_at(Place::Foundation(0), 1).unwrap();
    followed.name(&cards("3H")).unwrap();
    followed.point_at(Place::Waste, 1).unwrap();
    followed.name(&cards("4H 4S")).unwrap();
    followed.remove_card().unwrap();
    followed.play_on().unwrap();
    let board = "H: 3H|0:|1: X KS QH JC|2: X X 5D|3: X X X 6C|4: X X X X 7D|5: X X X X X 8C|6: X X X X X X 9D|waste: 4H";
    assert_eq!(followed.position(), Some(&read(&game("klondike-1"), board.replace('|', "\n"))));
}

#[test]
fn a_followed_game_is_saved_beside_the_players_own_and_never_counted() {
    let machine = Machine::default();
    let mut session = machine.start(&easy());
    make(&mut session, "d");
    session.start_following(FollowedGame::of(&ready(&easy())));
    while !session.followed().unwrap().is_won() {
        session.run_jobs();
        session.act(Action::Follow);
        assert_eq!(session.notice(), None);
    }
    session.start_following(begun());
    assert!(session.change_followed(|followed| followed.play(Move::Deal, &cards("2C"))));
    let mut later = machine.session();
    assert!(later.resume_following(easy().game()));
    assert_eq!(later.followed().unwrap().question(), session.followed().unwrap().question());
    assert_eq!((machine.saved_moves(), machine.games_and_wins()), (vec![1], [0, 0]));
    session.stop_following();
    assert_eq!(session.view().unwrap().waste().len(), 3);
}

#[test]
fn a_followed_game_is_discarded_only_after_a_question() {
    let machine = Machine::default();
    machine.session().start_following(begun());
    for (answer, unknown) in [(Action::Cancel, 45), (Action::Accept, 52)] {
        let mut session = machine.session();
        session.start_following(FollowedGame::new(easy().game()));
        assert_eq!(session.confirmation(), Some(Confirmation::DiscardFollowed));
        session.act(answer);
        let saved = Archive::new(machine.clone()).followed(None);
        assert_eq!(saved.iter().map(FollowedGame::unknown_count).collect::<Vec<_>>(), [unknown]);
    }
}

#[test]
fn two_copies_follow_one_game() {
    let machine = Machine::default();
    let mut copies = [machine.session(), machine.session()];
    copies[0].start_following(begun());
    copies[1].open_following(easy().game());
    assert!(copies[0].change_followed(|followed| followed.play(Move::Deal, &cards("2C 9D QS"))));
    assert!(!copies[1].change_followed(|followed| followed.play(Move::Deal, &cards("3C 9D QS"))));
    assert_eq!(copies[1].followed().unwrap().position(), copies[0].followed().unwrap().position());
}

#[test]
fn the_stored_sample_opens_and_a_damaged_one_is_reported_and_kept() {
    let name = "followed/klondike-3.json";
    let sample = include_str!("../../data/stored/format-1/followed/klondike-3.json");
    let mut machine = Machine::default();
    machine.write(name, sample).unwrap();
    let mut session = machine.session();
    assert!(session.resume_following(easy().game()));
    let followed = session.followed().unwrap();
    assert!(
        followed.can_undo()
            && followed.moves() == [Move::PileToPile(1, 0)]
            && pile(followed, 1) == cards("7H")
    );
    assert_eq!(followed.question(), Some(Question::Drawn { number: 2, of: 3, count: 2 }));
    for damaged in [sample.replace("9C", "KS"), sample.replace("1 0", "1 2"), sample[..90].to_owned()] {
        machine.write(name, &damaged).unwrap();
        let mut session = machine.session();
        session.open_following(easy().game());
        assert!(warnings(&mut session).contains(name) && machine.text(name) == damaged, "{damaged}");
    }
}

/// Does one of the things that a player can, chosen by two numbers.
fn do_anything(followed: &mut FollowedGame, kind: u8, choice: usize) -> Result<(), Rejection> {
    let pack = followed.game().cards();
    let possible: Vec<Card> = pack.iter().copied().filter(|&card| followed.could_be(card)).collect();
    let moves = followed.view().legal_moves();
    let places = [Place::Pile(choice % 11), Place::Waste, Place::Stock, Place::Foundation(choice % 9)];
    match kind {
        0 => followed.edit(),
        1 => followed.correct(),
        2..=4 => followed.point_at(places[(choice / 99 % 6).saturating_sub(2)], choice % 3),
        5 | 6 => followed.change_count(kind == 5),
        7 | 8 => followed.undo(),
        9 => followed.restart(),
        10..=12 => followed.play_on(),
        13 | 14 => followed.name(&[pack[choice % pack.len()]]),
        _ if followed.question().is_some() => {
            followed.name(possible.get(choice % possible.len().max(1)).map_or(&[], std::slice::from_ref))
        }
        _ => followed.play(moves.get(choice % moves.len().max(1)).copied().unwrap_or(Move::Deal), &[]),
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn whatever_is_done_a_followed_game_comes_back_from_its_save(
        game in prop::sample::select(all_games()),
        acts in prop::collection::vec((0..60u8, any::<usize>()), 150),
    ) {
        let machine = Machine::default();
        let mut session = machine.session();
        session.open_following(&game);
        for (kind, choice) in acts {
            session.change_followed(|followed| do_anything(followed, kind, choice));
            let followed = session.followed().unwrap();
            prop_assert!(!wording::following(followed, MoveStyle::Typed).is_empty());
            let mut archive = Archive::new(machine.clone());
            let saved = archive.followed(None);
            prop_assert_eq!(saved.len(), 1, "{:?}", archive.take_warnings());
            let state = |game: &FollowedGame| (game.moves().len(), visible_board(game.view()).to_string(), game.unknown_count());
            prop_assert_eq!(state(&saved[0]), state(followed));
        }
    }
}
