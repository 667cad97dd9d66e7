//! The one-line deals of Klondike-Solver and MinimalKlondike: the deck string, and `Game: N`.

use super::opening::require_opening;
use crate::cards::{Card, Deck, Pile};
use crate::deals::DealId;
use crate::notation::NotationError;
use crate::notation::draft::{Draft, DraftStock, Entry};
use crate::notation::error::Location;
use crate::notation::lines::labelled;
use crate::rules::{Family, Game, Layout, Position};

/// The digits of one card: two for its rank and one for its suit, each counted from 1.
const CARD_DIGITS: usize = 3;

/// The fewest digits that are taken for a deck string, and not for a date or a number in a title.
const FEWEST_DIGITS: usize = 30;

/// The digits of a line that is meant as a deck string.
pub(in crate::notation) fn deck_string(line: &str) -> Option<String> {
    let row = labelled(line).filter(|(label, _)| label == "deal").map_or(line, |(_, row)| row);
    let digits = row.trim_matches(['"', '\'']).replace(' ', "");
    (digits.len() >= FEWEST_DIGITS && is_number(&digits)).then_some(digits)
}

/// The number of a line that reads `Game: N`.
pub(in crate::notation) fn game_number(line: &str) -> Option<&str> {
    let (label, number) = labelled(line)?;
    let digits = number.strip_prefix('-').unwrap_or(number);
    (label == "game" && is_number(digits)).then_some(number)
}

/// Whether `text` is one or more digits, and nothing else.
fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The deal that `Game: N` names. That program writes the upper half of its numbers as negative ones.
pub(in crate::notation) fn numbered_deal(number: &str, place: Location) -> Result<DealId, NotationError> {
    let unsigned = match number.parse::<i32>() {
        Ok(-1) => return Err(place.error("game -1 tells Klondike-Solver to pick any deal, so it names none")),
        Ok(signed) => signed.cast_unsigned().to_string(),
        Err(_) => number.to_owned(),
    };
    format!("klondike-solver:{unsigned}").parse().map_err(|error| place.error(error))
}

/// Reads a deck string, which lists the cards in the order in which they are dealt.
pub(in crate::notation) fn read(game: &Game, digits: &str, place: Location) -> Result<Draft, NotationError> {
    let deck = game.deck();
    if !is_klondike(game) || !deck.is_standard() {
        let name = game.name();
        return Err(
            place.error(format!("a deck string is a Klondike deal of the standard deck, not this {name}"))
        );
    }
    let mut entries = read_cards(deck, digits, place)?.into_iter();
    let mut piles = vec![Vec::new(); game.piles()];
    // Every card is dealt face down; the top ones turn up when the position is made.
    for pile in Layout::rows(game.rules(), deck.size()) {
        piles[pile].extend(entries.next());
    }
    Ok(Draft { piles, stock: DraftStock::Cards(entries.collect()), ..Draft::default() })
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
