//! How a deck writes and reads its cards.

use std::fmt;

use super::{Card, Deck, Rank, Suit};

/// The outlined suit signs, each with the filled sign that it stands for.
const OUTLINED_SYMBOLS: [(char, char); 4] = [('♧', '♣'), ('♢', '♦'), ('♡', '♥'), ('♤', '♠')];

impl Deck {
    /// The capital letter that stands for a suit.
    pub fn suit_code(&self, suit: Suit) -> char {
        self.0.suits[suit.index()].code
    }

    /// A suit's name, or its code if it was given none.
    pub fn suit_name(&self, suit: Suit) -> &str {
        &self.0.suits[suit.index()].name
    }

    /// A suit's sign, if it has one.
    pub fn suit_symbol(&self, suit: Suit) -> Option<char> {
        self.0.suits[suit.index()].symbol
    }

    /// How a rank is written on a card.
    pub fn rank_code(&self, rank: Rank) -> &str {
        &self.0.ranks[rank.index()].code
    }

    /// A rank's code with `T` for `10`, as formats with one character to a rank have it.
    pub(crate) fn short_rank_code(&self, rank: Rank) -> &str {
        if self.rank_code(rank) == "10" { "T" } else { self.rank_code(rank) }
    }

    /// A rank's name, or its code if it was given none.
    pub fn rank_name(&self, rank: Rank) -> &str {
        &self.0.ranks[rank.index()].name
    }

    /// Reads a card written as `10H`, `H_10` or `10♥`, in either case. `T` stands for `10` unless it
    /// is a rank itself.
    pub fn parse(&self, text: &str) -> Option<Card> {
        let (suit, rank) = match text.split_once('_') {
            Some((suit, rank)) => (suit.parse().ok()?, rank),
            None => text.char_indices().last().map(|(at, suit)| (suit, &text[..at]))?,
        };
        self.card(self.parse_suit(suit)?, self.parse_rank(rank)?)
    }

    /// Reads a card written with its suit first, as `H10`, `ht` or `♥7`.
    pub(crate) fn parse_suit_first(&self, text: &str) -> Option<Card> {
        let mut signs = text.chars();
        self.card(self.parse_suit(signs.next()?)?, self.parse_rank(signs.as_str())?)
    }

    /// The suit that has this code, in either case, or this symbol.
    pub fn parse_suit(&self, sign: char) -> Option<Suit> {
        let filled =
            OUTLINED_SYMBOLS.iter().find(|&&(outlined, _)| outlined == sign).map(|&(_, filled)| filled);
        let with_symbol = |symbol| self.suits().find(|&suit| self.suit_symbol(suit) == Some(symbol));
        let with_code = self.suits().find(|&suit| self.suit_code(suit) == sign.to_ascii_uppercase());
        with_code.or_else(|| with_symbol(sign)).or_else(|| with_symbol(filled?))
    }

    /// The rank with this code, in either case. `T` stands for `10` unless it is a rank itself.
    pub(crate) fn parse_rank(&self, text: &str) -> Option<Rank> {
        let find = |code: &str| self.ranks().find(|&rank| self.rank_code(rank).eq_ignore_ascii_case(code));
        match find(text) {
            None if text.eq_ignore_ascii_case("T") => find("10"),
            found => found,
        }
    }
}

impl Card {
    /// Shows the card as JSON and messages about files do: `10H`.
    pub fn display(self, deck: &Deck) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "{}{}", deck.rank_code(self.rank()), deck.suit_code(self.suit())))
    }

    /// Shows the card as the line-by-line board does: `H_10`.
    pub(crate) fn on_board(self, deck: &Deck) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "{}_{}", deck.suit_code(self.suit()), deck.rank_code(self.rank())))
    }
}
