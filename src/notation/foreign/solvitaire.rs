//! The JSON of the solver Solvitaire, and lonelybot's dialect of it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use crate::cards::{Card, Deck};
use crate::notation::draft::{Draft, DraftStock, Entry};
use crate::notation::error::Location;
use crate::notation::{NotationError, json};
use crate::rules::{Family, Game, Position};
use crate::sorting::Arrange;

/// An element of the foundations' list.
#[derive(Deserialize)]
#[serde(untagged, expecting = "foundations hold cards, or lists of cards")]
enum FoundationItem {
    /// A card, as Solvitaire has it.
    Card(String),
    /// One suit's cards, as lonelybot has it.
    Suit(Vec<String>),
}

/// A position as it is read.
#[derive(Deserialize)]
pub(in crate::notation) struct Input {
    /// The piles, bottom card first.
    #[serde(rename = "tableau piles")]
    piles: Vec<Vec<String>>,
    /// The stock, drawn from the end.
    #[serde(default)]
    stock: Vec<String>,
    /// The waste, bottom card first.
    #[serde(default)]
    waste: Vec<String>,
    /// The cards on the foundations, in one list or in one for each suit.
    #[serde(default, alias = "foundation")]
    foundations: Vec<FoundationItem>,
    /// Any key that only Solvitaire's other games have, so that their files can be refused.
    #[serde(alias = "reserve", alias = "hole", alias = "sequences", alias = "accordion")]
    cells: Option<IgnoredAny>,
}

impl Input {
    /// Reads the names of the cards as cards of the game's deck.
    pub(in crate::notation) fn into_draft(self, game: &Game) -> Result<Draft, NotationError> {
        if self.cells.is_some() {
            let keys = "cells, a reserve, a hole, sequences or an accordion";
            return Err(NotationError(format!("this Solvitaire file is for another game: it has {keys}")));
        }
        let deck = game.deck();
        let respelled =
            |words: Vec<String>| words.into_iter().map(|word| with_rank_code(deck, word)).collect::<Vec<_>>();
        let under = |key, words| json::entries(deck, &respelled(words), Location::Key(key));
        let on_foundations = self.foundations.into_iter().flat_map(|item| match item {
            FoundationItem::Card(card) => vec![card],
            FoundationItem::Suit(cards) => cards,
        });
        Ok(Draft {
            piles: json::piles(deck, &self.piles.into_iter().map(respelled).collect::<Vec<_>>())?,
            foundations: sorted_into_foundations(game, under("foundations", on_foundations.collect())?),
            stock: DraftStock::Cards(under("stock", self.stock.into_iter().rev().collect())?),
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
    entries.arrange_by_key(|entry| entry.card);
    match game.family() {
        Family::Klondike => {}
        Family::Spider => entries.reverse(),
    }
    let suits = entries.chunk_by(|one, other| one.card.map(Card::suit) == other.card.map(Card::suit));
    suits.flat_map(foundations_of_suit).collect()
}

/// Spreads the sorted cards of one suit over as many foundations as there are copies of a card.
fn foundations_of_suit(entries: &[Entry]) -> Vec<Vec<Entry>> {
    let mut foundations: Vec<Vec<Entry>> = Vec::new();
    // Equal cards lie side by side.
    for copies in entries.chunk_by(|one, other| one.card == other.card) {
        foundations.resize(foundations.len().max(copies.len()), Vec::new());
        // The first copy goes to the first foundation, the second to the second, and so on.
        for (foundation, &copy) in foundations.iter_mut().zip(copies) {
            foundation.push(copy);
        }
    }
    foundations
}

/// Writes a position as Solvitaire reads it, or says what the format lacks.
pub(in crate::notation) fn write(position: &Position) -> Result<String, &'static str> {
    let deck = position.game().deck();
    let started: Vec<_> =
        position.foundations().iter().filter(|foundation| !foundation.cards().is_empty()).collect();
    if started.windows(2).any(|pair| pair[0].suit() == pair[1].suit()) {
        return Err("Solvitaire would stack both finished copies of a suit on one foundation");
    }
    let piles: Vec<_> =
        position.piles().iter().map(|pile| json!(json::pile_names(deck, pile)).to_string()).collect();
    let mut keys = vec![format!("\"tableau piles\": [\n{}\n]", piles.join(",\n"))];
    keys.push(format!("\"stock\": {}", json!(json::names(deck, position.stock()))));
    if position.game().has_waste() {
        keys.push(format!("\"waste\": {}", json!(json::names(deck, position.waste()))));
    }
    // Solvitaire lists each suit from its lowest card, in Spider too.
    let lowest_first =
        started.iter().flat_map(|foundation| deck.cards_of(foundation.suit()).take(foundation.cards().len()));
    let home: Vec<_> = lowest_first.map(|card| card.display(deck).to_string()).collect();
    if !home.is_empty() {
        keys.push(format!("\"foundations\": {}", json!(home)));
    }
    Ok(format!("{{{}}}\n", keys.join(",\n")))
}
