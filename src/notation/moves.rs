//! Moves as text.

use std::fmt;

use super::NotationError;
use super::error::Location;
use super::lines::Line;
use crate::cards::Deck;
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
        if let Some(number) = two_digit_pile(text) {
            return Err(refuse(&format!("there is no pile {number}, as piles are counted from 0")));
        }
        let signs: Vec<char> = text.chars().filter(|sign| !sign.is_whitespace()).collect();
        if let ['f' | 'F', suit, '0'..='9'] = signs[..]
            && deck.parse_suit(suit).is_none()
        {
            return Err(refuse("the deck has no such suit"));
        }
        from_signs(deck, &signs).ok_or_else(|| refuse("moves look like 3 5, 3 f, w 5 or d"))
    }
}

/// Each move as it is typed, such as `3 5`. This is how JSON results list their moves.
pub fn move_names(deck: &Deck, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|mv| mv.display(deck).to_string()).collect()
}

/// A number that was surely meant as one pile, though its digits would read as something else:
/// `10 5` is not five cards from pile 1 to pile 0.
fn two_digit_pile(text: &str) -> Option<&str> {
    let is_number = |word: &str| word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_digit());
    match text.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [first @ "10", _, ..] => Some(first),
        [first, second, ..] if first.len() == 1 && is_number(second) => Some(second),
        _ => None,
    }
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

/// Whether a line is a title or its underline, and not moves that went wrong.
fn is_title(deck: &Deck, line: &str) -> bool {
    let is_underline = line.chars().all(|sign| "=-*".contains(sign));
    let has_word = line.split(|sign: char| !sign.is_alphabetic()).any(|word| word.chars().count() > 3);
    let first = move_items(line).next().unwrap_or_default();
    let starts_with_move = Move::parse(deck, first).is_ok();
    let starts_with_command =
        ["draw", "deal", "undo", "redo"].iter().any(|word| first.eq_ignore_ascii_case(word));
    is_underline || (has_word && !starts_with_move && !starts_with_command)
}

/// The lines after any title. A title with nothing under it is a mistake, and is kept to be refused.
fn without_title<'a, 'b>(deck: &Deck, lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let first_move = lines.iter().position(|(_, line)| !is_title(deck, line));
    &lines[first_move.unwrap_or(0)..]
}

/// Reads moves that stand between commas or on lines of their own. Comments, and a title line above
/// the moves, are skipped. The encoding may be any that [`text::decode`] reads.
///
/// # Errors
/// If something is not a move, or the text is over 1 MiB.
pub fn read_moves(deck: &Deck, file: impl AsRef<[u8]>) -> Result<Vec<Move>, NotationError> {
    let text = text::read_typed(file.as_ref())?;
    let numbered = (1..).zip(text.lines().map(text::uncommented));
    let lines: Vec<Line<'_>> = numbered.filter(|(_, line)| !line.is_empty()).collect();
    let mut moves = Vec::new();
    // A line may hold several moves.
    for &(number, line) in without_title(deck, &lines) {
        // An error names the move's line, if there are several, and its place among the moves.
        for item in move_items(line) {
            let parsed = Move::parse(deck, item).map_err(|error| {
                let error = NotationError(format!("move {}: {error}", moves.len() + 1));
                if lines.len() > 1 { Location::Line(number).error(error) } else { error }
            });
            moves.push(parsed?);
        }
    }
    Ok(moves)
}
