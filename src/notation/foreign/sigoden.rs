//! The text of sigoden's Klondike solver.

use crate::cards::{Card, Deck};
use crate::list::List;
use crate::notation::NotationError;
use crate::notation::draft::{Draft, DraftStock, Entry};
use crate::notation::error::Location;
use crate::notation::lines::{Line, labelled, set_once};
use crate::rules::{Family, Game, Position};
use crate::text::quoted;

/// The most characters in a card's name.
const LONGEST_CARD: usize = 4;

/// The number in a label such as `tableau3`.
fn numbered(label: &str, word: &str) -> Option<usize> {
    label.strip_prefix(word)?.parse().ok()
}

/// Whether a line with this label shows that a board is in this format.
pub(in crate::notation) fn is_label(label: &str) -> bool {
    numbered(label, "tableau").or(numbered(label, "foundation")).is_some() || label == "drawcount"
}

/// Reads a position. Lines with other labels are skipped, as that program skips them; any cards on
/// them are then found missing.
pub(in crate::notation) fn read(game: &Game, lines: &[Line<'_>]) -> Result<Draft, NotationError> {
    let deck = game.deck();
    let mut piles = vec![None; Family::Klondike.piles()];
    let mut stock = None;
    let mut waste = None;
    let mut draft = Draft::default();
    // The lines may come in any order.
    for &(line_number, line) in lines {
        let Some((label, row)) = labelled(line) else { continue };
        let place = Location::Line(line_number);
        let cards = || packed_cards(deck, &row.replace('|', ""), false, place);
        if let Some(number) = numbered(&label, "tableau") {
            let Some(slot) = number.checked_sub(1).and_then(|pile| piles.get_mut(pile)) else {
                return Err(place.error(format!("there is no Tableau{number}: they are 1 to 7")));
            };
            set_once(slot, pile_cards(deck, row, place)?, &format!("Tableau{number}"), place)?;
        } else if numbered(&label, "foundation").is_some() {
            draft.foundations.extend(cards()?.last().map(|top| top.with_cards_under(game)));
        } else if label == "stock" {
            set_once(&mut stock, cards()?, "the stock", place)?;
        } else if label == "waste" {
            set_once(&mut waste, cards()?, "the waste", place)?;
        } else if label == "drawcount" {
            let draw =
                row.parse().map_err(|_| place.error(format!("{} is not a draw count", quoted(row))))?;
            set_once(&mut draft.draw, draw, "the draw count", place)?;
        }
    }
    Ok(Draft {
        piles: piles.into_iter().map(Option::unwrap_or_default).collect(),
        stock: DraftStock::Cards(stock.into_iter().flatten().rev().collect()),
        waste: waste.unwrap_or_default(),
        draw: draft.draw.or(Some(1)),
        ..draft
    })
}

/// Reads a pile: the face-down cards, a bar, and the face-up ones.
fn pile_cards(deck: &Deck, row: &str, place: Location) -> Result<Vec<Entry>, NotationError> {
    let (down, up) = row.split_once('|').unwrap_or((row, ""));
    Ok([packed_cards(deck, down, true, place)?, packed_cards(deck, up, false, place)?].concat())
}

/// Reads cards that may be written with nothing between them, as in `K♠Q♥`.
fn packed_cards(
    deck: &Deck,
    row: &str,
    face_down: bool,
    place: Location,
) -> Result<Vec<Entry>, NotationError> {
    let mut entries = Vec::new();
    let mut word = String::new();
    // Characters are gathered until they name a card.
    for sign in row.chars().filter(|sign| !" ,".contains(*sign)) {
        word.push(sign);
        if deck.parse(&word).is_some() || word.chars().count() == LONGEST_CARD {
            entries.push(Entry::read(deck, &word, face_down, place)?);
            word.clear();
        }
    }
    if word.is_empty() {
        Ok(entries)
    } else {
        Err(place.error(format!("{} is not a card of this deck", quoted(&word))))
    }
}

/// Writes a Klondike position, or says what the format lacks.
pub(in crate::notation) fn write(position: &Position) -> Result<String, &'static str> {
    let draw = position.game().draw().filter(|draw| [1, 3].contains(draw));
    let draw = draw.ok_or("it is for Klondike with a draw of 1 or 3")?;
    let mut lines = Vec::new();
    // The format leaves out the line of whatever is empty.
    for (label, cards) in [("Stock", position.stock()), ("Waste", position.waste())] {
        if !cards.is_empty() {
            lines.push(format!("{label}: {}", packed_names(cards)));
        }
    }
    // A foundation is given by its top card.
    for (number, foundation) in (1..).zip(position.foundations()) {
        if let Some(&top) = foundation.cards().front() {
            lines.push(format!("Foundation{number}: {}", name(top)));
        }
    }
    // A bar parts a pile's face-down cards from its face-up ones.
    for (number, pile) in (1..).zip(position.piles()) {
        if !pile.is_empty() {
            let face_down = packed_names(pile.face_down());
            lines.push(format!("Tableau{number}: {face_down}|{}", packed_names(pile.face_up())));
        }
    }
    lines.push(format!("DrawCount: {draw}"));
    Ok(lines.join("\n") + "\n")
}

/// A list's cards with nothing between them, bottom card first.
fn packed_names<C: Copy + Into<Option<Card>>>(cards: &List<C>) -> String {
    cards.iter_reversed().filter_map(|&card| card.into()).map(name).collect()
}

/// A standard card as one character for its rank and one for its suit.
fn name(card: Card) -> String {
    let deck = Deck::standard();
    deck.short_rank_code(card.rank()).chars().chain(deck.suit_symbol(card.suit())).collect()
}
