//! Writing the line-by-line board.

use std::fmt::{self, Display, Formatter};

use super::bottom_first;
use crate::cards::{Card, Deck};
use crate::rules::{Family, Foundation, Position, View};

/// The board as a player sees it.
pub fn visible_board(view: View<'_>) -> impl Display {
    fmt::from_fn(move |f| {
        let deck = view.game().deck();
        write_foundations(f, deck, view.foundations())?;
        // Each pile shows only how many cards lie face down.
        for pile in 0..view.pile_count() {
            let hidden = std::iter::repeat_n(name(deck, None), view.face_down_len(pile));
            write_line(f, pile, hidden.chain(bottom_first(view.face_up(pile)).map(|card| name(deck, card))))?;
        }
        if view.game().family() == Family::Klondike {
            writeln!(f, "stock: {}", view.stock_len())?;
            write_line(f, "waste", bottom_first(view.waste()).map(|card| name(deck, card)))?;
        }
        Ok(())
    })
}

/// The board with everything that the position knows.
pub(super) fn open_board(position: &Position) -> impl Display {
    fmt::from_fn(move |f| {
        let deck = position.game().deck();
        write_foundations(f, deck, position.foundations())?;
        // A face-down card that is known stands in brackets.
        for (number, pile) in position.piles().iter().enumerate() {
            let bracketed = |&card: &Option<Card>| {
                card.map_or_else(|| name(deck, card), |_| format!("({})", name(deck, card)))
            };
            let hidden: Vec<_> = pile.face_down().iter().map(bracketed).collect();
            write_line(
                f,
                number,
                hidden.into_iter().rev().chain(bottom_first(pile.face_up()).map(|card| name(deck, card))),
            )?;
        }
        write_line(f, "stock", position.stock().iter().map(|&card| name(deck, card)))?;
        if position.game().family() == Family::Klondike {
            write_line(f, "waste", bottom_first(position.waste()).map(|card| name(deck, card)))?;
        }
        if position.pass() > 1 { writeln!(f, "pass: {}", position.pass()) } else { Ok(()) }
    })
}

/// Writes a line for each foundation.
fn write_foundations(f: &mut Formatter<'_>, deck: &Deck, foundations: &[Foundation]) -> fmt::Result {
    foundations.iter().try_for_each(|home| {
        write_line(f, deck.suit_code(home.suit()), bottom_first(home.cards()).map(|card| name(deck, card)))
    })
}

/// Writes a label and its cards.
fn write_line(
    f: &mut Formatter<'_>,
    label: impl Display,
    mut cards: impl Iterator<Item = String>,
) -> fmt::Result {
    write!(f, "{label}:")?;
    cards.try_for_each(|card| write!(f, " {card}"))?;
    writeln!(f)
}

/// A card's name on the board, or `X` for one that is not known.
fn name(deck: &Deck, card: Option<Card>) -> String {
    card.map_or_else(|| "X".into(), |card| card.on_board(deck).to_string())
}
