//! The short deals of Klondike-Solver, KSolve and MinimalKlondike: the deck string, and `Game: N`.

use super::minimal;
use super::opening::require_opening;
use crate::cards::{Card, Deck, Pile};
use crate::deals::DealId;
use crate::notation::NotationError;
use crate::notation::dealt::Dealt;
use crate::notation::draft::{Draft, DraftStock, Entry};
use crate::notation::error::Location;
use crate::notation::lines::{Line, labelled};
use crate::rules::{Family, Game, Layout, Position};
use crate::text::uncommented;

/// The digits of one card: two for its rank and one for its suit, each counted from 1.
const CARD_DIGITS: usize = 3;

/// The fewest digits that are taken for a deck string, and not for a date or a number in a title.
pub(in crate::notation) const FEWEST_DIGITS: usize = 30;

/// How many digits a whole deck string has.
pub(in crate::notation) fn whole_len() -> usize {
    CARD_DIGITS * Deck::standard().size()
}

/// Whether a line of so many `more` digits goes on with a deck string that has `count` so far. A few digits
/// above a long line are a title.
pub(in crate::notation) fn goes_on(count: usize, more: usize) -> bool {
    let is_title = count < FEWEST_DIGITS && more >= FEWEST_DIGITS;
    count == 0 || (count + more <= whole_len() && !is_title)
}

/// The digits of a line that has nothing else, and so may be a deck string or a part of one.
fn digits_of(line: &str) -> Option<impl Iterator<Item = u8>> {
    let is_label = |label: &str| ["deal", "deck"].iter().any(|word| label.trim().eq_ignore_ascii_case(word));
    let row = line.split_once(':').filter(|(label, _)| is_label(label)).map_or(line, |(_, row)| row);
    let row = row.trim().trim_matches(['"', '\'']);
    let is_digits = row.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b','));
    is_digits.then(|| row.bytes().filter(u8::is_ascii_digit))
}

/// How many digits a line has, if it has some and nothing else.
pub(in crate::notation) fn count(line: &str) -> Option<usize> {
    digits_of(line).map(Iterator::count).filter(|&count| count > 0)
}

/// Whether a line surely starts one of these deals.
pub(in crate::notation) fn starts_deal(line: &str) -> bool {
    (line.len() >= FEWEST_DIGITS && count(line) >= Some(FEWEST_DIGITS)) || deal_number(line).is_some()
}

/// The numbering and the number of a line that reads `Game: N`, or KSolve's `Ran: N`.
pub(in crate::notation) fn deal_number(line: &str) -> Option<(&'static str, &str)> {
    if !line.starts_with(['G', 'g', 'R', 'r']) {
        return None;
    }
    let (label, number) = labelled(line)?;
    let digits = number.strip_prefix('-').unwrap_or(number);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    match label.as_str() {
        "game" if is_number => Some(("klondike-solver", number)),
        "ran" if is_number => Some(("ksolve", number)),
        _ => None,
    }
}

/// The deal that such a line names. Those programs write the upper half of their numbers as negative ones.
pub(in crate::notation) fn numbered_deal(line: &str, place: Location) -> Result<DealId, NotationError> {
    let (scheme, number) = deal_number(line).ok_or_else(|| place.error("this names no deal"))?;
    let unsigned = match number.parse::<i32>() {
        Ok(-1) if scheme != "ksolve" => {
            return Err(place.error("game -1 tells Klondike-Solver to pick any deal, so it names none"));
        }
        Ok(signed) => signed.cast_unsigned().to_string(),
        Err(_) => number.to_owned(),
    };
    format!("{scheme}:{unsigned}").parse().map_err(|error| place.error(error))
}

/// Reads the lines of a deck string, which lists the cards in the order in which they are dealt.
/// MinimalKlondike's diagram may follow them.
pub(in crate::notation) fn read(game: &Game, lines: &[Line<'_>]) -> Result<Draft, NotationError> {
    let deck = game.deck();
    let place = Location::Line(lines[0].0);
    if !is_klondike(game) || !deck.is_standard() {
        let name = game.name();
        return Err(
            place.error(format!("a deck string is a Klondike deal of the standard deck, not this {name}"))
        );
    }
    let diagram_at = lines.iter().position(|(_, line)| minimal::is_first_line(line));
    let (string, diagram) = lines.split_at(diagram_at.unwrap_or(lines.len()));
    let digits: String = string
        .iter()
        .filter_map(|(_, line)| digits_of(uncommented(line)))
        .flatten()
        .map(char::from)
        .collect();
    let entries = read_cards(deck, &digits, place)?;
    let mut draft = Draft::default();
    if !diagram.is_empty() && !minimal::shows_deal(game, diagram, &entries) {
        let cause = "the diagram differs from the deal above it. The deal is read, as the moves start there";
        draft.note(Some(Location::Line(diagram[0].0).error(cause).to_string()));
    }
    let mut entries = entries.into_iter();
    let piles = Dealt::of(game).deal(&mut entries);
    Ok(Draft { piles, stock: DraftStock::Cards(entries.collect()), ..draft })
}

/// Whether the game is of the one family that a deck string can hold.
fn is_klondike(game: &Game) -> bool {
    match game.family() {
        Family::Klondike => true,
        Family::Spider => false,
    }
}

/// The cards of a deck string, which must be as many as the deck has.
fn read_cards(deck: &Deck, digits: &str, place: Location) -> Result<Vec<Entry>, NotationError> {
    let have = digits.len();
    let need = CARD_DIGITS * deck.size();
    if have != need {
        let hint = if have + 1 == need { "; has it lost a leading 0?" } else { "" };
        let cards = have / CARD_DIGITS;
        return Err(
            place.error(format!("the deck string has {have} digits ({cards} cards), not {need}{hint}"))
        );
    }
    let read_card = |index: usize| {
        let code = &digits[index * CARD_DIGITS..][..CARD_DIGITS];
        match card_of(deck, code) {
            None => Err(place.error(format!("card {} of the deck string, {code}, is no card", index + 1))),
            card => Ok(Entry { card, face_down: true, place }),
        }
    };
    (0..deck.size()).map(read_card).collect()
}

/// The card that three digits stand for.
fn card_of(deck: &Deck, code: &str) -> Option<Card> {
    let number: usize = code.parse().ok()?;
    let rank = deck.ranks().nth((number / 10).checked_sub(1)?)?;
    let suit = deck.suits().nth((number % 10).checked_sub(1)?)?;
    deck.card(suit, rank)
}

/// Writes the deck string of a Klondike opening, or says what the format lacks.
pub(in crate::notation) fn write(position: &Position) -> Result<String, &'static str> {
    let game = position.game();
    if !is_klondike(game) {
        return Err("it is for Klondike");
    }
    require_opening(position)?;
    let top_first =
        |pile: &Pile| pile.face_up().iter().chain(pile.face_down().iter().flatten()).copied().collect();
    let mut piles: Vec<Vec<Card>> = position.piles().iter().map(top_first).collect();
    let mut cards = Vec::new();
    // Taking each pile's bottom card in the order of dealing undoes the deal.
    for pile in Layout::rows(game.rules(), game.deck().size()) {
        cards.extend(piles[pile].pop());
    }
    cards.extend(position.stock().iter().flatten());
    let code = |card: &Card| format!("{:02}{}", card.rank().index() + 1, card.suit().index() + 1);
    Ok(cards.iter().map(code).collect::<String>() + "\n")
}
