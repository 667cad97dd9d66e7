//! Joining the words that mean one thing: `8 of diamonds`, `3 face down`, `top card first`.

use super::labels::PILE_WORDS;
use super::token::{Kind, Order, Token, phrase_len};
use crate::cards::{Deck, Suit};

/// The ways to say that cards are hidden.
const HIDDEN: [&str; 10] = [
    "under it",
    "underneath",
    "beneath",
    "face down",
    "face - down",
    "facedown",
    "down",
    "hidden",
    "unknown",
    "covered",
];

/// The ways to say that cards show, which they do unless something else is said.
const FACE_UP: [&str; 3] = ["face up", "face - up", "faceup"];

/// The ways to say which end comes first. "Top to bottom" is not one, as a screen's top is a pile's bottom.
const ORDERS: [(&str, Order); 7] = [
    ("top first", Order::TopFirst),
    ("top card first", Order::TopFirst),
    ("first drawn first", Order::TopFirst),
    ("top card last", Order::BottomFirst),
    ("bottom first", Order::BottomFirst),
    ("bottom card first", Order::BottomFirst),
    ("bottom to top", Order::BottomFirst),
];

/// A phrase's meaning, and how many tokens it takes.
type Phrase = (Kind, usize);

/// A line's tokens, with each phrase made one token.
pub(super) fn join<'a>(deck: &Deck, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut joined: Vec<Token<'a>> = Vec::with_capacity(tokens.len());
    let mut rest = tokens;
    // Each turn takes a phrase, or else one token as it is.
    while let [first, after @ ..] = rest {
        if let Some(len) = needless_len(rest, joined.last()) {
            rest = &rest[len..];
        } else if let Some((kind, len)) = phrase(deck, rest, joined.last()) {
            joined.push(Token { kind, end: rest[len - 1].end, ..*first });
            rest = &rest[len..];
        } else {
            joined.push(*first);
            rest = after;
        }
    }
    joined
}

/// How many of the first tokens say nothing: `face up`, or the `#` of `Pile #1`.
fn needless_len(tokens: &[Token<'_>], before: Option<&Token<'_>>) -> Option<usize> {
    match tokens {
        [hash, number, ..] if hash.text == "#" && number.number().is_some() && names_a_pile(before) => {
            Some(1)
        }
        [first, ..] if first.kind == Kind::Word => any_phrase_len(tokens, &FACE_UP),
        _ => None,
    }
}

/// Whether a token is a word such as `pile`, so that a number after it is that pile's.
fn names_a_pile(token: Option<&Token<'_>>) -> bool {
    token.is_some_and(|token| token.is_one_of(&PILE_WORDS) || token.is_one_of(&["foundation"]))
}

/// How many tokens the first of `phrases` takes that `tokens` start with.
fn any_phrase_len(tokens: &[Token<'_>], phrases: &[&str]) -> Option<usize> {
    phrases.iter().find_map(|phrase| phrase_len(tokens, phrase))
}

/// The phrase that `tokens` start with.
fn phrase(deck: &Deck, tokens: &[Token<'_>], before: Option<&Token<'_>>) -> Option<Phrase> {
    let order =
        || ORDERS.iter().find_map(|&(words, end)| Some((Kind::Order(end), phrase_len(tokens, words)?)));
    match tokens {
        [open, close, ..] if open.is_sign("[") && close.is_sign("]") => Some((Kind::Marks('[', 1), 2)),
        [first, ..] if first.kind != Kind::Word => None,
        [first, ..] if first.number().is_some() && names_a_pile(before) => None,
        _ => card_in_words(deck, tokens, before)
            .or_else(|| count_then_hidden(tokens))
            .or_else(|| hidden_then_count(deck, tokens))
            .or_else(order)
            .or_else(|| suit(deck, tokens).map(|(suit, len)| (Kind::Suit(suit), len))),
    }
}

/// A card as its rank and then its suit: `8 of diamonds`, `Queen of Hearts`, `10 ♥`.
fn card_in_words(deck: &Deck, tokens: &[Token<'_>], before: Option<&Token<'_>>) -> Option<Phrase> {
    // Nearly every word is ruled out by what follows it, which is quicker than looking for its rank.
    tokens.get(1).filter(|next| next.kind == Kind::Word)?;
    let named = deck.ranks().filter_map(|rank| Some((rank, phrase_len(tokens, deck.rank_name(rank))?)));
    let (rank, rank_len) = named.max_by_key(|&(_, len)| len).or_else(|| Some((tokens[0].rank(deck)?, 1)))?;
    let has_of = tokens.get(rank_len)?.is_one_of(&["of"]);
    let suit_at = rank_len + usize::from(has_of);
    let (suit, suit_len) = suit(deck, &tokens[suit_at..])?;
    let len = suit_at + suit_len;
    // In `H 2 S A` and `H: 2 S: A`, a rank belongs to the suit before it.
    let follows_suit = before.is_some_and(|token| matches!(token.kind, Kind::Suit(_)));
    let is_label = tokens.get(len).is_some_and(|token| token.is_sign(":-="));
    if tokens[0].cell != tokens[suit_at].cell || (!has_of && (follows_suit || is_label)) {
        return None;
    }
    Some((Kind::Card(deck.card(suit, rank)?), len))
}

/// The suit that `tokens` start with, as its sign or its name, and how many tokens that takes.
fn suit(deck: &Deck, tokens: &[Token<'_>]) -> Option<(Suit, usize)> {
    let first = tokens.first().filter(|first| first.kind == Kind::Word)?;
    if let Some(suit) = first.text.parse().ok().and_then(|sign| deck.parse_suit(sign)) {
        return Some((suit, 1));
    }
    let name_len = |name: &str| {
        let singular = name.strip_suffix('s').filter(|singular| singular.len() > 1).unwrap_or(name);
        phrase_len(tokens, name).or_else(|| phrase_len(tokens, singular))
    };
    deck.suits().filter_map(|suit| Some((suit, name_len(deck.suit_name(suit))?))).max_by_key(|&(_, len)| len)
}

/// Hidden cards as in `3 face down` or `three cards hidden`.
fn count_then_hidden(tokens: &[Token<'_>]) -> Option<Phrase> {
    let count = tokens[0].number()?;
    let hidden_at = 1 + usize::from(tokens.get(1)?.is_one_of(&["card", "cards"]));
    Some((Kind::Hidden(count), hidden_at + any_phrase_len(&tokens[hidden_at..], &HIDDEN)?))
}

/// Hidden cards as in `hidden: 3`, but not as in `hidden 3 of clubs`.
fn hidden_then_count(deck: &Deck, tokens: &[Token<'_>]) -> Option<Phrase> {
    let hidden_len = any_phrase_len(tokens, &HIDDEN)?;
    let count_at = hidden_len + usize::from(tokens.get(hidden_len)?.is_sign(":="));
    let count = tokens.get(count_at)?.number()?;
    card_in_words(deck, &tokens[count_at..], None).is_none().then_some((Kind::Hidden(count), count_at + 1))
}
