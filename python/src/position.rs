//! `patience.Position`.

use patience::notation::{self, Loaded};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::{Object, file_text};
use crate::board::{Board, pickled, unpickled};
use crate::errors::{refused, warn};
use crate::game::Game;
use crate::view::View;

/// A game at one moment, hidden cards included. It never changes, and can be hashed and pickled.
///
/// It comes from `deal`, `read_position` or `Position.parse`.
#[pyclass(module = "patience", frozen, extends = Board)]
pub(crate) struct Position {
    /// The number of the deal that it comes from, or what its file calls that.
    deal: Option<String>,
}

#[pymethods]
impl Position {
    /// The position that the text of a file describes, in any format.
    #[staticmethod]
    fn parse(game: &Object<'_>, text: &Object<'_>) -> PyResult<Py<Self>> {
        let game = Game::of(game)?;
        let loaded = notation::read_position(game.get().inner(), file_text(text)?).map_err(refused)?;
        Self::loaded(text.py(), game, loaded, "")
    }

    /// The number of the deal that it comes from, or what its file calls that. Equality ignores it.
    #[getter]
    pub(crate) fn deal(&self) -> Option<&str> {
        self.deal.as_deref()
    }

    /// The position after a move, or after several: a list, or one string with commas.
    ///
    /// A move that shows unknown cards must name them, as `"3 5 = 7H"` does.
    fn play(slf: &Bound<'_, Self>, moves: &Object<'_>) -> PyResult<Py<Self>> {
        let board = slf.as_super().get();
        Self::new(slf.py(), board.game(slf.py()), board.after(moves)?, slf.get().deal.clone())
    }

    /// What a fair player may know of it.
    fn view(slf: &Bound<'_, Self>) -> PyResult<Py<View>> {
        let board = slf.as_super().get();
        View::new(slf.py(), board.game(slf.py()), &board.inner().view())
    }

    /// Its game, its deal and how far it has come.
    fn __repr__(slf: &Bound<'_, Self>) -> String {
        slf.as_super().get().sketch("Position", slf.get().deal())
    }

    /// How it is pickled.
    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Object<'py>, Object<'py>)> {
        let board = slf.as_super().get();
        let state = (board.game(slf.py()), pickled(board.inner())?, slf.get().deal());
        Ok((PyType::new::<Self>(slf.py()).getattr("_unpickle")?, state.into_pyobject(slf.py())?.into_any()))
    }

    /// The position that was pickled.
    #[staticmethod]
    fn _unpickle(py: Python<'_>, game: Py<Game>, json: &str, deal: Option<String>) -> PyResult<Py<Self>> {
        let position = unpickled(game.get(), json)?;
        Self::new(py, game, position, deal)
    }
}

impl Position {
    /// The object for a `position` of `game`, which comes from the `deal` of this name.
    pub(crate) fn new(
        py: Python<'_>,
        game: Py<Game>,
        position: patience::Position,
        deal: Option<String>,
    ) -> PyResult<Py<Self>> {
        Py::new(py, PyClassInitializer::from(Board::new(game, position)).add_subclass(Self { deal }))
    }

    /// The object for a position that was read. Each of its warnings is given, after the words for its `place`.
    pub(crate) fn loaded(py: Python<'_>, game: Py<Game>, loaded: Loaded, place: &str) -> PyResult<Py<Self>> {
        loaded.warnings().iter().try_for_each(|warning| warn(py, &format!("{place}{warning}")))?;
        let deal = loaded.deal().map(str::to_owned);
        Self::new(py, game, loaded.into_position(), deal)
    }
}
