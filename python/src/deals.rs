//! Where positions come from: deal numbers, and files.

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

use patience::notation::{self, split_deals};
use patience::session::TypedDeal;
use patience::{DealId, DealRange};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{Object, random_bits, read_file, whole};
use crate::errors::{file_name, refused, refused_in, unreadable, warn};
use crate::game::Game;
use crate::position::Position;

/// The first position of a deal: one of our numbers, another program's such as `"solvitaire:1"`, or a link.
///
/// With no `deal`, a number is drawn from Python's `random`, and the position's `deal` tells it.
#[pyfunction]
#[pyo3(signature = (game, deal=None))]
pub(crate) fn deal(game: &Object<'_>, deal: Option<&Object<'_>>) -> PyResult<Py<Position>> {
    let py = game.py();
    let game = Game::of(game)?;
    let number = match deal {
        Some(text) if text.is_instance_of::<PyString>() => return typed_deal(py, game, text.extract()?),
        Some(number) => deal_number(number)?,
        None => random_bits(py, u32::BITS)?.into(),
    };
    let position = number.deal(game.get().inner()).map_err(refused)?;
    Position::new(py, game, position, Some(number.to_string()))
}

/// The first position of the deal that `text` names.
fn typed_deal(py: Python<'_>, game: Py<Game>, text: &str) -> PyResult<Py<Position>> {
    let typed = TypedDeal::read(game.get().inner(), text).map_err(refused)?;
    typed.warnings().iter().try_for_each(|warning| warn(py, warning))?;
    let dealt = typed.playthrough();
    Position::new(py, game, dealt.position().clone(), dealt.deal_name().map(str::to_owned))
}

/// The deal that an argument numbers, as an integer or as text such as `solvitaire:1`.
pub(crate) fn deal_number(value: &Object<'_>) -> PyResult<DealId> {
    match value.cast::<PyString>() {
        Ok(text) => text.to_str()?.parse().map_err(refused),
        Err(_) => whole("a deal's number", value, 0..=u64::MAX).map(DealId::from),
    }
}

/// The position in a file, in any format.
#[pyfunction]
pub(crate) fn read_position(game: &Object<'_>, path: PathBuf) -> PyResult<Py<Position>> {
    let py = game.py();
    let game = Game::of(game)?;
    let loaded = notation::read_position(game.get().inner(), read_file(&path)?);
    Position::loaded(
        py,
        game,
        loaded.map_err(|error| refused_in(&path, error))?,
        &format!("{}: ", file_name(&path)),
    )
}

/// Every position in a file of many, in any format.
#[pyfunction]
pub(crate) fn read_positions(game: &Object<'_>, path: PathBuf) -> PyResult<Vec<Py<Position>>> {
    let py = game.py();
    let game = Game::of(game)?;
    let file = File::open(&path).map_err(|error| unreadable(&path, &error))?;
    let mut positions = Vec::new();
    // Ctrl-C is heeded between deals, as a file may have millions.
    for text in split_deals(BufReader::new(file)) {
        py.check_signals()?;
        let text = text.map_err(|error| refused_in(&path, error))?;
        let place = format!("{}: the deal at line {}: ", file_name(&path), text.first_line());
        let loaded =
            text.read(game.get().inner()).map_err(|error| refused(format_args!("{place}{error}")))?;
        positions.push(Position::loaded(py, game.clone_ref(py), loaded, &place)?);
    }
    Ok(positions)
}

/// The names of the deals of a range such as `solvitaire:1..100`, one at a time.
#[pyclass(module = "patience._native")]
pub(crate) struct DealNames(DealRange);

#[pymethods]
impl DealNames {
    /// The deals of this range, both ends included.
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(refused)
    }

    /// Itself.
    fn __iter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    /// The name of the next deal.
    fn __next__(&mut self) -> Option<String> {
        self.0.next().map(|deal| deal.to_string())
    }
}
