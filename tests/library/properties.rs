//! What holds for every game, deck and input.

use patience::notation::{Format, read_moves, read_position};
use patience::session::Playthrough;
use patience::{Card, DealId, DealRange, Deck, Game, Move, Position};
use proptest::prelude::*;

use crate::support::*;

fn sorted_cards(position: &Position) -> Vec<Card> {
    let hidden = position
        .piles()
        .iter()
        .flat_map(|pile| pile.face_down())
        .chain(position.stock())
        .chain(position.waste());
    let shown = position
        .piles()
        .iter()
        .map(|pile| pile.face_up())
        .chain(position.foundations().iter().map(|home| home.cards()));
    let mut cards: Vec<Card> = hidden.flatten().chain(shown.flatten()).copied().collect();
    cards.sort();
    cards
}

fn any_move() -> impl Strategy<Value = Move> {
    (0..7, 0..12usize, 0..12usize, 0..5usize).prop_map(|(kind, from, to, count)| match kind {
        0 => Move::Deal,
        1 => Move::PileToPile(from, to),
        2 => Move::CardsToPile(from, to, count),
        3 => Move::PileToFoundation(from),
        4 => Move::WasteToPile(to),
        5 => Move::WasteToFoundation,
        _ => Move::FoundationToPile(Deck::standard().suits().nth(from % 4).unwrap(), to),
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_card_is_lost_or_doubled(walk in random_walk(all_games())) {
        let mut cards = walk[0].game().cards();
        cards.sort();
        for position in &walk {
            prop_assert_eq!(&sorted_cards(position), &cards);
            prop_assert!(position.piles().iter().all(|pile| pile.is_empty() || pile.top().is_some()));
        }
    }

    #[test]
    fn a_refused_move_changes_nothing(walk in random_walk(all_games()), moves in prop::collection::vec(any_move(), 150)) {
        for (position, mv) in walk.iter().zip(moves) {
            let mut after = position.clone();
            match after.play(mv) {
                Ok(()) => prop_assert!(position.is_legal(mv) && after != *position),
                Err(refusal) => prop_assert!(after == *position && refusal.to_string().lines().count() == 1),
            }
        }
    }

    #[test]
    fn undo_and_redo_restore_exact_positions(walk in random_walk(all_games())) {
        let mut table = Playthrough::new(walk[0].clone());
        for pair in walk.windows(2) {
            let leads_on = |&mv: &Move| { let mut next = pair[0].clone(); next.play(mv).is_ok() && next == pair[1] };
            table.play(pair[0].legal_moves().into_iter().find(leads_on).unwrap()).unwrap();
        }
        for position in walk.iter().rev().skip(1) {
            prop_assert!(table.undo().is_some() && table.position() == position);
        }
        prop_assert_eq!(table.undo(), None);
        for position in &walk[1..] {
            prop_assert!(table.redo().is_some() && table.position() == position);
        }
    }

    #[test]
    fn undo_brings_back_a_suit_that_left_by_itself(cut in 1..13usize, under in prop::sample::select(vec!["", "(5S)", "(5S) 9S"])) {
        let suit: Vec<_> = "KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS".split(' ').collect();
        let before = sketch(&game("spider-1"), &format!("0: {under} {} | 1: {under} {}", suit[..cut].join(" "), suit[cut..].join(" ")));
        let mut table = Playthrough::new(before.clone());
        table.play(Move::PileToPile(1, 0)).unwrap();
        prop_assert_eq!(table.position().cards_home(), 13);
        prop_assert!(table.undo().is_some() && *table.position() == before);
    }

    #[test]
    fn our_formats_round_trip(walk in random_walk(all_games())) {
        for position in walk.iter().step_by(10) {
            for format in [Format::Text, Format::Json] {
                prop_assert_eq!(&read(position.game(), written(position, format)), position);
            }
        }
    }

    #[test]
    fn no_parser_panics(bytes in prop::collection::vec(any::<u8>(), 0..200), text in "[ -~\n♥é]{0,60}") {
        for input in [bytes, text.into_bytes()] {
            let text = String::from_utf8_lossy(&input);
            let _ = (text.parse::<Game>(), text.parse::<DealId>(), text.parse::<DealRange>(), read_moves(&Deck::standard(), &input));
            prop_assert!(read_position(&game("klondike-3"), &input).is_err() && Deck::from_toml(&input).is_err());
        }
    }
}
