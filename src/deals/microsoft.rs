//! The long Klondike seeds of Microsoft Solitaire Collection, as lonelybot reconstructs them.

use ethnum::{U256, uint};

use super::scheme::{Coverage, Scheme, by_suit, rows_from_left, shuffle_downward};
use crate::cards::Card;

/// One number for each order of the standard deck, for Klondike.
pub(super) const SCHEME: Scheme = Scheme {
    name: "microsoft",
    noun: "Microsoft deal",
    first: U256::ZERO,
    last: uint!("80658175170943878571660636856403766975289505440883277823999999999999"),
    covers: Coverage::Klondike,
    unshuffled: |game, _| by_suit(game.deck(), "SHCD"),
    shuffle,
    pile_order: rows_from_left,
};

/// Shuffles with the number itself: its remainders by 52, 51 and so on are the picks. Deals from the back.
fn shuffle(cards: &mut [Card], mut number: U256) {
    shuffle_downward(cards, |bound| {
        let digit = number % bound as u128;
        number /= bound as u128;
        digit.as_usize()
    });
    cards.reverse();
}
