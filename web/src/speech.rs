//! The library's sentences, rewritten for the screen and for a screen reader.

use patience::session::Session;
use patience::text::capitalised;
use patience::wording::{move_in_words, with_card_names};
use patience::{Card, Deck, Game, MoveEffect, MoveKind, Place, View};
use serde::Serialize;
use ts_rs::TS;

/// One text in both its forms.
#[derive(Serialize, TS)]
pub struct Sentence {
    /// For the screen: `7♥ onto 8♠`.
    shown: String,
    /// For a screen reader: `7 of hearts onto 8 of spades`.
    spoken: String,
}

impl Sentence {
    /// Both forms of a text about the cards that a session has on show. With no game, it has no cards to rewrite.
    pub fn new(session: &Session, text: &str) -> Self {
        match session.view().map(|view| view.game().deck()) {
            Some(deck) => Self { shown: shown(deck, text), spoken: spoken(deck, text) },
            None => Self { shown: capitalised(text), spoken: capitalised(text) },
        }
    }
}

/// A text as the screen shows it.
pub fn shown(deck: &Deck, text: &str) -> String {
    capitalised(&with_card_names(text, deck, |card| shown_name(deck, card)))
}

/// A text as a screen reader says it.
pub fn spoken(deck: &Deck, text: &str) -> String {
    capitalised(&with_card_names(text, deck, |card| spoken_name(deck, card)))
}

/// An error or a warning that was written for the command line too, with each game called by its title, and without a
/// closing list of all that could have been typed.
pub fn for_player(text: &str) -> String {
    let text = text.split("; choose").next().unwrap_or(text);
    let retitled = |piece: &str| {
        let word = piece.trim_end_matches([' ', '\n', ',', ':', '.']);
        word.parse().map_or_else(|_| piece.to_owned(), |game: Game| game.title() + &piece[word.len()..])
    };
    text.split_inclusive([' ', '\n']).map(retitled).collect()
}

/// A card as it is said: `7 of hearts`, `queen of spades`.
pub fn spoken_name(deck: &Deck, card: Card) -> String {
    let code = deck.rank_code(card.rank());
    let is_number = code.bytes().all(|byte| byte.is_ascii_digit());
    let rank = if is_number { code } else { deck.rank_name(card.rank()) };
    format!("{rank} of {}", deck.suit_name(card.suit())).to_lowercase()
}

/// A card as it is printed: `7♥`. The last character asks for the suit as text, and not as an emoji.
fn shown_name(deck: &Deck, card: Card) -> String {
    let suit = deck.suit_symbol(card.suit()).unwrap_or(deck.suit_code(card.suit()));
    format!("{}{suit}\u{FE0E}", deck.rank_code(card.rank()))
}

/// What a move did and which cards it brought to the top, for a screen reader. `view` is the one after it.
pub fn announcement(view: &View<'_>, effect: &MoveEffect) -> String {
    let deck = view.game().deck();
    let mut text = spoken(deck, &move_in_words(deck, effect.details())) + ".";
    // Each place adds a sentence if it has a new top card.
    for place in (0..view.pile_count()).map(Place::Pile).chain([Place::Waste]) {
        if has_new_top(effect, place)
            && let Some(&top) = view.cards_at(place).first()
        {
            let subject =
                if let Place::Pile(pile) = place { format!("Pile {pile}") } else { "The waste".into() };
            text += &format!(" {subject} shows the {}.", spoken_name(deck, top));
        }
    }
    text
}

/// Whether a move turned a card up at a pile or the waste, or uncovered one in the waste.
fn has_new_top(effect: &MoveEffect, place: Place) -> bool {
    let details = effect.details();
    let is_uncovered = place == Place::Waste && details.source() == Place::Waste;
    let is_turned_up = effect.turned_up().iter().any(|&(at, _)| at == place);
    is_uncovered || is_turned_up || details.kind() == MoveKind::DealRow
}
