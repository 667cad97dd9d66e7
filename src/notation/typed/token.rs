//! The smallest pieces of a typed board.

use crate::cards::{Card, Deck, Rank, Suit};
use crate::notation::NotationError;
use crate::notation::error::Location;
use crate::text::{ORDINALS, quoted};

/// The numbers that people spell out, from zero.
const NUMBER_WORDS: [&str; 14] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen",
];

/// The words for a place that has no cards.
const EMPTY_WORDS: [&str; 7] = ["empty", "none", "nothing", "nil", "blank", "gap", "space"];

/// The words that may stand among cards and add nothing to them.
const FILLERS: [&str; 11] =
    ["up", "card", "cards", "and", "then", "with", "plus", "the", "left", "remaining", "showing"];

/// What a piece of a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A card, in any spelling.
    Card(Card),
    /// So many of one sign for a hidden card, as in `XXX`. The whole board says how many cards that is.
    Marks(char, usize),
    /// Hidden cards that are given by their number, as in `3 face down`.
    Hidden(usize),
    /// A suit by itself.
    Suit(Suit),
    /// Words that say which end of a row of cards is written first.
    Order(Order),
    /// Any other word or number.
    Word,
    /// A bracket, a colon or the like. A run of dashes is one `-`, and `==>` is `→`.
    Sign(char),
}

/// Which end of a row of cards is written first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// The card that all the others cover.
    BottomFirst,
    /// The card that can be played or drawn.
    TopFirst,
}

/// A piece of a line, and where it stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// What it is.
    pub(super) kind: Kind,
    /// How it is written. Of a phrase, this is the first word.
    pub(super) text: &'a str,
    /// The number of its line in the file, from 1.
    pub(super) line: usize,
    /// How many characters of the line come before it.
    pub(super) start: usize,
    /// How many characters of the line there are up to its end.
    pub(super) end: usize,
    /// How many tabs, commas or bars come before it, which is its column in a spreadsheet.
    pub(super) cell: usize,
}

impl Token<'_> {
    /// Its line, for a message.
    pub(super) fn place(&self) -> Location {
        Location::Line(self.line)
    }

    /// The error for finding it where a card is due.
    pub(super) fn not_a_card(&self) -> NotationError {
        self.place().error(format!("{} is not a card of this deck", quoted(self.text)))
    }

    /// Whether it is written as one of `words`, in any letter case.
    pub(super) fn is_one_of(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// Whether it is one of these signs.
    pub(super) fn is_sign(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }

    /// Whether it is a card that is named.
    pub(super) fn is_card(&self) -> bool {
        matches!(self.kind, Kind::Card(_))
    }

    /// Whether it stands for cards, named or hidden.
    pub(super) fn holds_cards(&self) -> bool {
        matches!(self.kind, Kind::Card(_) | Kind::Marks(..) | Kind::Hidden(_))
    }

    /// Whether it is a word such as `empty`.
    pub(super) fn means_empty(&self) -> bool {
        self.kind == Kind::Word && self.is_one_of(&EMPTY_WORDS)
    }

    /// Whether it is a word such as `cards`, which can be passed over.
    pub(super) fn is_filler(&self) -> bool {
        self.kind == Kind::Word && self.is_one_of(&FILLERS)
    }

    /// Whether it is a word that means nothing among cards.
    pub(super) fn is_stray_word(&self) -> bool {
        self.kind == Kind::Word && !self.means_empty() && !self.is_filler()
    }

    /// How many letters it has.
    pub(super) fn letters(&self) -> usize {
        self.text.chars().filter(|sign| sign.is_alphabetic()).count()
    }

    /// Whether `next` follows it with no space between.
    pub(super) fn touches(&self, next: &Self) -> bool {
        self.line == next.line && self.end == next.start
    }

    /// The number that it is, in digits or spelled out.
    pub(super) fn number(&self) -> Option<usize> {
        if self.kind != Kind::Word {
            return None;
        }
        self.text.parse().ok().or_else(|| spelled_number(self.text))
    }

    /// The number that it is, if it is written like `2nd` or `second`.
    pub(super) fn ordinal(&self) -> Option<usize> {
        if let Some(index) = ORDINALS.iter().position(|word| self.text.eq_ignore_ascii_case(word)) {
            return Some(index + 1).filter(|_| self.kind == Kind::Word);
        }
        let (digits, ending) = self.text.split_at_checked(self.text.len().checked_sub(2)?)?;
        let is_ordinal = ["st", "nd", "rd", "th"].iter().any(|known| ending.eq_ignore_ascii_case(known));
        digits.parse().ok().filter(|_| is_ordinal && self.kind == Kind::Word)
    }

    /// The rank that it is the code or the name of.
    pub(super) fn rank(&self, deck: &Deck) -> Option<Rank> {
        let named = || deck.ranks().find(|&rank| deck.rank_name(rank).eq_ignore_ascii_case(self.text));
        match self.kind {
            Kind::Word | Kind::Suit(_) => deck.parse_rank(self.text).or_else(named),
            _ => None,
        }
    }
}

/// The number that a word spells out.
pub(in crate::notation) fn spelled_number(word: &str) -> Option<usize> {
    NUMBER_WORDS.iter().position(|number| word.eq_ignore_ascii_case(number))
}

/// How many tokens `phrase` takes, if `tokens` start with its words.
pub(super) fn phrase_len(tokens: &[Token<'_>], phrase: &str) -> Option<usize> {
    let mut len = 0;
    // Most phrases fail at their first word.
    for word in phrase.split(' ') {
        if !tokens.get(len)?.text.eq_ignore_ascii_case(word) {
            return None;
        }
        len += 1;
    }
    Some(len)
}
