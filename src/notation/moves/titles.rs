//! Telling a title above a list of moves from a first line that went wrong.

use super::sentences;
use super::signs::move_items;
use crate::cards::Deck;
use crate::notation::foreign::solver_moves;
use crate::notation::typed::{holds_cards, spelled_number};
use crate::rules::{Game, Move};

/// The words that belong to a move or a command, and so to no title.
const OUR_WORDS: &str = "move draw redeal recycle undo redo restart flip turn tap click drag take put \
    card cards deck talon stock waste pile column tableau foundation foundations home";

/// The words between the two ends of a move.
const JOINING_WORDS: [&str; 3] = ["to", "on", "onto"];

/// The fewest digits of a year, or of any number that is not meant as a move.
const YEAR_DIGITS: usize = 4;

/// Whether a line is a title or its underline.
pub(super) fn is_title(deck: &Deck, line: &str) -> bool {
    if line.chars().all(|sign| "=-*".contains(sign)) {
        return true;
    }
    if let Some(result) = our_result(line) {
        return !holds_move(deck, result);
    }
    let words: Vec<&str> =
        line.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let has = |wanted: &str| words.iter().any(|word| word.eq_ignore_ascii_case(wanted));
    let has_long_word = words.iter().any(|word| word.chars().filter(|sign| sign.is_alphabetic()).count() > 3);
    let is_date = words.len() == 3 && words.iter().any(|word| is_long_number(word)) && !line.contains(',');
    // In `Klondike, draw 3` the draw is the game's, and `Deal 26` names a deal.
    let has_our_word = OUR_WORDS.split(' ').any(|word| has(word) && !(word == "draw" && has("klondike")));
    let asks_for_row = words.first().is_some_and(|word| word.eq_ignore_ascii_case("deal"))
        && !words.get(1).is_some_and(|word| word.starts_with(|sign: char| sign.is_ascii_digit()))
        && !line.contains(':');
    let has_suit = deck.suits().map(|suit| deck.suit_name(suit)).any(|name| name.len() > 1 && has(name));
    let speaks_of_play = has_our_word || asks_for_row || has_suit || moves_a_rank(deck, &words);
    (has_long_word || is_date) && !speaks_of_play && !holds_cards(deck, line) && !holds_move(deck, line)
}

/// Whether some words send a rank or a spelled-out number somewhere, as `black three on red four` does.
fn moves_a_rank(deck: &Deck, words: &[&str]) -> bool {
    let names_rank = |word: &str| {
        spelled_number(word).is_some()
            || deck.ranks().any(|rank| deck.rank_name(rank).eq_ignore_ascii_case(word))
    };
    let joins = |word: &str| JOINING_WORDS.iter().any(|joining| joining.eq_ignore_ascii_case(word));
    words.windows(2).any(|pair| names_rank(pair[0]) && joins(pair[1]))
}

/// What follows the game's name and a colon, as in the first line that `solve` prints.
fn our_result(line: &str) -> Option<&str> {
    let (title, result) = line.rsplit_once(": ")?;
    title.split([' ', ',', ':']).next()?.parse::<Game>().ok()?;
    ["winnable", "lost", "unknown", "won", "stopped"].iter().any(|word| line.contains(word)).then_some(result)
}

/// Whether a word is a year or a longer number.
fn is_long_number(word: &str) -> bool {
    word.len() >= YEAR_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether some part of a line is a move, in signs or in words.
pub(in crate::notation) fn holds_move(deck: &Deck, line: &str) -> bool {
    let has_year = line.split(|sign: char| !sign.is_ascii_digit()).any(is_long_number);
    // A date's day or month looks like a move, and so does the number in `Deal: 26`.
    let is_move = |text: &str| {
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        Move::parse(deck, text).is_ok() && !(is_number && has_year)
    };
    let is_worded = |text: &str| text.contains(['>', '→', ' ']) && sentences::steps(deck, text).is_some();
    let is_draw = |text: &str| text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("draw"));
    let is_item = |item: &str| is_move(item) || (is_worded(item) && !is_draw(item));
    let words: Vec<&str> = line.split([' ', '\t', ',', ';', ':']).filter(|word| !word.is_empty()).collect();
    let is_pair = |pair: &[&str]| pair.iter().all(|word| word.len() == 1) && is_move(&pair.concat());
    let is_word = |word: &&str| {
        let has_letter = word.contains(char::is_alphabetic);
        let is_draws = word.len() > 2 && word.starts_with("DR") && solver_moves::is_compact(word);
        (has_letter && is_move(word))
            || is_worded(word)
            || is_draws
            || solver_moves::is_lettered(word) && has_letter
    };
    move_items(line).any(is_item)
        || words.first().is_some_and(|first| is_move(first) && words.get(1) != Some(&"moves"))
        || words.iter().any(is_word)
        || words.windows(2).any(is_pair)
        || words.windows(3).any(|three| three[1] == "to" && is_worded(&three.join(" ")))
}
