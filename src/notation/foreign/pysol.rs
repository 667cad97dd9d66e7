//! Writing the PySol board.

use super::opening::require_opening;
use crate::cards::{Card, Deck, Pile};
use crate::rules::{Family, Position};

/// Writes a board, or says what the format lacks.
pub(in crate::notation) fn write(position: &Position) -> Result<String, &'static str> {
    let line_end = match position.game().family() {
        // Klondike-Solver reads only a board as long as CRLF line ends make it.
        Family::Klondike => {
            require_opening(position)?;
            "\r\n"
        }
        Family::Spider => "\n",
    };
    if position.cards_home() > 0 || position.piles().iter().any(Pile::is_empty) {
        return Err("it has no foundations and no empty piles");
    }
    let deck = position.game().deck();
    let mut talon = vec!["Talon:".to_owned()];
    talon.extend(position.stock().iter().flatten().map(|&card| name(deck, card)));
    let mut lines = vec![talon.join(" ")];
    lines.extend(position.piles().iter().map(|pile| pile_line(deck, pile)));
    Ok(lines.join(line_end) + line_end)
}

/// A pile's cards, bottom card first, with the face-down ones in angle brackets.
fn pile_line(deck: &Deck, pile: &Pile) -> String {
    let face_down = pile.face_down().iter_reversed().flatten().map(|&card| format!("<{}>", name(deck, card)));
    let face_up = pile.face_up().iter_reversed().map(|&card| name(deck, card));
    face_down.chain(face_up).collect::<Vec<_>>().join(" ")
}

/// A card as two characters. Klondike-Solver reads only `T` for a ten.
fn name(deck: &Deck, card: Card) -> String {
    format!("{}{}", deck.short_rank_code(card.rank()), deck.suit_code(card.suit()))
}
