//! Telling a title, which can be passed over, from a line that was meant as part of the position.

use super::scan::scan;
use super::token::{Kind, Token, phrase_len};
use crate::cards::Deck;
use crate::notation::NotationError;
use crate::notation::draft::Draft;
use crate::notation::error::Location;
use crate::notation::lines::Line;
use crate::notation::moves::holds_move;
use crate::text::{quoted, uncommented};

/// The words that belong to a position or its moves, and so to no title. Each may end in `s`.
const OUR_WORDS: [&str; 18] = [
    "stock",
    "stockpile",
    "talon",
    "nalot",
    "waste",
    "wastepile",
    "discard",
    "foundation",
    "pass",
    "passes",
    "redeal",
    "pile",
    "column",
    "tableau",
    "draw",
    "move",
    "bottom",
    "reversed",
];

/// The words in which people say where cards lie, or in which order they are written. Each may end in `s`. A title
/// may have one by chance, and is then passed over with a note.
const TABLE_WORDS: &str = "card top face exposed first last order reverse backward listed written left right \
    leftmost rightmost drawn dealt deck hand ace king home found round cycle through";

/// The words before a number that has no bearing on where the cards lie.
const FIGURES: [&str; 14] = [
    "score", "moves", "time", "deal", "game", "board", "puzzle", "seed", "date", "level", "suits",
    "klondike", "spider", "vegas",
];

/// A line that is no part of the position.
#[derive(Debug)]
pub(in crate::notation) struct Title {
    /// The draw that it names, as `Klondike, draw 3` does.
    draw: Option<usize>,
    /// Whether it looks like a line whose label is misspelt.
    is_doubtful: bool,
    /// A note that it was passed over, if it may have been meant as more than a title.
    note: Option<String>,
}

impl Title {
    /// Reads a line as a title.
    ///
    /// # Errors
    /// If it holds a card, a move or one of our words.
    pub(in crate::notation) fn read(deck: &Deck, (number, line): Line<'_>) -> Result<Self, NotationError> {
        let text = uncommented(line);
        let place = Location::Line(number);
        let mut tokens = scan(deck, (number, text)).tokens;
        let draw = take_draw(&mut tokens);
        // The prompt comes along when a board is copied from a game.
        let is_harmless = is_figures(&tokens) || text.eq_ignore_ascii_case("Move:");
        if is_broken_json(text) || has_cards(&tokens) {
            return Err(place.error(format!("{} is not a line of a board in any known format", quoted(text))));
        }
        let table_words = tokens.iter().filter(|token| is_table_word(token)).count();
        let is_ours = table_words > 1 || tokens.iter().any(|token| is_our_word(deck, token));
        if !is_harmless && (is_ours || holds_move(deck, text)) {
            let advice = "if it is only a title or a remark, put # before it";
            return Err(place.error(format!("{} is not a line of a board: {advice}", quoted(text))));
        }
        let is_doubtful = !is_harmless && is_labelled_value(deck, &tokens);
        let note = format!("{place}: {} is passed over as a title", quoted(text));
        Ok(Self { draw, is_doubtful, note: (is_doubtful || table_words > 0).then_some(note) })
    }

    /// Whether it looks like a line of the board with a label that we do not know, as `Stok: 21` does.
    pub(in crate::notation) fn is_doubtful(&self) -> bool {
        self.is_doubtful
    }

    /// Adds to the draft what the title says.
    pub(in crate::notation) fn add_to(self, draft: &mut Draft) {
        draft.draw = draft.draw.or(self.draw);
        draft.note(self.note);
    }
}

/// Takes the words `draw 3` out of a line, and gives their number.
fn take_draw(tokens: &mut Vec<Token<'_>>) -> Option<usize> {
    let start = tokens.iter().position(|token| token.is_one_of(&["draw"]))?;
    let end = start + 1 + usize::from(tokens.get(start + 1)?.is_sign("-:="));
    let draw = tokens.get(end)?.number()?;
    tokens.drain(start..=end);
    Some(draw)
}

/// Whether a line only gives figures, as `Score: 120, moves: 14` does.
pub(super) fn is_figures(tokens: &[Token<'_>]) -> bool {
    let is_part = |token: &Token<'_>| {
        token.is_one_of(&FIGURES) || token.number().is_some() || matches!(token.kind, Kind::Sign(_))
    };
    let has_list =
        phrase_len(tokens, "moves").is_some() && tokens.get(3).is_some_and(|t| t.number().is_some());
    tokens.first().is_some_and(|first| first.is_one_of(&FIGURES)) && tokens.iter().all(is_part) && !has_list
}

/// Whether a line is a piece of JSON that has lost its start.
pub(super) fn is_broken_json(line: &str) -> bool {
    let is_stray_bracket = line.starts_with(['[', ']', '}']) && !line.contains(char::is_alphabetic);
    is_stray_bracket || line.contains("{\"")
}

/// Whether a line holds cards of this deck, and not just English that happens to spell them.
pub(in crate::notation) fn holds_cards(deck: &Deck, line: &str) -> bool {
    has_cards(&scan(deck, (0, line)).tokens)
}

/// Whether some tokens are cards. The `as` of `Stuck as usual` is not one.
fn has_cards(tokens: &[Token<'_>]) -> bool {
    let is_prose = |token: &Token<'_>| token.kind == Kind::Word && token.text.contains(char::is_alphabetic);
    let has_prose = tokens.iter().any(|token| is_prose(token) && token.text.chars().count() > 3);
    let has_lower_case = tokens.iter().any(|token| token.text.contains(char::is_lowercase));
    let is_english = |at: usize| {
        let word = tokens[at].text;
        let is_word = word.contains(['a', 'A']) || ["st", "St", "ST"].contains(&word);
        let stands_out = has_lower_case && !word.contains(char::is_lowercase);
        let next = tokens[at + 1..].iter().find(|token| !matches!(token.kind, Kind::Sign(_)));
        let is_short_word = word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
        has_prose
            && is_short_word
            && is_word
            && !stands_out
            && next.is_some_and(|next| next.kind == Kind::Word)
    };
    let marks = tokens.iter().filter(|token| matches!(token.kind, Kind::Marks('X', _))).count();
    let is_card = |(at, token): (usize, &Token<'_>)| token.is_card() && !is_english(at);
    marks > 1 || tokens.iter().enumerate().any(is_card)
}

/// Whether a token is a word that only a position has. A number or a card may be joined to it, as in `Waste9S`.
fn is_our_word(deck: &Deck, token: &Token<'_>) -> bool {
    let starts_with = |word: &&str| {
        let Some((start, rest)) = token.text.split_at_checked(word.len()) else { return false };
        let is_value =
            |rest: &str| rest.bytes().all(|byte| byte.is_ascii_digit()) || deck.parse(rest).is_some();
        start.eq_ignore_ascii_case(word)
            && (is_value(rest) || rest.strip_prefix(['s', 'S']).is_some_and(is_value))
    };
    match token.kind {
        Kind::Suit(_) => token.text.chars().count() > 1,
        Kind::Hidden(_) | Kind::Order(_) => true,
        _ => OUR_WORDS.iter().any(starts_with),
    }
}

/// Whether a token is one of the [`TABLE_WORDS`].
fn is_table_word(token: &Token<'_>) -> bool {
    let singular = token.text.strip_suffix(['s', 'S']).unwrap_or(token.text);
    TABLE_WORDS.split(' ').any(|word| word.eq_ignore_ascii_case(singular))
}

/// Whether a line is a label that we do not know, and a count or a rank.
fn is_labelled_value(deck: &Deck, tokens: &[Token<'_>]) -> bool {
    let is_small = |token: &Token<'_>| token.number().is_some_and(|number| number <= 2 * deck.size());
    let is_value = |token| is_small(token) || Token::rank(token, deck).is_some();
    match tokens {
        [label, ..] if label.is_one_of(&FIGURES) => false,
        [label, value] => label.letters() > 0 && is_value(value),
        [.., colon, value, unit] if unit.is_filler() => colon.is_sign(":") && is_value(value),
        [.., label, colon, value] => label.number().is_none() && colon.is_sign(":") && is_value(value),
        _ => false,
    }
}
