//! Cutting a line into tokens: its words and signs, and the cards that its words spell.

use super::phrases;
use super::token::{Kind, Token};
use crate::cards::Deck;
use crate::notation::lines::Line;

/// The signs that stand for a hidden card, besides the letter `X`.
const MARKS: &str = "#?*■□▪▮█▓▒░🂠";

/// The dashes, which all mean the same.
const DASHES: &str = "-‐‑–—−";

/// What only parts two tokens.
const SEPARATORS: &str = " \t,;\"'`‘’";

/// What ends a cell of a spreadsheet or a table.
const CELL_ENDS: &str = "\t,;|/";

/// The most characters in a card's name.
const LONGEST_CARD: usize = 4;

/// A line, cut up.
#[derive(Clone, Debug)]
pub(super) struct Scanned<'a> {
    /// Its number and its text.
    pub(super) line: Line<'a>,
    /// Its tokens up to any `//`. A `#` is a token, as it need not start a comment.
    pub(super) tokens: Vec<Token<'a>>,
    /// How many cells it has as a row of a spreadsheet, empty ones included.
    pub(super) cells: usize,
}

/// Cuts up one line.
pub(super) fn scan<'a>(deck: &Deck, (line, whole): Line<'a>) -> Scanned<'a> {
    let mut rest = whole.split_once("//").map_or(whole, |(content, _)| content);
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut cell = 0;
    // Each turn takes a word, a run of one sign, or a separator.
    while let Some(first) = rest.chars().next() {
        let is_word = is_in_word(deck, first);
        let (text, after) = rest.split_at(if is_word { word_len(deck, rest) } else { sign_len(rest, first) });
        let end = start + text.chars().count();
        let token = Token { kind: Kind::Word, text, line, start, end, cell };
        if is_word {
            push_word(deck, token, &mut tokens);
        } else if let Some(kind) = sign_kind(text, first) {
            tokens.push(Token { kind, ..token });
        }
        // The bar that opens a row of a Markdown table ends no cell.
        if !is_word && CELL_ENDS.contains(first) && (first != '|' || tokens.len() > 1) {
            cell += 1;
        }
        start = end;
        rest = after;
    }
    Scanned { line: (line, whole), tokens: phrases::join(deck, &tokens), cells: cell + 1 }
}

/// Whether a word can have this character. A deck may take any sign for a suit.
fn is_in_word(deck: &Deck, sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_' || (sign != ' ' && deck.parse_suit(sign).is_some())
}

/// The bytes of the word that `text` starts with. The apostrophe of `Queen's` is part of it.
fn word_len(deck: &Deck, text: &str) -> usize {
    let joins = |at: usize, sign: char| {
        "'’".contains(sign) && text[at + sign.len_utf8()..].starts_with(char::is_alphabetic)
    };
    let end = text.char_indices().find(|&(at, sign)| !is_in_word(deck, sign) && !joins(at, sign));
    end.map_or(text.len(), |(at, _)| at)
}

/// The bytes of the sign that `text` starts with, or of its run if such signs come in runs.
fn sign_len(text: &str, first: char) -> usize {
    if text.starts_with("==>") || text.starts_with("<==") {
        "==>".len()
    } else if MARKS.contains(first) || DASHES.contains(first) || " .=".contains(first) {
        text.len() - text.trim_start_matches(first).len()
    } else {
        first.len_utf8()
    }
}

/// What a sign or a run of signs is, unless it only parts other tokens.
fn sign_kind(text: &str, first: char) -> Option<Kind> {
    match text {
        "==>" => Some(Kind::Sign('→')),
        "<==" => None,
        _ if SEPARATORS.contains(first) => None,
        _ if MARKS.contains(first) => Some(Kind::Marks(first, text.chars().count())),
        _ if DASHES.contains(first) => Some(Kind::Sign('-')),
        _ => Some(Kind::Sign(first)),
    }
}

/// Adds a word, as the one or several tokens that it spells.
fn push_word<'a>(deck: &Deck, word: Token<'a>, tokens: &mut Vec<Token<'a>>) {
    if let Some(kind) = word_kind(deck, word.text) {
        tokens.push(Token { kind, ..word });
    } else if let Some(packed) = unpack(deck, word) {
        tokens.extend(packed);
    } else {
        tokens.push(word);
    }
}

/// Whether this is the letter for a hidden card.
fn is_x(sign: char) -> bool {
    sign.eq_ignore_ascii_case(&'X')
}

/// What a word is, if it is one card, a run of `X` or of `_`, or a count such as `3X`.
fn word_kind(deck: &Deck, word: &str) -> Option<Kind> {
    if let Some(card) = deck.parse(word) {
        Some(Kind::Card(card))
    } else if word.chars().all(is_x) {
        Some(Kind::Marks('X', word.len()))
    } else if let Some(card) = deck.parse_suit_first(word) {
        Some(Kind::Card(card))
    } else if word.chars().all(|sign| sign == '_') {
        Some(Kind::Sign('-'))
    } else {
        let count = word.strip_suffix(is_x).or(word.strip_prefix(is_x))?;
        count.parse().ok().map(Kind::Hidden)
    }
}

/// The tokens of a word that is cards with nothing between them, as `XXK♠Q♥` is, but not `cast`.
fn unpack<'a>(deck: &Deck, word: Token<'a>) -> Option<Vec<Token<'a>>> {
    let is_letters = word.text.chars().all(char::is_alphabetic);
    if is_letters && word.text.contains(char::is_lowercase) && !word.text.starts_with(is_x) {
        return None;
    }
    let rank_first = unpack_with(word, |text| deck.parse(text).map(Kind::Card));
    rank_first.or_else(|| unpack_with(word, |text| deck.parse_suit_first(text).map(Kind::Card)))
}

/// Cuts a word into runs of `X` and the cards that `read` knows, if nothing else is in it.
fn unpack_with<'a>(word: Token<'a>, read: impl Fn(&str) -> Option<Kind>) -> Option<Vec<Token<'a>>> {
    let mut tokens = Vec::new();
    let mut rest = word.text;
    let mut start = word.start;
    // The shortest start that is a card is taken for one.
    while !rest.is_empty() {
        let mut lens = rest.char_indices().take(LONGEST_CARD).map(|(at, sign)| at + sign.len_utf8());
        let (kind, len) = match lens.find_map(|len| Some((read(&rest[..len])?, len))) {
            Some(card) => card,
            None if rest.starts_with(is_x) => {
                let marks = rest.len() - rest.trim_start_matches(is_x).len();
                (Kind::Marks('X', marks), marks)
            }
            None => return None,
        };
        let (text, after) = rest.split_at(len);
        let end = start + text.chars().count();
        tokens.push(Token { kind, text, start, end, ..word });
        start = end;
        rest = after;
    }
    Some(tokens)
}
