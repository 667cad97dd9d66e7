//! Our JSON form of a position.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::NotationError;
use super::draft::{Draft, DraftStock, Entry};
use super::error::Location;
use crate::cards::{Card, Deck, Pile};
use crate::list::List;
use crate::rules::{Game, Position};
use crate::text::printable;

/// A position as it is read. Piles, the waste and the foundations run bottom card first.
#[derive(Deserialize)]
pub(super) struct JsonInput {
    /// The game that it was written for. It decides nothing, but another draw gets a warning.
    game: Option<String>,
    /// The name of its deal, which need not be a string.
    deal: Option<Value>,
    /// The piles from the left. A lower-case suit means face down.
    tableau: Vec<Vec<String>>,
    /// The stock, first drawn first.
    stock: Vec<String>,
    /// The waste, whose last card is its top one.
    waste: Option<Vec<String>>,
    /// The foundations, in any order.
    foundations: Option<Vec<Vec<String>>>,
    /// The pass, from 1.
    pass: Option<u32>,
}

impl JsonInput {
    /// Reads the names of the cards as cards of `deck`.
    pub(super) fn into_draft(self, deck: &Deck) -> Result<Draft, NotationError> {
        let under = |key, words: &[String]| entries(deck, words, Location::Key(key));
        let foundations = self.foundations.iter().flatten().map(|words| under("foundations", words));
        Ok(Draft {
            piles: piles(deck, &self.tableau)?,
            foundations: foundations.collect::<Result<_, _>>()?,
            stock: DraftStock::Cards(under("stock", &self.stock)?),
            waste: under("waste", &self.waste.unwrap_or_default())?,
            pass: self.pass.map(|pass| (pass, Location::Key("pass"))),
            deal: self.deal.as_ref().map(deal_name),
            draw: self.game.and_then(|name| name.parse::<Game>().ok()?.draw()),
            ..Draft::default()
        })
    }
}

/// The name of a deal, safe to print. Other programs give a number in place of a string.
fn deal_name(deal: &Value) -> String {
    match deal {
        Value::String(name) => printable(name),
        other => printable(&other.to_string()),
    }
}

/// Reads the piles' cards. An error names its pile.
pub(super) fn piles(deck: &Deck, piles: &[Vec<String>]) -> Result<Vec<Vec<Entry>>, NotationError> {
    piles.iter().enumerate().map(|(pile, words)| entries(deck, words, Location::Pile(pile))).collect()
}

/// Reads a list of cards, in which a lower-case suit means face down.
pub(super) fn entries(deck: &Deck, words: &[String], place: Location) -> Result<Vec<Entry>, NotationError> {
    let read = |word: &str| {
        let suit = if word.contains('_') { word.chars().next() } else { word.chars().last() };
        Entry::read(deck, word, suit.is_some_and(|suit| suit.is_ascii_lowercase()), place)
    };
    words.iter().map(|word| read(word.trim())).collect()
}

/// A position as it is written.
#[derive(Serialize)]
struct JsonOutput<'a> {
    /// The game's name, without its options.
    game: &'a str,
    /// The deal's number or name, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<&'a str>,
    /// The piles, bottom card first.
    tableau: Vec<Vec<String>>,
    /// The stock, first drawn first.
    stock: Vec<String>,
    /// The waste, bottom card first.
    waste: Vec<String>,
    /// The foundations, bottom card first.
    foundations: Vec<Vec<String>>,
    /// The pass, from 1, in a game that has a waste.
    #[serde(skip_serializing_if = "Option::is_none")]
    pass: Option<u32>,
}

/// The position on one line, under the name of its `deal`.
pub(super) fn write(position: &Position, deal: Option<&str>) -> String {
    let game = position.game();
    let deck = game.deck();
    let output = JsonOutput {
        game: game.name(),
        deal,
        tableau: position.piles().iter().map(|pile| pile_names(deck, pile)).collect(),
        stock: position.stock().iter().map(|&card| name(deck, card)).collect(),
        waste: names(deck, position.waste()),
        foundations: position
            .foundations()
            .iter()
            .map(|foundation| names(deck, foundation.cards()))
            .collect(),
        pass: game.has_waste().then_some(position.pass()),
    };
    serde_json::to_string(&output).expect("strings and numbers are valid JSON") + "\n"
}

/// The names of a pile's cards, bottom card first, the face-down ones with a lower-case suit.
pub(super) fn pile_names(deck: &Deck, pile: &Pile) -> Vec<String> {
    let mut names = self::names(deck, pile.face_down());
    // The suit's code is the last character, and is ASCII.
    for name in &mut names {
        let suit = name.len() - 1;
        name[suit..].make_ascii_lowercase();
    }
    names.extend(self::names(deck, pile.face_up()));
    names
}

/// The names of a list's cards, bottom card first.
pub(super) fn names<C: Copy + Into<Option<Card>>>(deck: &Deck, cards: &List<C>) -> Vec<String> {
    cards.iter_reversed().map(|&card| name(deck, card.into())).collect()
}

/// A card's name, or `??` for one that is not known.
fn name(deck: &Deck, card: Option<Card>) -> String {
    card.map_or_else(|| "??".into(), |card| card.display(deck).to_string())
}
