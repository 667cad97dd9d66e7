//! Moves that name the unknown cards which they show: `3 5 = 7H`.

use crate::cards::{Card, Deck};
use crate::notation::NotationError;
use crate::rules::Move;
use crate::text::quoted;

/// A move, and the cards that are named after its `=`.
///
/// ```
/// use patience::notation::NamedMove;
/// use patience::{Deck, Move};
///
/// let named = NamedMove::parse(&Deck::standard(), "d = 2C 9D KS")?;
/// assert_eq!((named.played(), named.cards().len()), (Move::Deal, 3));
/// # Ok::<(), patience::notation::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMove {
    /// What stands before the `=`.
    played: Move,
    /// The cards that it shows, in order. There are none if it has no `=`.
    cards: Vec<Card>,
}

impl NamedMove {
    /// A move that shows these cards.
    pub(super) fn new(played: Move, cards: Vec<Card>) -> Self {
        Self { played, cards }
    }

    /// Reads one move, with or without names.
    ///
    /// # Errors
    /// If the text is not a move, or has something other than cards after its `=`.
    pub fn parse(deck: &Deck, text: &str) -> Result<Self, NotationError> {
        let (played, cards) = split_names(deck, text)?;
        Ok(Self { played: Move::parse(deck, played)?, cards })
    }

    /// The move itself.
    pub fn played(&self) -> Move {
        self.played
    }

    /// The cards that it is said to show, for [`Position::play_naming`](crate::Position::play_naming).
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }
}

/// Reads cards that stand between spaces or commas, each as `7H`, `7h`, `7♥`, `H_7` or `h7`.
///
/// # Errors
/// At the first word that is no card of the deck.
pub fn read_cards(deck: &Deck, text: &str) -> Result<Vec<Card>, NotationError> {
    let words = text.split(|sign: char| sign.is_whitespace() || sign == ',').filter(|word| !word.is_empty());
    let read = |word: &str| {
        // Phones put a mark after a suit's sign that asks for it as an emoji, or as text.
        let word = word.trim_end_matches(['\u{FE0E}', '\u{FE0F}']);
        deck.parse(word).or_else(|| deck.parse_suit_first(word)).ok_or_else(|| not_a_card(deck, word))
    };
    words.map(read).collect()
}

/// What stands before an item's `=`, and the cards after it. The arrow `=>` is no such sign.
pub(super) fn split_names<'a>(deck: &Deck, item: &'a str) -> Result<(&'a str, Vec<Card>), NotationError> {
    let Some((played, names)) = item.rsplit_once('=').filter(|(_, names)| !names.starts_with('>')) else {
        return Ok((item, Vec::new()));
    };
    match read_cards(deck, names)? {
        cards if cards.is_empty() => {
            Err(NotationError(format!("{} names no card after its =", quoted(item))))
        }
        cards => Ok((played.trim_end(), cards)),
    }
}

/// The error for a word that should be a card, with one that is.
fn not_a_card(deck: &Deck, word: &str) -> NotationError {
    let example = deck.suits().flat_map(|suit| deck.cards_of(suit)).next_back();
    let example = example.map(|card| card.display(deck).to_string()).unwrap_or_default();
    NotationError(format!("{} is not a card: write its rank and its suit, as in {example}", quoted(word)))
}
