//! Making a position from cards, with no text in between.

use std::collections::BTreeMap;

use super::NotationError;
use super::check::to_position;
use super::draft::{Draft, DraftStock, Entry, no_such_pile};
use super::error::Location;
use crate::cards::{Card, Deck};
use crate::rules::{Game, Position};

/// Makes a [`Position`] from your own cards.
///
/// Cards are given as a board is written: bottom card first, and the stock first drawn first. `None` is
/// a card that you do not know. A pile, a foundation or a waste that is not given is empty, and a stock
/// that is not given is all the remaining cards, unknown.
///
/// Nothing is checked until [`build`](Self::build), which checks as much as reading a file does.
///
/// ```
/// use patience::Game;
/// use patience::notation::PositionBuilder;
///
/// let game: Game = "klondike-1".parse()?;
/// let card = |name| game.deck().parse(name).unwrap();
/// let position = PositionBuilder::new(&game)
///     .pile(0, [], [card("KS"), card("QH")])
///     .pile(1, [None, Some(card("4D"))], [card("9C")])
///     .foundation(card("2H"))
///     .waste([None, Some(card("8S"))])
///     .pass(2)
///     .build()?;
/// assert_eq!(position.piles()[0].top(), Some(card("QH")));
/// assert_eq!(position.cards_home(), 2);
/// assert_eq!(position.stock().len(), 43);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PositionBuilder {
    /// The rules and the deck that the cards must fit.
    game: Game,
    /// The piles that were given, by number.
    piles: BTreeMap<usize, Vec<Entry>>,
    /// The top card of each foundation that has any.
    foundation_tops: Vec<Entry>,
    /// The stock, if it was given.
    stock: Option<Vec<Entry>>,
    /// The waste, whose last card is its top one.
    waste: Vec<Entry>,
    /// The pass through the stock, from 1.
    pass: u32,
}

impl PositionBuilder {
    /// Starts a position of `game` in which no card is placed yet.
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            piles: BTreeMap::new(),
            foundation_tops: Vec::new(),
            stock: None,
            waste: Vec::new(),
            pass: 1,
        }
    }

    /// Sets the pile with this number, counted from 0. Both lists run bottom card first. If no card is
    /// face up, the top one turns up.
    pub fn pile(
        mut self,
        number: usize,
        face_down: impl IntoIterator<Item = Option<Card>>,
        face_up: impl IntoIterator<Item = Card>,
    ) -> Self {
        let place = Location::Pile(number);
        let face_down = entries(face_down, place).map(|entry| Entry { face_down: true, ..entry });
        let face_up = entries(face_up.into_iter().map(Some), place);
        self.piles.insert(number, face_down.chain(face_up).collect());
        self
    }

    /// Adds a foundation that has this card on top, and the rest of its suit so far under it. The top
    /// card of a finished Spider suit is its lowest.
    pub fn foundation(mut self, top: Card) -> Self {
        self.foundation_tops.extend(entries([Some(top)], Location::Key("foundations")));
        self
    }

    /// Sets the stock, first drawn first.
    pub fn stock(mut self, cards: impl IntoIterator<Item = Option<Card>>) -> Self {
        self.stock = Some(entries(cards, Location::Key("stock")).collect());
        self
    }

    /// Sets the waste. Its top card comes last, and must be known.
    pub fn waste(mut self, cards: impl IntoIterator<Item = Option<Card>>) -> Self {
        self.waste = entries(cards, Location::Key("waste")).collect();
        self
    }

    /// Sets which pass through the stock this is. The first, which is the default, is 1.
    pub fn pass(mut self, pass: u32) -> Self {
        self.pass = pass;
        self
    }

    /// Makes the position. It need not be reachable from a deal.
    ///
    /// # Errors
    /// If a card is doubled, missing or not of the game's deck; if a top card is unknown; if a Spider stock
    /// is not whole rows; or if the game has no such pile, foundation, waste or pass.
    pub fn build(&self) -> Result<Position, NotationError> {
        let game = &self.game;
        if let Some((&number, _)) = self.piles.range(game.piles()..).next() {
            return Err(NotationError(no_such_pile(game, number)));
        }
        self.check_deck()?;
        let pile = |number| self.piles.get(&number).cloned().unwrap_or_default();
        let draft = Draft {
            piles: (0..game.piles()).map(pile).collect(),
            foundations: self.foundation_tops.iter().map(|top| top.with_cards_under(game)).collect(),
            stock: self.stock.clone().map_or(DraftStock::TheRest, DraftStock::Cards),
            waste: self.waste.clone(),
            pass: Some((self.pass, Location::Key("pass"))),
            ..Draft::default()
        };
        to_position(game, &draft)
    }

    /// Refuses a card whose suit or rank the game's deck lacks, as the deck could not even name it.
    fn check_deck(&self) -> Result<(), NotationError> {
        let lists = self.piles.values().chain(&self.stock).chain([&self.foundation_tops, &self.waste]);
        let is_foreign = |card: Card| self.game.deck().card(card.suit(), card.rank()).is_none();
        match lists.flatten().find(|entry| entry.card.is_some_and(is_foreign)) {
            Some(entry) => Err(entry.place.error("a card is not of this deck")),
            None => Ok(()),
        }
    }
}

/// The entries for these cards. An endless list is cut off at a length that no game has, to be refused.
fn entries(cards: impl IntoIterator<Item = Option<Card>>, place: Location) -> impl Iterator<Item = Entry> {
    // Spider plays with two packs of a deck.
    let too_many = 2 * Deck::MAX_CARDS + 1;
    cards.into_iter().take(too_many).map(move |card| Entry { card, face_down: false, place })
}
