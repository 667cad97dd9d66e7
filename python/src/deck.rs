//! `patience.Deck`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use patience::Card;
use patience::text::printable;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple, PyType};

use crate::arguments::{Object, file_text, read_file};
use crate::errors::{refused, refused_in};

/// The suits, colours and ranks that a game is played with. `Deck()` is the standard one.
#[pyclass(module = "patience", frozen)]
#[derive(Clone)]
pub(crate) struct Deck {
    /// The library's deck.
    deck: patience::Deck,
    /// The file that it was read from, by which it is pickled. The standard deck has none.
    file: Option<Vec<u8>>,
}

#[pymethods]
impl Deck {
    /// The standard deck.
    #[new]
    pub(crate) fn new() -> Self {
        Self { deck: patience::Deck::standard(), file: None }
    }

    /// The deck that the text of a deck file describes.
    #[staticmethod]
    fn parse(text: &Object<'_>) -> PyResult<Self> {
        let file = file_text(text)?;
        Ok(Self { deck: patience::Deck::from_toml(file).map_err(refused)?, file: Some(file.to_vec()) })
    }

    /// The deck that a deck file describes.
    #[staticmethod]
    pub(crate) fn read(path: PathBuf) -> PyResult<Self> {
        let file = read_file(&path)?;
        let deck = patience::Deck::from_toml(&file).map_err(|error| refused_in(&path, error))?;
        Ok(Self { deck, file: Some(file) })
    }

    /// The codes of the suits, in order.
    #[getter]
    fn suits(&self) -> Vec<char> {
        self.deck.suits().map(|suit| self.deck.suit_code(suit)).collect()
    }

    /// The codes of the ranks, lowest first.
    #[getter]
    fn ranks(&self) -> Vec<&str> {
        self.deck.ranks().map(|rank| self.deck.rank_code(rank)).collect()
    }

    /// How many times each card occurs.
    #[getter]
    fn copies(&self) -> usize {
        self.deck.copies()
    }

    /// The place of a card's rank in `ranks`: 0 for an ace.
    fn rank_of(&self, card: &str) -> PyResult<usize> {
        Ok(self.card(card)?.rank().index())
    }

    /// The code of a card's suit.
    fn suit_of(&self, card: &str) -> PyResult<char> {
        Ok(self.deck.suit_code(self.card(card)?.suit()))
    }

    /// The colour of a card's suit.
    fn colour_of(&self, card: &str) -> PyResult<&str> {
        Ok(self.deck.colour(self.card(card)?.suit()))
    }

    /// The number of cards, copies included.
    fn __len__(&self) -> usize {
        self.deck.size()
    }

    /// Whether the two decks are alike, names and symbols included.
    fn __eq__(&self, other: &Self) -> bool {
        self.deck == other.deck
    }

    /// A hash of how it plays.
    fn __hash__(&self) -> u64 {
        hash_of(&self.deck.identity())
    }

    /// The call that makes the standard deck, or a sketch of another.
    fn __repr__(&self) -> String {
        match self.file {
            None => "Deck()".to_owned(),
            Some(_) => format!("<Deck of {} cards in {}>", self.deck.size(), String::from_iter(self.suits())),
        }
    }

    /// How it is pickled.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Bound<'py, PyTuple>)> {
        let class = PyType::new::<Self>(py);
        match &self.file {
            Some(file) => Ok((class.getattr("parse")?, PyTuple::new(py, [PyBytes::new(py, file)])?)),
            None => Ok((class.into_any(), PyTuple::empty(py))),
        }
    }
}

impl Deck {
    /// The library's deck.
    pub(crate) fn inner(&self) -> &patience::Deck {
        &self.deck
    }

    /// The card that `text` names.
    fn card(&self, text: &str) -> PyResult<Card> {
        self.deck
            .parse(text)
            .ok_or_else(|| refused(format_args!("\"{}\" is not a card of this deck", printable(text))))
    }
}

/// A hash for Python's `__hash__`.
pub(crate) fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
