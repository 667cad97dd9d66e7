//! The bitboard forms of the rules against their plain statements.

use super::bitboard::{self, Cards};
use super::stock::Stock;
use crate::cards::{Deck, Suit};
use crate::engine::klondike_any::safe::{Margin, is_safe};

#[test]
fn safe_cards_are_those_of_the_plain_rule() {
    let deck = Deck::standard();
    // Each number holds the four heights, as its digits in base 14.
    for number in 0..14_usize.pow(4) {
        let height = |suit: Suit| number / 14_usize.pow(suit.index() as u32) % 14;
        let home = deck.suits().flat_map(|suit| deck.cards_of(suit).take(height(suit)));
        let next = deck.suits().filter_map(|suit| deck.cards_of(suit).nth(height(suit)));
        let safe = next.filter(|&card| is_safe(&deck, card, Margin::Wide, height));
        let expected: Cards = safe.map(bitboard::bit).sum();
        assert_eq!(bitboard::next_safe(home.map(bitboard::bit).sum()), expected, "{number}");
    }
}

/// Checks a stock of nine cards, with every set of them taken and the cursor at every place.
fn check_reach(draw: usize, is_endless: bool) {
    let stock = Stock::new((0..9).map(|place| 1 << place), draw, is_endless);
    // The row holds the lowest bits, so every smaller number is a set of its cards.
    for taken in 0..=stock.cards() {
        for cursor in 0..=9 {
            let is_reached = |&card: &Cards| {
                stock.draws_to(card, taken, cursor).is_some_and(|draws| is_endless || !draws.turns_over())
            };
            let expected: Cards = bitboard::each(stock.cards() & !taken).filter(is_reached).sum();
            assert_eq!(stock.reach(taken, cursor), expected, "draw {draw}, {taken:b} taken, at {cursor}");
        }
    }
}

#[test]
fn the_stock_reaches_the_cards_of_the_plain_rule() {
    for draw in 1..=5 {
        check_reach(draw, true);
        check_reach(draw, false);
    }
}

/// The cards outside `taken` that are reached from `cursor` with some of the `optional` cards still there, or once
/// any more of those have been taken, by the plain rule.
fn reach_of_every_way(stock: &Stock, taken: Cards, optional: Cards, cursor: u8) -> Cards {
    let subsets = (0..=optional).filter(|&present| bitboard::within(present, optional));
    let mut open: Vec<_> = subsets.map(|present| (taken ^ present, cursor)).collect();
    let mut reach = 0;
    while let Some((gone, cursor)) = open.pop() {
        let now = stock.reach(gone, cursor);
        reach |= now & !taken;
        open.extend(bitboard::each(now & optional).map(|card| (gone | card, stock.place(card))));
    }
    reach
}

#[test]
fn optional_cards_reach_all_that_any_way_of_taking_them_does() {
    for (draw, is_endless) in (1..=4).flat_map(|draw| [(draw, true), (draw, false)]) {
        let stock = Stock::new((0..7).map(|place| 1 << place), draw, is_endless);
        for (taken, cursor) in
            (0..=stock.cards()).flat_map(|taken| (0..=7).map(move |cursor| (taken, cursor)))
        {
            assert_eq!(stock.reach_with_optional(taken, 0, cursor), stock.reach(taken, cursor));
            for optional in (1..=taken).filter(|&optional| bitboard::within(optional, taken)) {
                let real = reach_of_every_way(&stock, taken, optional, cursor);
                let relaxed = stock.reach_with_optional(taken, optional, cursor);
                assert!(bitboard::within(real, relaxed), "draw {draw}, {taken:b}, {optional:b}, at {cursor}");
            }
        }
    }
}
