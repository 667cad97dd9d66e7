//! Cards and moves in words, to be read or to be heard.

use patience::internal::{Place, Table, move_in_words, with_card_names};
use patience::text::capitalised;
use patience::{Card, Deck, View};

/// A card as it is said: `7 of hearts`, `queen of spades`.
pub fn name(deck: &Deck, card: Card) -> String {
    let code = deck.rank_code(card.rank());
    let rank =
        if code.bytes().all(|sign| sign.is_ascii_digit()) { code } else { deck.rank_name(card.rank()) };
    format!("{rank} of {}", deck.suit_name(card.suit())).to_lowercase()
}

/// A card as it is printed: `7♥`. The last sign asks for text, and not for an emoji.
fn label(deck: &Deck, card: Card) -> String {
    let suit = deck.suit_symbol(card.suit()).unwrap_or(deck.suit_code(card.suit()));
    format!("{}{suit}\u{FE0E}", deck.rank_code(card.rank()))
}

/// A message as it is shown, and as it is said. A card that lies face down or in the stock is not named.
pub fn message(view: Option<View<'_>>, words: &str) -> [String; 2] {
    let Some(view) = view else { return [capitalised(words), capitalised(words)] };
    let (deck, homes) = (view.game().deck(), (0..view.foundations().len()).map(Place::Foundation));
    let places = (0..view.pile_count()).map(Place::Pile).chain(homes).chain([Place::Waste]);
    let face_up: Vec<Card> = places.flat_map(|place| place.cards(&view)).collect();
    let [shown, said] = [label, name].map(|write| {
        let written = |card| if face_up.contains(&card) { write(deck, card) } else { "another card".into() };
        capitalised(&with_card_names(words, deck, written))
    });
    [shown, said.replace('→', " to ")]
}

/// What the last move did, and the cards that it showed.
pub fn last_move(table: &Table) -> Option<String> {
    let made = table.moves().len().checked_sub(1)?;
    let (before, view) = (table.position_after(made), table.view());
    let (mv, earlier) = (table.moves().nth(made)?, before.view());
    let is_new = |pile: usize| {
        let is_dealt = view.stock_len() < earlier.stock_len() && view.waste().is_empty();
        is_dealt || view.face_down_len(pile) < earlier.face_down_len(pile)
    };
    let said = |place: String, top: Option<&Card>| {
        Some(format!(" {place} shows the {}.", name(view.game().deck(), *top?)))
    };
    let piles = (0..view.pile_count()).filter(|&pile| is_new(pile));
    let piles = piles.filter_map(|pile| said(format!("Pile {pile}"), view.face_up(pile).front()));
    let waste = view.waste().front().filter(|_| view.waste().len() != earlier.waste().len());
    let shown: String = piles.chain(said("The waste".into(), waste.and_then(Option::as_ref))).collect();
    let [_, deed] = message(Some(view), &move_in_words(before, mv));
    Some(format!("{deed}.{shown}"))
}
