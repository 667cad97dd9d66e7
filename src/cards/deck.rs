//! The deck: the one place that knows suits, colours, ranks and counts.

use std::sync::Arc;

use super::{Card, Rank, Suit};

/// What a deck knows of one suit.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct SuitData {
    /// The capital letter that stands for it.
    pub(super) code: char,
    /// Its name, such as `Hearts`.
    pub(super) name: String,
    /// Its sign, such as `♥`.
    pub(super) symbol: Option<char>,
    /// Its colour, in lower case.
    pub(super) colour: String,
    /// The index of the first suit of that colour, which is quicker to compare than the word.
    pub(super) colour_index: usize,
    /// How many ranks it has, from the lowest.
    pub(super) len: usize,
}

/// What a deck knows of one rank.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct RankData {
    /// How it is written on a card, such as `Q`.
    pub(super) code: String,
    /// Its name, such as `Queen`.
    pub(super) name: String,
}

/// Everything that a deck knows. Clones of the deck share it.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct DeckData {
    /// The suits, in order.
    pub(super) suits: Vec<SuitData>,
    /// The ranks, lowest first.
    pub(super) ranks: Vec<RankData>,
    /// How many times each card occurs.
    pub(super) copies: usize,
}

/// A set of cards to play with. Cloning is cheap.
///
/// Methods that take a [`Card`], [`Suit`] or [`Rank`] expect one of this deck, and may panic on
/// one from a larger deck.
///
/// ```
/// use patience::Deck;
///
/// let deck = Deck::standard();
/// let card = deck.parse("Q♥").unwrap();
/// assert_eq!(card.display(&deck).to_string(), "QH");
/// assert_eq!(deck.colour(card.suit()), "red");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck(pub(super) Arc<DeckData>);

impl Deck {
    /// The most cards that a deck may have, its copies included.
    pub(crate) const MAX_CARDS: usize = 1000;

    /// The suits, in order.
    pub fn suits(&self) -> impl DoubleEndedIterator<Item = Suit> + ExactSizeIterator + Clone + use<> {
        (0..self.0.suits.len()).map(Suit::new)
    }

    /// The ranks, lowest first.
    pub fn ranks(&self) -> impl DoubleEndedIterator<Item = Rank> + ExactSizeIterator + Clone + use<> {
        (0..self.0.ranks.len()).map(Rank::new)
    }

    /// The highest rank, which a short suit does not reach.
    pub fn highest_rank(&self) -> Rank {
        Rank::new(self.0.ranks.len() - 1)
    }

    /// How many times each card occurs.
    pub fn copies(&self) -> usize {
        self.0.copies
    }

    /// The number of cards, copies included.
    pub fn size(&self) -> usize {
        self.0.suits.iter().map(|suit| suit.len).sum::<usize>() * self.0.copies
    }

    /// The number of cards in one whole suit.
    pub fn suit_len(&self, suit: Suit) -> usize {
        self.0.suits[suit.index()].len
    }

    /// One whole suit, lowest card first.
    pub fn cards_of(&self, suit: Suit) -> impl DoubleEndedIterator<Item = Card> + Clone + use<> {
        self.ranks().take(self.suit_len(suit)).map(move |rank| Card::new(suit, rank))
    }

    /// The card of this suit and rank, unless the suit stops short of it.
    pub fn card(&self, suit: Suit, rank: Rank) -> Option<Card> {
        let len = self.0.suits.get(suit.index())?.len;
        (rank.index() < len).then_some(Card::new(suit, rank))
    }

    /// A suit's colour, in lower case.
    pub fn colour(&self, suit: Suit) -> &str {
        &self.0.suits[suit.index()].colour
    }

    /// Whether two suits have one colour.
    pub fn same_colour(&self, one: Suit, other: Suit) -> bool {
        self.0.suits[one.index()].colour_index == self.0.suits[other.index()].colour_index
    }
}
