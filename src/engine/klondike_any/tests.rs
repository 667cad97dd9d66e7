//! The talon against the plain rule of drawing, and that rule against drawing card by card.

use super::talon::Talon;
use super::variant::Code;

/// Talons of up to nine cards, with every length of waste, draws of 1 to 5, and passes of each kind.
fn talons() -> Vec<Talon> {
    let codes: Vec<Code> = (0..9).collect();
    let mut talons = Vec::new();
    for len in 1..=codes.len() {
        for waste_len in 0..=len {
            for draw in 1..=5 {
                let with = |redeals| Talon::known(&codes[..len], waste_len, draw, redeals);
                talons.extend([None, Some(0), Some(2)].map(with));
            }
        }
    }
    talons
}

#[test]
fn the_talon_reaches_the_cards_of_the_plain_rule() {
    for talon in talons() {
        for card in talon.cards() {
            assert_eq!(card.is_in_reach(), talon.draws_to(card.place()).is_some(), "{card:?} of {talon:?}");
            let mut is_visited = false;
            talon.visit_in_reach(|code| is_visited |= code == card.code());
            assert_eq!(is_visited, card.is_in_reach(), "{card:?} of {talon:?}");
        }
    }
}

#[test]
fn the_plain_rule_counts_the_draws_that_show_a_card() {
    for talon in talons() {
        for place in 0..talon.len() {
            // Forty draws go through the longest talon several times.
            let mut drawn = std::iter::successors(Some(talon.clone()), Talon::after_draw).take(40);
            let expected = drawn.position(|later| later.waste_len() == place + 1);
            assert_eq!(talon.draws_to(place).map(|draws| draws.count()), expected, "{place} of {talon:?}");
        }
    }
}
