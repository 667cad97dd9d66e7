//! Finding where a board ends, in a file of several, before the game is known.

use std::collections::BTreeSet;

use super::foreign::{digits, sigoden};
use super::lines::labelled;
use super::typed::starts_board;
use crate::cards::Deck;

/// The fewest lines of a board. A label that comes again before that is a slip, and not the next deal.
pub(super) const FEWEST_LINES: usize = 7;

/// Finds the end of a board: a deal in another format starts, or the board's first label comes again.
#[derive(Default)]
pub(super) struct BoardEnd {
    /// The first label that only a board has, once that has come. The lines above it may be titles.
    first_label: Option<String>,
    /// How many lines since then have had another label or none, the foundations' lines aside.
    other_lines: usize,
    /// Whether a line has had a whole deck.
    has_deck: bool,
}

impl BoardEnd {
    /// Whether the lines so far are surely a deal or a part of one, and not only titles.
    pub(super) fn has_begun(&self) -> bool {
        self.first_label.is_some() || self.has_deck
    }

    /// Whether `line`, which has no comment, begins the next deal. If not, it is counted as the board's.
    pub(super) fn comes_before(&mut self, line: &str) -> bool {
        if line.is_empty() {
            return false;
        }
        if line.starts_with('{') || digits::starts_deal(line) {
            return true;
        }
        if is_whole_deck(line) {
            return std::mem::replace(&mut self.has_deck, true);
        }
        let label = label(line);
        let Some(first_label) = &self.first_label else {
            self.first_label = (sigoden::is_label(&label) || starts_board(line)).then_some(label);
            return false;
        };
        // A suit may have several foundations, in any order.
        let is_foundation = label.parse().is_ok_and(|sign: char| !sign.is_ascii_digit());
        if label != *first_label && !is_foundation {
            self.other_lines += 1;
        }
        label == *first_label && self.other_lines >= FEWEST_LINES - 1
    }
}

/// What a line starts with: all before its colon, or else its first word and any number that comes next.
fn label(line: &str) -> String {
    if let Some((label, _)) = labelled(line) {
        return label;
    }
    let mut words =
        line.split([' ', '\t', ',', ';', '|']).filter(|word| word.contains(char::is_alphanumeric));
    let first = words.next().unwrap_or_default().to_ascii_lowercase();
    match words.next().map(|word| word.trim_end_matches(['.', ')'])) {
        Some(number) if number.parse::<u8>().is_ok() && first.contains(char::is_alphabetic) => first + number,
        _ => first,
    }
}

/// Whether a line has as many words as Spider has cards, or as Klondike has and no two alike.
fn is_whole_deck(line: &str) -> bool {
    let size = Deck::standard().size();
    if line.len() < 2 * size {
        return false;
    }
    let cards = match labelled(line) {
        Some((label, cards)) if ["deck", "deal", "cards"].contains(&&*label) => cards,
        Some(_) => return false,
        None => line,
    };
    let words: Vec<&str> = cards.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
    words.len() == 2 * size || (words.len() == size && BTreeSet::from_iter(&words).len() == size)
}
