//! Writing the line-by-line board.

use std::fmt::{self, Display, Formatter};
use std::iter::repeat_n;

use crate::cards::{Card, Deck};
use crate::list::List;
use crate::rules::{Foundation, Position, View};

/// How the board writes a card that is hidden or not known.
const UNKNOWN: &str = "X";

/// The line-by-line board as a player sees it: `X` for each face-down card, and the stock as a count.
///
/// ```
/// use patience::{DealId, Game, notation};
///
/// let game: Game = "klondike-3".parse()?;
/// let position = "solvitaire:1".parse::<DealId>()?.deal(&game)?;
/// assert!(notation::visible_board(position.view()).to_string().contains("\n1: X S_A\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn visible_board(view: View<'_>) -> impl Display {
    fmt::from_fn(move |f| {
        let deck = view.game().deck();
        write_foundations(f, deck, view.foundations())?;
        // Each pile shows only how many cards lie face down.
        for pile in 0..view.pile_count() {
            let face_down = repeat_n(UNKNOWN.to_owned(), view.face_down_len(pile));
            write_line(f, pile, face_down.chain(names_from_bottom(deck, view.face_up(pile))))?;
        }
        if view.game().has_waste() {
            writeln!(f, "stock: {}", view.stock_len())?;
            write_line(f, "waste", names_from_bottom(deck, view.waste()))?;
        }
        Ok(())
    })
}

/// The board with every card that the position knows.
pub(super) fn full_board(position: &Position) -> impl Display {
    fmt::from_fn(move |f| {
        let deck = position.game().deck();
        write_foundations(f, deck, position.foundations())?;
        // Each pile has a line, bottom card first.
        for (number, pile) in position.piles().iter().enumerate() {
            let face_down = pile.face_down().iter_reversed().map(|&card| face_down_name(deck, card));
            write_line(f, number, face_down.chain(names_from_bottom(deck, pile.face_up())))?;
        }
        write_line(f, "stock", position.stock().iter().map(|&card| name(deck, card)))?;
        if position.game().has_waste() {
            write_line(f, "waste", names_from_bottom(deck, position.waste()))?;
        }
        if position.pass() > 1 {
            writeln!(f, "pass: {}", position.pass())?;
        }
        Ok(())
    })
}

/// Writes a line for each foundation.
fn write_foundations(f: &mut Formatter<'_>, deck: &Deck, foundations: &[Foundation]) -> fmt::Result {
    // A foundation's label is the code of its suit.
    for foundation in foundations {
        write_line(f, deck.suit_code(foundation.suit()), names_from_bottom(deck, foundation.cards()))?;
    }
    Ok(())
}

/// Writes one line, such as `3: X H_7`.
fn write_line(
    f: &mut Formatter<'_>,
    label: impl Display,
    cards: impl Iterator<Item = String>,
) -> fmt::Result {
    write!(f, "{label}:")?;
    // The space comes first, so that an empty line has none at its end.
    for card in cards {
        write!(f, " {card}")?;
    }
    writeln!(f)
}

/// The names of a list's cards, bottom card first.
fn names_from_bottom<C: Copy + Into<Option<Card>>>(
    deck: &Deck,
    cards: &List<C>,
) -> impl Iterator<Item = String> {
    cards.iter_reversed().map(|&card| name(deck, card.into()))
}

/// A card's name on the board, such as `H_7`.
fn name(deck: &Deck, card: Option<Card>) -> String {
    match card {
        Some(card) => card.on_board(deck).to_string(),
        None => UNKNOWN.to_owned(),
    }
}

/// A face-down card's name, which stands in brackets if the card is known.
fn face_down_name(deck: &Deck, card: Option<Card>) -> String {
    match card {
        Some(card) => format!("({})", card.on_board(deck)),
        None => UNKNOWN.to_owned(),
    }
}
