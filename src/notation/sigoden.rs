//! The text of sigoden's Klondike solver.

use super::NotationError;
use super::bottom_first;
use super::draft::{Draft, Entry, Stock};
use super::error::Place;
use super::lines::{Line, labelled, set_once};
use crate::cards::{Card, Deck};
use crate::list::List;
use crate::rules::{Family, Game, Position};
use crate::text::quoted;

/// The most characters in a card's name.
const LONGEST_CARD: usize = 4;

/// The number in a label such as `tableau3`.
fn numbered(label: &str, word: &str) -> Option<usize> {
    label.strip_prefix(word)?.parse().ok()
}

/// Whether this label is the format's own.
pub(super) fn is_label(label: &str) -> bool {
    numbered(label, "tableau").or(numbered(label, "foundation")).is_some() || label == "drawcount"
}

/// Reads a position. Lines with other labels are skipped, as that program skips them; any cards on
/// them are then found missing.
pub(super) fn read(game: &Game, lines: &[Line<'_>]) -> Result<Draft, NotationError> {
    let deck = game.deck();
    let mut piles = vec![None; Family::Klondike.piles()];
    let (mut stock, mut waste, mut draft) = (None, None, Draft::default());
    // The lines may come in any order.
    for (place, (label, row)) in
        lines.iter().filter_map(|&(number, line)| Some((Place::Line(number), labelled(line)?)))
    {
        let cards = || packed_cards(deck, &row.replace('|', ""), false, place);
        if let Some(number) = numbered(&label, "tableau") {
            let slot = number.checked_sub(1).and_then(|pile| piles.get_mut(pile));
            let slot =
                slot.ok_or_else(|| place.error(format!("there is no Tableau{number}: they are 1 to 7")))?;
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
        stock: Stock::Cards(stock.into_iter().flatten().rev().collect()),
        waste: waste.unwrap_or_default(),
        draw: draft.draw.or(Some(1)),
        ..draft
    })
}

/// Reads a pile: the face-down cards, a bar, and the face-up ones.
fn pile_cards(deck: &Deck, row: &str, place: Place) -> Result<Vec<Entry>, NotationError> {
    let (down, up) = row.split_once('|').unwrap_or((row, ""));
    Ok([packed_cards(deck, down, true, place)?, packed_cards(deck, up, false, place)?].concat())
}

/// Reads cards that need have nothing between them.
fn packed_cards(deck: &Deck, row: &str, face_down: bool, place: Place) -> Result<Vec<Entry>, NotationError> {
    let (mut entries, mut word) = (Vec::new(), String::new());
    // Characters are gathered until they name a card.
    for sign in row.chars().filter(|sign| !" ,".contains(*sign)) {
        word.push(sign);
        if deck.parse(&word).is_some() || word.chars().count() == LONGEST_CARD {
            entries.push(Entry::read(deck, &std::mem::take(&mut word), face_down, place)?);
        }
    }
    if word.is_empty() {
        Ok(entries)
    } else {
        Err(place.error(format!("{} is not a card of this deck", quoted(&word))))
    }
}

/// Writes a Klondike position, or says what the format lacks.
pub(super) fn write(position: &Position) -> Result<String, &'static str> {
    let draw = position.game().draw().filter(|draw| [1, 3].contains(draw));
    let draw = draw.ok_or("it is for Klondike with a draw of 1 or 3")?;
    let mut rows = vec![
        ("Stock".to_owned(), from_end(position.stock())),
        ("Waste".to_owned(), from_end(position.waste())),
    ];
    let tops =
        position.foundations().iter().map(|home| home.cards().front().copied().map(name).unwrap_or_default());
    rows.extend((1..).zip(tops).map(|(number, top)| (format!("Foundation{number}"), top)));
    let piles = (1..).zip(position.piles()).filter(|(_, pile)| !pile.is_empty());
    rows.extend(piles.map(|(number, pile)| {
        (format!("Tableau{number}"), format!("{}|{}", from_end(pile.face_down()), from_end(pile.face_up())))
    }));
    rows.push(("DrawCount".to_owned(), draw.to_string()));
    Ok(rows
        .iter()
        .filter(|(_, row)| !row.is_empty())
        .map(|(label, row)| format!("{label}: {row}\n"))
        .collect())
}

/// A list's cards, from its end to its head.
fn from_end<C: Copy + Into<Option<Card>>>(cards: &List<C>) -> String {
    bottom_first(cards).flatten().map(name).collect()
}

/// A standard card as one character for its rank and one for its suit.
fn name(card: Card) -> String {
    let deck = Deck::standard();
    deck.short_rank_code(card.rank()).chars().chain(deck.suit_symbol(card.suit())).collect()
}
