//! The pieces of the formats that are made of lines: labels, and cards in a row.

use super::NotationError;
use super::draft::Entry;
use super::error::Location;
use crate::cards::Deck;

/// What may stand between two cards.
const SEPARATORS: [char; 3] = [' ', ',', ';'];

/// The brackets that start face-down cards.
const OPENING: [char; 3] = ['(', '<', '['];

/// The brackets that end them.
const CLOSING: [char; 3] = [')', '>', ']'];

/// A line's number in its file, from 1, and its text.
pub(super) type Line<'a> = (usize, &'a str);

/// Splits a line at its colon, into a label in lower case without spaces, and the rest.
pub(super) fn labelled(line: &str) -> Option<(String, &str)> {
    let (label, rest) = line.split_once(':')?;
    Some((label.to_ascii_lowercase().replace(' ', ""), rest.trim()))
}

/// Reads cards that stand between spaces or commas. Those in brackets lie face down.
pub(super) fn cards_in_row(deck: &Deck, row: &str, place: Location) -> Result<Vec<Entry>, NotationError> {
    let ends_word = |sign| SEPARATORS.contains(&sign) || OPENING.contains(&sign) || CLOSING.contains(&sign);
    let mut entries = Vec::new();
    let mut in_brackets = false;
    // Each piece is a card, or nothing, and the character that ends it.
    for piece in row.split_inclusive(ends_word) {
        let word = piece.trim_end_matches(ends_word);
        if !word.is_empty() {
            entries.push(Entry::read(deck, word, in_brackets, place)?);
        }
        let opens = piece.ends_with(OPENING);
        if opens || piece.ends_with(CLOSING) {
            if opens == in_brackets {
                return Err(place.error("the brackets do not match"));
            }
            in_brackets = opens;
        }
    }
    if in_brackets { Err(place.error("a bracket is not closed")) } else { Ok(entries) }
}

/// Fills `slot`, unless an earlier line already gave `what`.
pub(super) fn set_once<T>(
    slot: &mut Option<T>,
    value: T,
    what: &str,
    place: Location,
) -> Result<(), NotationError> {
    match slot.replace(value) {
        Some(_) => Err(place.error(format!("{what} is given twice"))),
        None => Ok(()),
    }
}
