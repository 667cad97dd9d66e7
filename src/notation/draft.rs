//! A position as its input gives it, before any check. Every format is read into this one shape.

use super::NotationError;
use super::error::Location;
use crate::cards::{Card, Deck, Suit};
use crate::rules::{Family, Game, builds_on};
use crate::text::quoted;

/// The most notes that are kept of one file.
const MOST_NOTES: usize = 8;

/// One card as it was written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The card, unless the writer does not know it.
    pub(super) card: Option<Card>,
    /// Whether it lies face down, which matters only in a pile.
    pub(super) face_down: bool,
    /// Where it is written, for messages.
    pub(super) place: Location,
}

impl Entry {
    /// Reads a card, or one of the signs for an unknown card.
    pub(super) fn read(
        deck: &Deck,
        word: &str,
        face_down: bool,
        place: Location,
    ) -> Result<Self, NotationError> {
        let is_unknown = ["X", "XX", "?", "??"].iter().any(|sign| sign.eq_ignore_ascii_case(word));
        match deck.parse(word) {
            None if !is_unknown => Err(place.error(format!("{} is not a card of this deck", quoted(word)))),
            card => Ok(Self { card, face_down: face_down || card.is_none(), place }),
        }
    }

    /// The foundation, bottom card first, that has this card on top.
    pub(super) fn with_cards_under(self, game: &Game) -> Vec<Self> {
        let Some(top) = self.card else { return vec![self] };
        let under = foundation_order(game, top.suit()).into_iter().take_while(|&card| card != top);
        under.map(|card| Self { card: Some(card), ..self }).chain([self]).collect()
    }
}

/// What a file says of the stock.
#[derive(Clone, Debug, Default)]
pub(super) enum DraftStock {
    /// Its cards, first drawn first.
    Cards(Vec<Entry>),
    /// Only how many cards it has, and where that is written.
    Unknown(usize, Location),
    /// Nothing: it is all the cards that lie nowhere else.
    #[default]
    TheRest,
}

/// A position as a file gives it. Piles, foundations and the waste run bottom card first.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    /// The piles, from the left.
    pub(super) piles: Vec<Vec<Entry>>,
    /// The foundations, in any order.
    pub(super) foundations: Vec<Vec<Entry>>,
    /// The stock's cards, or as much as is said of them.
    pub(super) stock: DraftStock,
    /// The waste, whose last card is its top one.
    pub(super) waste: Vec<Entry>,
    /// The pass, and where it is written.
    pub(super) pass: Option<(u32, Location)>,
    /// The name that the file gives its deal.
    pub(super) deal: Option<String>,
    /// How many cards the file says are drawn at a time.
    pub(super) draw: Option<usize>,
    /// The number that the file gives its first pile.
    pub(super) first_pile: usize,
    /// How things were read that the file leaves unsaid, in words for the user.
    pub(super) notes: Vec<String>,
}

impl Draft {
    /// Keeps a note, if there is one and the user has not more than enough to read.
    pub(super) fn note(&mut self, note: Option<String>) {
        if self.notes.len() < MOST_NOTES {
            self.notes.extend(note);
        }
    }

    /// Notes the number that the file gives its first pile.
    pub(super) fn count_piles_from(&mut self, first: usize) {
        self.first_pile = first;
        if first > 0 {
            let cause = "the board counts piles from 1, but our moves count them from 0";
            self.notes.insert(0, format!("{cause}: its pile 1 is pile 0 in a move"));
        }
    }

    /// Every card that is written out.
    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        let stock = match &self.stock {
            DraftStock::Cards(cards) => &cards[..],
            DraftStock::Unknown(..) | DraftStock::TheRest => &[],
        };
        self.foundations.iter().chain(&self.piles).flatten().chain(stock).chain(&self.waste)
    }

    /// Turns the piles face down if they are a Klondike opening that was written all face up. Their top
    /// cards turn up again when the position is made.
    pub(super) fn hide_face_up_opening(&mut self, game: &Game) {
        if !self.is_face_up_opening(game) {
            return;
        }
        // The writer knew these cards, but did not mark them as face down.
        for entry in self.piles.iter_mut().flatten() {
            entry.face_down = true;
        }
    }

    /// Whether the piles have the lengths of a Klondike deal and are all face up, though they are not
    /// all runs and so could not really lie that way.
    fn is_face_up_opening(&self, game: &Game) -> bool {
        let has_dealt_lengths = match game.family() {
            Family::Klondike => self.piles.iter().map(Vec::len).eq(1..=game.piles()),
            Family::Spider => false,
        };
        let is_all_face_up = self.piles.iter().flatten().all(|entry| !entry.face_down);
        let builds = |pair: &[Entry]| match (pair[0].card, pair[1].card) {
            (Some(lower), Some(upper)) => builds_on(game.deck(), upper, lower),
            _ => false,
        };
        has_dealt_lengths && is_all_face_up && !self.piles.iter().all(|pile| pile.windows(2).all(builds))
    }
}

/// A whole suit as it lies on a foundation, bottom card first.
pub(super) fn foundation_order(game: &Game, suit: Suit) -> Vec<Card> {
    let cards = game.deck().cards_of(suit);
    match game.family() {
        Family::Klondike => cards.collect(),
        Family::Spider => cards.rev().collect(),
    }
}

/// The words that refuse a pile's number which is too high.
pub(super) fn no_such_pile(game: &Game, pile: usize) -> String {
    format!("there is no pile {pile}: {} has piles 0 to {}", game.name(), game.piles() - 1)
}
