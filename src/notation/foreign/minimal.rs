//! The diagram that MinimalKlondike prints, in which letters stand over the waste, the foundations and the piles.

use crate::cards::Deck;
use crate::notation::NotationError;
use crate::notation::draft::{Draft, DraftStock, Entry};
use crate::notation::error::Location;
use crate::notation::lines::Line;
use crate::rules::Game;

/// The letters over the waste and the foundations.
const TOP_LETTERS: &str = "ABCDE";

/// The letters over the piles.
const PILE_LETTERS: &str = "FGHIJKL";

/// The characters of a card. A `+` before them says that it lies face up.
const CARD_WIDTH: usize = 2;

/// Whether a line is the first of a diagram.
pub(in crate::notation) fn is_first_line(line: &str) -> bool {
    has_letters(line, TOP_LETTERS)
}

/// Whether a line is these letters, with spaces between them.
fn has_letters(line: &str, letters: &str) -> bool {
    line.split_whitespace().map(|word| word.parse().ok()).eq(letters.chars().map(Some))
}

/// The lines of a diagram that have cards or letters, which are those before its moves.
fn drawn<'l, 'a>(lines: &'l [Line<'a>]) -> &'l [Line<'a>] {
    &lines[..lines.iter().take_while(|(_, line)| !line.trim_start().starts_with("Moves:")).count()]
}

/// Whether a diagram has just the cards of a new deal, which it lists in dealing order.
pub(in crate::notation) fn shows_deal(game: &Game, lines: &[Line<'_>], dealt: &[Entry]) -> bool {
    let words = drawn(lines).iter().flat_map(|(_, line)| line.split([' ', '\t', '+']));
    words.filter_map(|word| game.deck().parse(word)).map(Some).eq(dealt.iter().map(|entry| entry.card))
}

/// Reads a diagram, from its first line on.
pub(in crate::notation) fn read(game: &Game, lines: &[Line<'_>]) -> Result<Draft, NotationError> {
    let deck = game.deck();
    let lines = drawn(lines);
    let Some(piles_at) = lines.iter().position(|(_, line)| has_letters(line, PILE_LETTERS)) else {
        return Err(Location::Line(lines[0].0).error("this diagram has no line of letters over its piles"));
    };
    let (top, lower) = lines.split_at(piles_at);
    // A blank line parts the piles from the stock.
    let rows = 1 + lower.windows(2).take_while(|pair| pair[1].0 == pair[0].0 + 1).count();
    let mut tops = under_letters(deck, top)?.into_iter();
    let mut waste = tops.next().unwrap_or_default();
    let mut stock = Vec::new();
    // The rest of the waste follows the stock, top card first, and is marked as face up.
    for &line in &lower[rows..] {
        let cards = cards(deck, line)?.into_iter().map(|(_, entry)| entry);
        if line.1.contains('+') { waste.extend(cards) } else { stock.extend(cards) }
    }
    waste.reverse();
    Ok(Draft {
        piles: under_letters(deck, &lower[..rows])?,
        foundations: tops.flatten().map(|top| top.with_cards_under(game)).collect(),
        stock: DraftStock::Cards(stock),
        waste,
        ..Draft::default()
    })
}

/// The cards under each letter of the first of `lines`.
fn under_letters(deck: &Deck, lines: &[Line<'_>]) -> Result<Vec<Vec<Entry>>, NotationError> {
    let letters = lines[0].1.char_indices().filter(|(_, sign)| sign.is_alphabetic());
    let columns: Vec<usize> = letters.map(|(at, _)| at).collect();
    let mut places = vec![Vec::new(); columns.len()];
    // A card's suit stands under the letter.
    for &line in &lines[1..] {
        // A card that does not has been shifted.
        for (suit_at, entry) in cards(deck, line)? {
            let column = columns.iter().position(|&column| column == suit_at);
            places[column.ok_or_else(|| entry.place.error("a card is not under any letter"))?].push(entry);
        }
    }
    Ok(places)
}

/// The cards of a line, each with the place of its last character.
fn cards(deck: &Deck, (number, line): Line<'_>) -> Result<Vec<(usize, Entry)>, NotationError> {
    let mut cards = Vec::new();
    let mut start = 0;
    // One character stands before each word.
    for word in line.split([' ', '+']) {
        if !word.is_empty() {
            let face_down = !line[..start].ends_with('+');
            cards.push((start + CARD_WIDTH - 1, Entry::read(deck, word, face_down, Location::Line(number))?));
        }
        start += word.len() + 1;
    }
    Ok(cards)
}
