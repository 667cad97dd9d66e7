//! What a numbering of deals is, and the steps that several share.

use ethnum::U256;

use crate::cards::{Card, Deck};
use crate::rules::{Family, Game, Layout};

/// One program's way of turning a number into a deal.
pub(super) struct Scheme {
    /// The name before the colon.
    pub(super) name: &'static str,
    /// What a player calls one of its deals, before the number.
    pub(super) noun: &'static str,
    /// The lowest number.
    pub(super) first: U256,
    /// The highest number.
    pub(super) last: U256,
    /// The games that it deals.
    pub(super) covers: Coverage,
    /// The cards before the shuffle, whose order may depend on the number.
    pub(super) unshuffled: fn(&Game, U256) -> Vec<Card>,
    /// Shuffles them into the order in which they are dealt.
    pub(super) shuffle: fn(&mut [Card], U256),
    /// Given the number of cards, the pile that each goes to in turn. Those left over are the stock.
    pub(super) pile_order: fn(&Game, usize) -> Vec<usize>,
}

/// The games that a numbering deals.
#[derive(Clone, Copy)]
pub(super) enum Coverage {
    /// Every game, with any deck.
    Everything,
    /// Klondike, with the standard deck.
    Klondike,
    /// Klondike and `spider-N`, with the standard deck.
    KlondikeAndTwoDeckSpider,
}

impl Coverage {
    /// What the numbering is limited to, if `game` falls outside it.
    pub(super) fn excludes(self, game: &Game) -> Option<&'static str> {
        match (self, game.family()) {
            (Self::Everything, _) => None,
            (Self::Klondike, Family::Spider) => Some("Klondike"),
            (Self::KlondikeAndTwoDeckSpider, Family::Spider) if game.is_one_deck_spider() => {
                Some("Klondike and two-deck Spider")
            }
            (_, Family::Klondike | Family::Spider) if game.deck().is_standard() => None,
            (_, Family::Klondike | Family::Spider) => Some("the standard deck"),
        }
    }
}

impl Game {
    /// Whether every deal number lays out the same cards in both games, as in `klondike-3` and `vegas-1`.
    pub(crate) fn deals_like(&self, other: &Self) -> bool {
        let cards = self.cards();
        self.deck().identity() == other.deck().identity()
            && cards == other.cards()
            && rows_from_left(self, cards.len()) == rows_from_left(other, cards.len())
    }
}

/// The lowest card of each suit in `codes`, then the next of each, and so on.
pub(super) fn by_rank(deck: &Deck, codes: &str) -> Vec<Card> {
    let suits: Vec<_> = codes.chars().filter_map(|code| deck.parse_suit(code)).collect();
    deck.ranks().flat_map(|rank| suits.iter().filter_map(move |&suit| deck.card(suit, rank))).collect()
}

/// The whole of each suit in `codes`, one after the other.
pub(super) fn by_suit(deck: &Deck, codes: &str) -> Vec<Card> {
    codes.chars().filter_map(|code| deck.parse_suit(code)).flat_map(|suit| deck.cards_of(suit)).collect()
}

/// The Fisher–Yates shuffle, from the last card down. `pick(n)` gives an index below `n`.
pub(super) fn shuffle_downward(cards: &mut [Card], mut pick: impl FnMut(usize) -> usize) {
    // Each place in turn gets one of the cards not yet placed.
    for place in (1..cards.len()).rev() {
        cards.swap(place, pick(place + 1));
    }
}

/// Deals row by row from the left.
pub(super) fn rows_from_left(game: &Game, total: usize) -> Vec<usize> {
    Layout::rows(game.rules(), total)
}
