//! Our own notation for moves: `3 5`, `w f`, `d`.

use std::fmt;

use crate::cards::Deck;
use crate::notation::NotationError;
use crate::rules::Move;
use crate::text::{self, quoted};

impl Move {
    /// Shows the move as it is typed: `3 5`, `w f`, `fH 5`, `d`.
    pub fn display(self, deck: &Deck) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Deal => write!(f, "d"),
            Self::PileToPile(from, to) => write!(f, "{from} {to}"),
            Self::CardsToPile(from, to, count) => write!(f, "{from} {to} {count}"),
            Self::PileToFoundation(from) => write!(f, "{from} f"),
            Self::WasteToPile(to) => write!(f, "w {to}"),
            Self::WasteToFoundation => write!(f, "w f"),
            Self::FoundationToPile(suit, to) => write!(f, "f{} {to}", deck.suit_code(suit)),
        })
    }

    /// Reads one move, in either case and with any spacing.
    ///
    /// # Errors
    /// If the text is not a move. Whether the move is legal is for a position to say.
    pub fn parse(deck: &Deck, text: &str) -> Result<Self, NotationError> {
        let refuse = |cause: &str| NotationError(format!("{} is not a move: {cause}", quoted(text.trim())));
        if let Some(number) = long_pile_number(text) {
            return Err(refuse(&format!("there is no pile {number}, as piles are counted from 0")));
        }
        let signs: Vec<char> = text.chars().filter(|sign| !sign.is_whitespace()).collect();
        if let ['f' | 'F', suit, '0'..='9'] = signs[..]
            && deck.parse_suit(suit).is_none()
        {
            return Err(refuse("the deck has no such suit"));
        }
        // `3 5 0 2` is two moves without their comma, and not two cards from pile 3.
        let count = String::from_iter(signs.iter().skip(2));
        let is_whole =
            |mv: &Move| mv.count().is_none() || (text.trim_end().ends_with(&count) && is_count(&count));
        let mv = from_signs(deck, &signs).filter(is_whole);
        mv.ok_or_else(|| refuse("moves look like 3 5, 3 f, w 5 or d"))
    }
}

/// Each move as it is typed, such as `3 5`. This is how JSON results list their moves.
pub fn move_names(deck: &Deck, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|mv| mv.display(deck).to_string()).collect()
}

/// The moves that [`move_names`] gave these names, up to the first name that is no move.
pub(crate) fn named_moves(deck: &Deck, names: &[String]) -> Vec<Move> {
    names.iter().map_while(|name| Move::parse(deck, name).ok()).collect()
}

/// A number that was surely meant as one pile, though its digits would read as something else: `12 3` is not
/// three cards from pile 1 to pile 2. Nobody takes `35 2` for a pile 35, so that stays a move with a count.
fn long_pile_number(text: &str) -> Option<&str> {
    let is_long = |word: &str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_two_piles = |word: &str| word.len() == 2 && !word.starts_with('1');
    let is_one_place =
        |word: &str| word.len() == 1 || word.starts_with(['f', 'F']) && word.chars().count() == 2;
    match text.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [_, second, ..] if second.chars().filter(|sign| sign.is_alphabetic()).count() > 1 => None,
        [first, second, ..] if is_long(first) && !(is_two_piles(first) && is_count(second)) => Some(first),
        [first, second, ..] if is_one_place(first) && is_long(second) => Some(second),
        [only] => {
            only.strip_prefix(['w', 'W']).or(only.strip_suffix(['f', 'F'])).filter(|pile| is_long(pile))
        }
        _ => None,
    }
}

/// Whether a word can be a move's number of cards.
fn is_count(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit()) && (word == "0" || !word.starts_with('0'))
}

/// The move that these characters spell, once the spaces between them are gone.
fn from_signs(deck: &Deck, signs: &[char]) -> Option<Move> {
    let pile = |sign: char| sign.to_digit(10).map(|digit| digit as usize);
    Some(match *signs {
        ['d' | 'D'] => Move::Deal,
        ['w' | 'W', 'f' | 'F'] => Move::WasteToFoundation,
        ['w' | 'W', to] => Move::WasteToPile(pile(to)?),
        ['f' | 'F', suit, to] => Move::FoundationToPile(deck.parse_suit(suit)?, pile(to)?),
        [from, 'f' | 'F'] => Move::PileToFoundation(pile(from)?),
        [from, to] => Move::PileToPile(pile(from)?, pile(to)?),
        [from, to, ref count @ ..] if count.iter().all(char::is_ascii_digit) => {
            Move::CardsToPile(pile(from)?, pile(to)?, String::from_iter(count).parse().ok()?)
        }
        _ => return None,
    })
}

/// Cuts a line into its moves, or whatever else stands between its commas or semicolons. A `#` or `//`
/// comment is left out, as are the quotes and brackets of a JSON list.
///
/// ```
/// let items: Vec<_> = patience::notation::move_items("3 5, undo; d # then draw").collect();
/// assert_eq!(items, ["3 5", "undo", "d"]);
/// ```
pub fn move_items(line: &str) -> impl Iterator<Item = &str> {
    let items = text::uncommented(line).split([',', ';']);
    items.map(|item| item.trim_matches([' ', '"', '[', ']'])).filter(|item| !item.is_empty())
}
