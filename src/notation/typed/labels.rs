//! The labels that start a line: `3:`, `Pile 1`, `Stock`, `Hearts:` and their kind.

use super::token::{Kind, Token, phrase_len};
use crate::cards::Deck;

/// The words that a pile's number may follow.
pub(super) const PILE_WORDS: [&str; 6] = ["pile", "column", "col", "stack", "tableau", "tab"];

/// The letters that a pile's number may be joined to, as in `T1`.
const PILE_LETTERS: [&str; 3] = ["p", "t", "c"];

/// The words with which a remark may say that the cards are in another order.
const ORDER_WORDS: [&str; 6] = ["top", "bottom", "first", "last", "reverse", "reversed"];

/// The labels that are never anything else, the longer of two that start alike first.
const SURE_LABELS: [(&str, Label); 21] = [
    ("stock", Label::Stock(StockName::Stock)),
    ("stockpile", Label::Stock(StockName::Stock)),
    ("draw pile", Label::Stock(StockName::Stock)),
    ("rows left", Label::Stock(StockName::Rows)),
    ("deals left", Label::Stock(StockName::Rows)),
    ("talon", Label::Stock(StockName::Talon)),
    ("nalot", Label::Stock(StockName::ReversedTalon)),
    ("nolat", Label::Stock(StockName::ReversedTalon)),
    ("waste", Label::Waste),
    ("wastepile", Label::Waste),
    ("discard", Label::Waste),
    ("discards", Label::Waste),
    ("foundation", Label::Foundations),
    ("foundations", Label::Foundations),
    ("pass", Label::Pass),
    ("passes", Label::Passes),
    ("minimum moves needed", Label::Estimate),
    ("minimum moves", Label::Estimate),
    ("tableau", Label::Row),
    ("piles", Label::Row),
    ("columns", Label::Row),
];

/// The labels that could also start a title. They count only if no prose follows.
const LIKELY_LABELS: [(&str, Label); 20] = [
    ("deck", Label::Stock(StockName::Deck)),
    ("pack", Label::Stock(StockName::Deck)),
    ("draw", Label::Stock(StockName::Stock)),
    ("hand", Label::Stock(StockName::Stock)),
    ("drawn", Label::Waste),
    ("home", Label::Foundations),
    ("aces", Label::Foundations),
    ("completed suits", Label::Foundations),
    ("completed", Label::Foundations),
    ("finished suits", Label::Foundations),
    ("finished", Label::Foundations),
    ("removed", Label::Foundations),
    ("top cards", Label::Row),
    ("tops", Label::Row),
    ("cards", Label::Row),
    ("deal", Label::Row),
    ("board", Label::Row),
    ("stacks", Label::Row),
    ("rows", Label::Row),
    ("row", Label::Row),
];

/// What a label says of the words after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// They are the pile with this number, as the writer counts.
    Pile(usize),
    /// They are cards of the piles, and only the shape of the board says of which.
    Row,
    /// There are none that matter: the line announces the piles, as `Tableau:` does.
    Heading,
    /// There are none: the line numbers the columns under it, starting with this number.
    Header(usize),
    /// They are the stock.
    Stock(StockName),
    /// They are the waste.
    Waste,
    /// They are any of the foundations.
    Foundations,
    /// They are foundations, and start with a suit.
    Suit,
    /// They say which pass this is.
    Pass,
    /// They are taken to say the same, though `Passes: 2` could count those that are over.
    Passes,
    /// They say how many cards are drawn at a time.
    Draw,
    /// They were typed at the line-by-line game's prompt.
    Prompt,
    /// They are the estimate that Klondike-Solver and KSolve print under a board.
    Estimate,
}

/// What the stock is called, where that tells more about the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StockName {
    /// It tells nothing.
    Stock,
    /// A number after it counts Spider's rows.
    Rows,
    /// It may be the whole deck, and not the stock.
    Deck,
    /// The board is PySol's, with a pile on each line.
    Talon,
    /// The board is KSolve's, whose piles have the top card first.
    ReversedTalon,
}

/// A label, and how many tokens it takes.
type Found = (Label, usize);

/// The label that a line starts with, and what follows it.
pub(super) fn at_start<'t, 'a>(deck: &Deck, tokens: &'t [Token<'a>]) -> Option<(Label, &'t [Token<'a>])> {
    // Most lines start with a number or a suit's code, and no label in words does.
    let found = match tokens.first()? {
        first if first.text.len() == 1 => bare_number(tokens),
        _ => named(tokens).or_else(|| bare_number(tokens)).or_else(|| likely(tokens)),
    };
    match found {
        Some((Label::Row, len)) if is_heading(&tokens[..len], &tokens[len..]) => {
            Some((Label::Heading, &tokens[len..]))
        }
        Some((label, len)) => Some((label, past_delimiter(tokens, len))),
        None => starts_with_suit(deck, tokens).then_some((Label::Suit, tokens)),
    }
}

/// Whether a `label` for the piles has no cards after it. It may have a remark in brackets, unless that is about
/// their order and we cannot read it. `Row 3:` is an empty row.
fn is_heading(label: &[Token<'_>], rest: &[Token<'_>]) -> bool {
    let is_about_order = |token: &Token<'_>| token.kind == Kind::Word && token.is_one_of(&ORDER_WORDS);
    let is_backwards = |three: &[Token<'_>]| phrase_len(three, "right to left").is_some();
    let is_remark = match rest {
        [open, remark @ .., close] | [open, remark @ .., close, _]
            if open.is_sign("(") && close.is_sign(")") =>
        {
            !remark.iter().any(is_about_order) && !remark.windows(3).any(is_backwards)
        }
        _ => rest.iter().all(|token| matches!(token.kind, Kind::Sign(_) | Kind::Order(_))),
    };
    is_remark && !rest.iter().any(Token::is_card) && label.iter().all(|token| token.number().is_none())
}

/// Whether a label starts here, after the words of this `label`, as in `1. 8D 2. X QD` or `stock 21, waste 9S`.
pub(super) fn starts_within(label: Label, tokens: &[Token<'_>]) -> bool {
    let is_next_pile = matches!(label, Label::Pile(pile) if tokens[0].number() == pile.checked_add(1));
    let has_colon = |len: usize| tokens.get(len).is_some_and(|token| token.is_sign(":"));
    match tokens[0].kind {
        Kind::Suit(_) => has_colon(1),
        Kind::Word if tokens[0].text.parse::<usize>().is_ok() => {
            has_colon(1) || (is_next_pile && tokens.get(1).is_some_and(|token| token.is_sign(".")))
        }
        // `C0` may be an empty foundation.
        Kind::Word if tokens[0].text.len() == 2 => has_colon(1) && named(tokens).is_some(),
        Kind::Word if tokens[0].is_one_of(&["rows", "deals"]) => has_colon(2),
        Kind::Word => named(tokens).is_some() || likely(tokens).is_some_and(|(_, len)| has_colon(len)),
        _ => false,
    }
}

/// The first number of a line that only numbers the game's columns, as `1 2 3 4 5 6 7` or `P0 P1 P2` do.
pub(super) fn header(tokens: &[Token<'_>], piles: usize) -> Option<usize> {
    let mut numbers = Vec::new();
    // Anything but a number, a word such as `pile` or a sign rules a header out.
    for token in tokens {
        match token.number().or_else(|| joined_number(token.text)) {
            Some(number) => numbers.push(number),
            None if token.is_one_of(&PILE_WORDS) || matches!(token.kind, Kind::Sign(_)) => {}
            None => return None,
        }
    }
    let first = *numbers.first().filter(|&&first| first <= 1)?;
    numbers.into_iter().eq(first..first + piles).then_some(first)
}

/// The number of a word such as `pile3` or `T3`.
fn joined_number(word: &str) -> Option<usize> {
    let name = word.trim_end_matches(|sign: char| sign.is_ascii_digit());
    let names_pile = PILE_WORDS.iter().chain(&PILE_LETTERS).any(|known| name.eq_ignore_ascii_case(known));
    word[name.len()..].parse().ok().filter(|_| names_pile)
}

/// What follows a label of `len` tokens and the sign that ends it.
fn past_delimiter<'t, 'a>(tokens: &'t [Token<'a>], len: usize) -> &'t [Token<'a>] {
    match &tokens[len..] {
        [dash, head, rest @ ..] if dash.is_sign("-=") && head.is_sign(">") => rest,
        [dot, bracket, rest @ ..] if dot.is_sign(".") && bracket.is_sign(")") => rest,
        [sign, rest @ ..] if sign.is_sign(":.)]=|-→") => rest,
        rest => rest,
    }
}

/// A label that has one of our words.
fn named(tokens: &[Token<'_>]) -> Option<Found> {
    let is_prompt = phrase_len(tokens, "move :").is_some();
    let prompt = is_prompt.then_some((Label::Prompt, 1));
    prompt.or_else(|| named_pile(tokens)).or_else(|| draw(tokens)).or_else(|| sure(tokens))
}

/// A pile's label with a word: `Pile 1`, `Tableau column 1`, `T1`, `1st pile`.
fn named_pile(tokens: &[Token<'_>]) -> Option<Found> {
    let first = tokens.first()?;
    let names = |at: usize| tokens.get(at).is_some_and(|token| token.is_one_of(&PILE_WORDS));
    let has_colon = tokens.get(1).is_some_and(|token| token.is_sign(":"));
    if let Some(number) = joined_number(first.text) {
        // Without a colon, `C2` is a card.
        return (has_colon || !first.is_card()).then_some((Label::Pile(number), 1));
    }
    if let Some(number) = first.ordinal() {
        return (has_colon || names(1)).then_some((Label::Pile(number), 1 + usize::from(names(1))));
    }
    let words = (0..2).take_while(|&at| names(at)).count();
    let number = tokens.get(words)?.number()?;
    (words > 0).then_some((Label::Pile(number), words + 1))
}

/// The label of `Draw 3` or `DrawCount: 3`, if no prose follows the number.
fn draw(tokens: &[Token<'_>]) -> Option<Found> {
    let len = ["draw count", "drawcount", "draw"].iter().find_map(|words| phrase_len(tokens, words))?;
    let [count, rest @ ..] = past_delimiter(tokens, len) else { return None };
    let is_over = rest.first().is_none_or(|next| !next.is_stray_word() || sure(rest).is_some());
    (count.number().is_some() && is_over).then_some((Label::Draw, len))
}

/// One of the [`SURE_LABELS`], with what may lengthen it: `Waste pile`, `Foundation 2`, `Foundation2`, `F2:`.
fn sure(tokens: &[Token<'_>]) -> Option<Found> {
    let stem = tokens.first()?.text.trim_end_matches(|sign: char| sign.is_ascii_digit());
    let is_short = stem.eq_ignore_ascii_case("f") && tokens.get(1).is_some_and(|next| next.is_sign(":"));
    let (label, mut len) = match find(tokens, &SURE_LABELS) {
        None if is_short || stem.eq_ignore_ascii_case("foundation") => (Label::Foundations, 1),
        found => found?,
    };
    if tokens.get(len).is_some_and(|token| token.is_one_of(&["pile", "piles", "cards"])) {
        len += 1;
    }
    if let (Label::Foundations, [number, colon, ..]) = (label, &tokens[len..])
        && number.number().is_some()
        && colon.is_sign(":")
    {
        len += 1;
    }
    Some((label, len))
}

/// One of the [`LIKELY_LABELS`], if what follows shows it to be one.
fn likely(tokens: &[Token<'_>]) -> Option<Found> {
    let (label, mut len) = find(tokens, &LIKELY_LABELS)?;
    if tokens[0].is_one_of(&["row"]) && tokens.get(len)?.number().is_some() {
        len += 1;
    }
    let has_colon = tokens.get(len).is_some_and(|token| token.is_sign(":"));
    let is_label = match tokens[len..].iter().find(|token| !matches!(token.kind, Kind::Sign(_))) {
        Some(next) if next.number().is_some() => has_colon && label != Label::Row,
        Some(next) => !next.is_stray_word() && !next.is_filler(),
        None => has_colon,
    };
    is_label.then_some((label, len))
}

/// The first of `labels` that `tokens` start with.
fn find(tokens: &[Token<'_>], labels: &[(&str, Label)]) -> Option<Found> {
    labels.iter().find_map(|&(words, label)| Some((label, phrase_len(tokens, words)?)))
}

/// A pile's label that is only its number: `3:`, `3.`, `(3)`, `3 X X 4S`. A date is not one.
fn bare_number(tokens: &[Token<'_>]) -> Option<Found> {
    let at = match tokens {
        [open, _, close, ..] if open.is_sign("([") && close.is_sign(")]") => 1,
        _ => 0,
    };
    let [digits, rest @ ..] = &tokens[at..] else { return None };
    let number = digits.number().filter(|_| digits.text.len() <= 2)?;
    let has_colon = rest.first().is_some_and(|token| token.is_sign(":"));
    (has_colon || rest.iter().any(Token::holds_cards) || !rest.iter().any(Token::is_stray_word))
        .then_some((Label::Pile(number), at + 1))
}

/// Whether a line starts with a suit as its label. Any one sign before a colon is meant as a suit.
fn starts_with_suit(deck: &Deck, tokens: &[Token<'_>]) -> bool {
    let [first, rest @ ..] = tokens else { return false };
    let is_one_sign = first.text.chars().count() == 1 && !matches!(first.kind, Kind::Sign(_));
    let is_suit = matches!(first.kind, Kind::Suit(_));
    let is_value = |token: &Token<'_>| {
        let is_height = token.number().is_some() || token.rank(deck).is_some();
        is_height || token.is_card() || token.means_empty() || token.is_sign("-")
    };
    match rest.first() {
        Some(next) if next.is_sign(":") => is_suit || is_one_sign,
        Some(next) => is_suit && (!is_one_sign || is_value(next) || next.is_sign("=")),
        None => is_suit && !is_one_sign,
    }
}
