//! The JSON of the solver Solvitaire, and lonelybot's dialect of it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::draft::{Draft, Entry, Stock};
use super::error::Place;
use super::{NotationError, json};
use crate::cards::{Card, Deck};
use crate::rules::{Family, Game, Position};

/// An element of the foundations' list.
#[derive(Deserialize)]
#[serde(untagged, expecting = "foundations hold cards, or lists of cards")]
enum Home {
    /// A card, as Solvitaire has it.
    Card(String),
    /// One suit's cards, as lonelybot has it.
    Suit(Vec<String>),
}

/// A position as it is read.
#[derive(Deserialize)]
pub(super) struct Input {
    /// The piles, bottom card first.
    #[serde(rename = "tableau piles")]
    piles: Vec<Vec<String>>,
    /// The stock, drawn from the end.
    #[serde(default)]
    stock: Vec<String>,
    /// The waste, bottom card first.
    #[serde(default)]
    waste: Vec<String>,
    /// The cards on the foundations.
    #[serde(default, alias = "foundation")]
    foundations: Vec<Home>,
    /// A place that only other games have.
    #[serde(alias = "reserve", alias = "hole", alias = "sequences", alias = "accordion")]
    cells: Option<IgnoredAny>,
}

impl Input {
    /// Reads the cards.
    pub(super) fn into_draft(self, game: &Game) -> Result<Draft, NotationError> {
        if self.cells.is_some() {
            let keys = "cells, a reserve, a hole, sequences or an accordion";
            return Err(NotationError(format!("this Solvitaire file is for another game: it has {keys}")));
        }
        let deck = game.deck();
        let respelled =
            |words: Vec<String>| words.into_iter().map(|word| with_rank_code(deck, word)).collect::<Vec<_>>();
        let under = |key, words| json::entries(deck, &respelled(words), Place::Key(key));
        let home = self.foundations.into_iter().flat_map(|home| match home {
            Home::Card(card) => vec![card],
            Home::Suit(cards) => cards,
        });
        Ok(Draft {
            piles: json::piles(deck, &self.piles.into_iter().map(respelled).collect::<Vec<_>>())?,
            foundations: sorted_into_foundations(game, under("foundations", home.collect())?),
            stock: Stock::Cards(under("stock", self.stock.into_iter().rev().collect())?),
            waste: under("waste", self.waste)?,
            ..Draft::default()
        })
    }
}

/// Turns a rank that is given as its number, as in `13s`, into the deck's own spelling.
fn with_rank_code(deck: &Deck, word: String) -> String {
    let suit = word.trim().trim_start_matches(|sign: char| sign.is_ascii_digit());
    let number = word.trim().strip_suffix(suit).and_then(|digits| digits.parse::<usize>().ok());
    match number.and_then(|number| deck.ranks().nth(number.checked_sub(1)?)) {
        Some(rank) if deck.is_standard() => format!("{}{suit}", deck.rank_code(rank)),
        _ => word,
    }
}

/// Sorts cards into foundations by their own suits, never by their places in the file.
fn sorted_into_foundations(game: &Game, mut entries: Vec<Entry>) -> Vec<Vec<Entry>> {
    entries.sort_by_key(|entry| entry.card);
    if game.family() == Family::Spider {
        entries.reverse();
    }
    let of_suits = entries.chunk_by(|one, other| one.card.map(Card::suit) == other.card.map(Card::suit));
    // Of equal cards, the first goes to its suit's first foundation, the second to the second, and so on.
    let spread = |suit: &[Entry]| {
        let equals: Vec<_> = suit.chunk_by(|one, other| one.card == other.card).collect();
        let nth = |copy| equals.iter().filter_map(|same| same.get(copy).copied()).collect::<Vec<_>>();
        (0..).map(nth).take_while(|foundation| !foundation.is_empty()).collect::<Vec<_>>()
    };
    of_suits.flat_map(spread).collect()
}

/// Writes a position as Solvitaire reads it, or says what the format lacks.
pub(super) fn write(position: &Position) -> Result<String, &'static str> {
    let deck = position.game().deck();
    let started: Vec<_> = position.foundations().iter().filter(|home| !home.cards().is_empty()).collect();
    if started.windows(2).any(|pair| pair[0].suit() == pair[1].suit()) {
        return Err("Solvitaire would stack both finished copies of a suit on one foundation");
    }
    let piles: Vec<_> =
        position.piles().iter().map(|pile| json!(json::pile_names(deck, pile)).to_string()).collect();
    let mut keys = vec![format!("\"tableau piles\": [\n{}\n]", piles.join(",\n"))];
    keys.push(format!("\"stock\": {}", json!(json::names(deck, position.stock()))));
    if position.game().family() == Family::Klondike {
        keys.push(format!("\"waste\": {}", json!(json::names(deck, position.waste()))));
    }
    let home = started.iter().flat_map(|home| deck.cards_of(home.suit()).take(home.cards().len()));
    let home: Vec<_> = home.map(|card| card.display(deck).to_string()).collect();
    if !home.is_empty() {
        keys.push(format!("\"foundations\": {}", json!(home)));
    }
    Ok(format!("{{{}}}\n", keys.join(",\n")))
}
