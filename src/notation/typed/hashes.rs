//! Telling a `#` that is a hidden card from one that starts a comment.

use super::labels::{self, Label};
use super::scan::Scanned;
use super::statements::without_markup;
use super::token::{Kind, Order, Token};
use crate::cards::Deck;
use crate::notation::error::Location;
use crate::rules::Game;

/// The fewest letters in a word that is prose, and not a card with a slip in it.
const PROSE_LETTERS: usize = 3;

/// The lines as they read if `#` can be a card.
pub(super) struct HashCards<'a> {
    /// The lines, without what is a comment even so.
    pub(super) lines: Vec<Scanned<'a>>,
    /// The line at which it shows, if the board leaves that in doubt.
    pub(super) doubt: Option<Location>,
}

/// Whether a token is a run of `#`.
fn is_hash(token: &Token<'_>) -> bool {
    matches!(token.kind, Kind::Marks('#', _))
}

/// Whether a pile has a label, on a line that does not start with `#`.
fn has_pile_labels(deck: &Deck, lines: &[Scanned<'_>]) -> bool {
    let mut lines = lines.iter().filter(|line| !line.tokens.first().is_some_and(is_hash));
    lines.any(|line| {
        matches!(labels::at_start(deck, &without_markup(&line.tokens)), Some((Label::Pile(_), _)))
    })
}

/// Takes the `#` off labels such as `#1:`, if the board has one for each pile and no other piles.
pub(super) fn drop_from_labels(game: &Game, lines: &mut [Scanned<'_>]) {
    let is_label = |line: &Scanned<'_>| match &line.tokens[..] {
        [hash, number, ..] => hash.text == "#" && hash.touches(number) && number.number().is_some(),
        _ => false,
    };
    let has_other_cards = |line: &Scanned<'_>| line.tokens.first().is_some_and(Token::is_card);
    let has_all = lines.iter().filter(|line| is_label(line)).count() == game.piles();
    if has_all && !has_pile_labels(game.deck(), lines) && !lines.iter().any(has_other_cards) {
        // What is left is the pile's number.
        for line in lines.iter_mut().filter(|line| is_label(line)) {
            line.tokens.remove(0);
        }
    }
}

/// The lines as they read if every `#` starts a comment.
pub(super) fn as_comments<'a>(lines: &[Scanned<'a>]) -> Vec<Scanned<'a>> {
    let cut = |line: &Scanned<'a>| first_tokens(line, line.tokens.iter().take_while(|t| !is_hash(t)).count());
    lines.iter().map(cut).collect()
}

/// A note on the first line that is all comment, and yet says that the top card comes first.
pub(super) fn note_order_in_comment(lines: &[Scanned<'_>]) -> Option<String> {
    let turns_piles = |line: &&Scanned<'_>| {
        line.tokens.first().is_some_and(is_hash)
            && line.tokens.iter().any(|token| token.kind == Kind::Order(Order::TopFirst))
    };
    let place = Location::Line(lines.iter().find(turns_piles)?.line.0);
    Some(format!("{place} is a comment, so it changes no order: write \"Top card first\" without the #"))
}

/// A line with only its first `len` tokens.
fn first_tokens<'a>(line: &Scanned<'a>, len: usize) -> Scanned<'a> {
    Scanned { line: line.line, tokens: line.tokens[..len].to_vec(), cells: line.cells }
}

/// The lines as they read if `#` can be a card, unless nothing suggests that it is one.
pub(super) fn as_cards<'a>(deck: &Deck, lines: &[Scanned<'a>]) -> Option<HashCards<'a>> {
    if !lines.iter().any(|line| line.tokens.iter().any(is_hash)) {
        return None;
    }
    let has_labels = has_pile_labels(deck, lines);
    let mut kept: Vec<Scanned<'a>> = Vec::new();
    // Where the piles have labels, no line of the board starts with a card.
    for line in lines {
        let is_under_hash = kept.last().is_some_and(|above| above.tokens.iter().any(is_hash));
        let is_comment =
            line.tokens.first().is_some_and(is_hash) && (has_labels || !is_row(&line.tokens, is_under_hash));
        kept.push(first_tokens(line, if is_comment { 0 } else { len_without_comment(&line.tokens) }));
    }
    let first = kept.iter().find(|line| suggests_cards(&line.tokens))?;
    let place = Location::Line(first.line.0);
    let is_sure = kept.iter().any(|line| has_several(&line.tokens))
        || (!first.tokens.first().is_some_and(is_hash) && !hides_otherwise(&kept));
    Some(HashCards { lines: kept, doubt: (!is_sure).then_some(place) })
}

/// Whether a line that starts with `#` looks like cards. One `#` alone is a card only under another.
fn is_row(tokens: &[Token<'_>], is_under_hash: bool) -> bool {
    let content = &tokens[..len_without_comment(tokens)];
    let words = content.iter().filter(|token| token.is_stray_word() || token.is_sign(":")).count();
    match content {
        [only] => is_under_hash && tokens.len() == 1 && only.text.len() <= 2,
        _ => {
            !content.iter().any(is_prose)
                && content.iter().filter(|token| token.holds_cards()).count() > 2 * words
        }
    }
}

/// Whether a token is a word of some length.
fn is_prose(token: &Token<'_>) -> bool {
    token.kind == Kind::Word && token.letters() >= PROSE_LETTERS
}

/// How many tokens come before the line's comment, on a board where `#` can be a card.
fn len_without_comment(tokens: &[Token<'_>]) -> usize {
    let first_hash = tokens.iter().position(is_hash).unwrap_or(tokens.len());
    let is_word = |at: &usize| matches!(tokens[*at].kind, Kind::Word | Kind::Suit(_) | Kind::Order(_));
    let Some(word) = (first_hash..tokens.len()).find(is_word) else { return tokens.len() };
    // In `0: # QD; 1: # # 4S`, the word is the next label.
    if tokens.get(word + 1).is_some_and(|next| next.is_sign(":")) && tokens[word].number().is_some() {
        return tokens.len();
    }
    let hash = tokens[..word].iter().rposition(is_hash).unwrap_or(first_hash);
    // Any two of these make a comment. With fewer, the word is taken for a slip and refused.
    let signs =
        [hash > 0 && tokens[hash - 1].is_card(), word == hash + 1, tokens[word..].iter().any(is_prose)];
    if signs.into_iter().filter(|&holds| holds).count() >= 2 { hash } else { tokens.len() }
}

/// The tokens from the first `#` on, unless they look like words.
fn bare_tail<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let tail = &tokens[tokens.iter().take_while(|token| !is_hash(token)).count()..];
    let starts_with_word = tail.get(1).is_some_and(Token::is_stray_word);
    if starts_with_word || tail.iter().any(is_prose) { &[] } else { tail }
}

/// Whether a line has `#` as several hidden cards are written.
fn has_several(tokens: &[Token<'_>]) -> bool {
    let hashes = bare_tail(tokens).iter().filter(|token| is_hash(token));
    hashes.map(|token| token.text.len()).sum::<usize>() > 1
}

/// Whether a line has `#` where a hidden card could lie: several times, or before any named card.
fn suggests_cards(tokens: &[Token<'_>]) -> bool {
    let tail = bare_tail(tokens);
    let follows_card = tokens[..tokens.len() - tail.len()].last().is_some_and(Token::is_card);
    has_several(tokens) || (!follows_card && tail.iter().any(Token::is_card))
}

/// Whether the board has another way to write a card that lies face down.
fn hides_otherwise(lines: &[Scanned<'_>]) -> bool {
    let is_other_way = |token: &Token<'_>| {
        token.is_sign("(<[") || (token.holds_cards() && !token.is_card() && !is_hash(token))
    };
    lines.iter().any(|line| line.tokens.iter().any(is_other_way))
}
