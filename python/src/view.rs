//! `patience.View`.

use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::{self, Object};
use crate::board::{Board, pickled, unpickled};
use crate::game::Game;
use crate::position::Position;

/// What a fair player may know of a position. Each card that the player has not seen is `None`.
///
/// It holds no hidden card and no deal number, so none can be got out of it. It can be hashed and pickled.
#[pyclass(module = "patience", frozen, extends = Board)]
pub(crate) struct View;

#[pymethods]
impl View {
    /// The view after a move, or after several: a list, or one string with commas.
    ///
    /// A move that shows a card must suppose which it is, as `"3 5 = 7H"` does.
    fn play(slf: &Bound<'_, Self>, moves: &Object<'_>) -> PyResult<Py<Self>> {
        let board = slf.as_super().get();
        Self::new(slf.py(), board.game(slf.py()), &board.after(moves)?.view())
    }

    /// A position that has this view. Every way for the unseen cards to lie is equally likely.
    ///
    /// The same `seed` gives the same sample. With none, one is drawn from Python's `random`.
    #[pyo3(signature = (seed=None))]
    fn sample(slf: &Bound<'_, Self>, seed: Option<&Object<'_>>) -> PyResult<Py<Position>> {
        let py = slf.py();
        let seed = match seed {
            Some(seed) => arguments::seed(seed)?,
            None => arguments::random_bits(py, u64::BITS)?,
        };
        let board = slf.as_super().get();
        Position::new(py, board.game(py), board.inner().view().sample(seed), None)
    }

    /// Its game, and how far it has come.
    fn __repr__(slf: &Bound<'_, Self>) -> String {
        slf.as_super().get().sketch("View", None)
    }

    /// How it is pickled.
    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Object<'py>, (Py<Game>, String))> {
        let board = slf.as_super().get();
        let masked = board.inner();
        // A Spider file tells its suits only by its cards, and a view may not show them all. A sample does.
        let json =
            if masked.game().has_waste() { pickled(masked)? } else { pickled(&masked.view().sample(0))? };
        Ok((PyType::new::<Self>(slf.py()).getattr("_unpickle")?, (board.game(slf.py()), json)))
    }

    /// The view that was pickled.
    #[staticmethod]
    fn _unpickle(py: Python<'_>, game: Py<Game>, json: &str) -> PyResult<Py<Self>> {
        let position = unpickled(game.get(), json)?;
        Self::new(py, game, &position.view())
    }
}

impl View {
    /// The object for a `view` of `game`.
    pub(crate) fn new(py: Python<'_>, game: Py<Game>, view: &patience::View<'_>) -> PyResult<Py<Self>> {
        Py::new(py, PyClassInitializer::from(Board::new(game, view.masked())).add_subclass(Self))
    }
}
