//! `patience.Game`.

use std::fmt::Write;
use std::path::PathBuf;

use patience::notation::move_names;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString};

use crate::arguments::{Object, whole, wrong_type};
use crate::deck::{Deck, hash_of};
use crate::errors::refused;

/// The usual games' names, each with a line on how it differs from the others.
#[pyfunction]
pub(crate) fn games(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    patience::Game::catalogue().into_py_dict(py)
}

/// The options of a game, as they were given.
#[derive(Clone, Copy)]
struct Options {
    /// Whether a Spider row may be dealt while a pile is empty.
    relaxed: bool,
    /// Whether a Klondike card may come back from a foundation.
    take_back: bool,
    /// The most passes through a Klondike stock, if the game's name does not decide.
    passes: Option<u32>,
}

impl Options {
    /// The options of a game that has only its name.
    const USUAL: Self = Self { relaxed: false, take_back: true, passes: None };

    /// The game with this `name`, these options and this `deck`.
    fn game(self, name: &str, deck: &Deck) -> Result<patience::Game, patience::GameError> {
        let mut game: patience::Game = name.parse()?;
        if self.relaxed {
            game = game.relaxed()?;
        }
        if !self.take_back {
            game = game.without_take_back()?;
        }
        if let Some(passes) = self.passes {
            game = game.with_passes(passes)?;
        }
        if game.deck() == deck.inner() { Ok(game) } else { game.with_deck(deck.inner().clone()) }
    }
}

/// The rules and the deck of a game, such as `Game("klondike-3", passes=3)`.
///
/// `deck` is a `Deck` or the path of a deck file. `relaxed` lets Spider deal a row while a pile is empty.
/// `take_back=False` keeps Klondike's cards on the foundations, and `passes` limits its passes through the stock.
#[pyclass(module = "patience", frozen)]
pub(crate) struct Game {
    /// The library's game.
    game: patience::Game,
    /// Its deck, with the file by which that is pickled.
    deck: Deck,
    /// Its options, by which it is pickled.
    options: Options,
}

#[pymethods]
impl Game {
    /// The game with this name, deck and options.
    #[new]
    #[pyo3(signature = (name, *, deck=None, relaxed=false, take_back=true, passes=None))]
    fn new(
        name: &str,
        deck: Option<&Object<'_>>,
        relaxed: bool,
        take_back: bool,
        passes: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let deck = deck.map_or_else(|| Ok(Deck::new()), deck_of)?;
        let passes = passes.map(|passes| whole("passes", passes, 1..=u32::MAX.into())).transpose()?;
        Self::with(name, deck, Options { relaxed, take_back, passes: passes.map(|passes| passes as u32) })
    }

    /// Its name, without its options.
    #[getter]
    fn name(&self) -> &str {
        self.game.name()
    }

    /// `"klondike"` or `"spider"`.
    #[getter]
    fn family(&self) -> String {
        self.game.family().to_string().to_lowercase()
    }

    /// The deck that it is played with.
    #[getter]
    fn deck(&self) -> Deck {
        self.deck.clone()
    }

    /// How many piles it has.
    #[getter]
    fn piles(&self) -> usize {
        self.game.piles()
    }

    /// How many cards Klondike draws at a time; `None` in Spider.
    #[getter]
    fn draw(&self) -> Option<usize> {
        self.game.draw()
    }

    /// The most passes through a Klondike stock, if there is a limit.
    #[getter]
    fn passes(&self) -> Option<u32> {
        self.game.passes()
    }

    /// Whether it was made with `relaxed=True`.
    #[getter]
    fn relaxed(&self) -> bool {
        self.options.relaxed
    }

    /// Whether a card may come back from a foundation.
    #[getter]
    fn take_back(&self) -> bool {
        self.game.all_moves().iter().any(|mv| matches!(mv, patience::Move::FoundationToPile(..)))
    }

    /// Every card of one of our numbered deals, suit by suit.
    fn cards(&self) -> Vec<String> {
        self.game.cards().into_iter().map(|card| card.display(self.game.deck()).to_string()).collect()
    }

    /// Every move that can be legal in a dealt game. The order is that of the environment's actions.
    fn all_moves(&self) -> Vec<String> {
        move_names(self.game.deck(), &self.game.all_moves())
    }

    /// Whether the name, the rules and the deck are alike.
    fn __eq__(&self, other: &Self) -> bool {
        self.game == other.game
    }

    /// A hash of the name and the options.
    fn __hash__(&self) -> u64 {
        hash_of(&self.game.to_string())
    }

    /// The name and the options, as the command takes them.
    fn __str__(&self) -> String {
        self.game.to_string()
    }

    /// The call that makes it.
    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        let ((name,), keywords) = slf.get().__getnewargs_ex__(slf.py())?;
        let mut text = format!("Game('{name}'");
        // Only the arguments that were given are listed.
        for (key, value) in keywords {
            let _ = write!(text, ", {key}={}", value.repr()?);
        }
        Ok(text + ")")
    }

    /// The arguments that make it, by which it is pickled.
    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Bound<'py, PyDict>)> {
        let keywords = PyDict::new(py);
        if self.deck.inner() != &patience::Deck::standard() {
            keywords.set_item("deck", self.deck())?;
        }
        if self.options.relaxed {
            keywords.set_item("relaxed", true)?;
        }
        if !self.options.take_back {
            keywords.set_item("take_back", false)?;
        }
        if let Some(passes) = self.options.passes {
            keywords.set_item("passes", passes)?;
        }
        Ok(((self.name(),), keywords))
    }
}

impl Game {
    /// The game that an argument gives, as a `Game` or by its name.
    pub(crate) fn of(value: &Object<'_>) -> PyResult<Py<Self>> {
        if let Ok(game) = value.cast::<Self>() {
            return Ok(game.clone().unbind());
        }
        let name =
            value.cast::<PyString>().map_err(|_| wrong_type("game", "a Game or a game's name", value))?;
        Py::new(value.py(), Self::with(name.to_str()?, Deck::new(), Options::USUAL)?)
    }

    /// The library's game.
    pub(crate) fn inner(&self) -> &patience::Game {
        &self.game
    }

    /// The game with this `name`, `deck` and `options`.
    fn with(name: &str, deck: Deck, options: Options) -> PyResult<Self> {
        Ok(Self { game: options.game(name, &deck).map_err(refused)?, deck, options })
    }
}

/// The deck that an argument gives, as a `Deck` or by the path of its file.
fn deck_of(value: &Object<'_>) -> PyResult<Deck> {
    if let Ok(deck) = value.cast::<Deck>() {
        return Ok(deck.get().clone());
    }
    Deck::read(value.extract::<PathBuf>().map_err(|_| wrong_type("deck", "a Deck or a path", value))?)
}
