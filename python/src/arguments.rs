//! Reading what Python passes in, with an error that names the argument.

use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use patience::notation::{NamedMove, move_items};
use patience::text::{MAX_FILE_BYTES, printable};
use patience::{Deck, ExpertPlayer, Move};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::errors::{illegal, refused, unreadable};

/// The most moves that are taken at once, so that an endless iterator is refused.
pub(crate) const MAX_MOVES: u64 = 1_000_000;

/// The most threads that can be asked for.
const MAX_JOBS: u64 = 4096;

/// Any Python object.
pub(crate) type Object<'py> = Bound<'py, PyAny>;

/// The error for an argument with this `name`, whose `value` is not of the `wanted` type.
pub(crate) fn wrong_type(name: &str, wanted: &str, value: &Object<'_>) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {wanted}, not {found}")),
        Err(error) => error,
    }
}

/// A whole number within a `range`. NumPy's integers count too.
pub(crate) fn whole(name: &str, value: &Object<'_>, range: RangeInclusive<u64>) -> PyResult<u64> {
    match value.extract() {
        Ok(number) if range.contains(&number) => Ok(number),
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            Err(wrong_type(name, "a whole number", value))
        }
        _ => Err(refused(format_args!("{name} must be from {} to {}", range.start(), range.end()))),
    }
}

/// The same, for an argument that may be `None`.
pub(crate) fn optional_whole(
    name: &str,
    value: &Object<'_>,
    range: RangeInclusive<u64>,
) -> PyResult<Option<u64>> {
    if value.is_none() { Ok(None) } else { whole(name, value, range).map(Some) }
}

/// The argument `seed`.
pub(crate) fn seed(value: &Object<'_>) -> PyResult<u64> {
    whole("seed", value, 0..=u64::MAX)
}

/// So many bits from Python's `random`, for a deal or a seed that was left out.
pub(crate) fn random_bits(py: Python<'_>, bits: u32) -> PyResult<u64> {
    py.import("random")?.call_method1("getrandbits", (bits,))?.extract()
}

/// The argument `jobs`.
pub(crate) fn jobs(value: &Object<'_>) -> PyResult<usize> {
    Ok(whole("jobs", value, 1..=MAX_JOBS)? as usize)
}

/// The argument `effort`, which may be `None`.
pub(crate) fn effort(value: &Object<'_>) -> PyResult<Option<u64>> {
    optional_whole("effort", value, 1..=ExpertPlayer::MAX_EFFORT)
}

/// The bytes of a file that was passed as `str` or as `bytes`.
pub(crate) fn file_text<'a>(text: &'a Object<'_>) -> PyResult<&'a [u8]> {
    if let Ok(string) = text.cast::<PyString>() {
        return Ok(string.to_str()?.as_bytes());
    }
    let bytes = text.cast::<PyBytes>().map_err(|_| wrong_type("text", "str or bytes", text))?;
    Ok(bytes.as_bytes())
}

/// The bytes of the file at `path`, or just enough of them for the library to refuse it as too large.
pub(crate) fn read_file(path: &Path) -> PyResult<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| unreadable(path, &error))?;
    Ok(bytes)
}

/// One move, as it is typed.
pub(crate) fn one_move(deck: &Deck, text: &str) -> PyResult<Move> {
    Move::parse(deck, text).map_err(illegal)
}

/// The moves of a string, in which they stand between commas, or of an iterable of such strings.
pub(crate) fn moves(deck: &Deck, value: &Object<'_>) -> PyResult<Vec<NamedMove>> {
    let mut moves = Vec::new();
    if let Ok(text) = value.cast::<PyString>() {
        add_moves(deck, text.to_str()?, &mut moves)?;
        return Ok(moves);
    }
    let items = value.try_iter().map_err(|_| wrong_type("moves", "a string or a list of strings", value))?;
    // An item with no move is refused, as it would shift the numbers of the later ones.
    for item in items {
        let item = item?;
        let text = item.cast::<PyString>().map_err(|_| wrong_type("a move", "a string", &item))?.to_str()?;
        let before = moves.len();
        add_moves(deck, text, &mut moves)?;
        if moves.len() == before {
            return Err(illegal(format_args!("\"{}\" is not a move", printable(text))));
        }
    }
    Ok(moves)
}

/// Adds the moves of `text` to a list.
fn add_moves(deck: &Deck, text: &str, moves: &mut Vec<NamedMove>) -> PyResult<()> {
    // Each is read by itself, with the cards that it names.
    for item in text.lines().flat_map(move_items) {
        if moves.len() as u64 == MAX_MOVES {
            return Err(refused(format_args!("at most {MAX_MOVES} moves are taken at once")));
        }
        moves.push(NamedMove::parse(deck, item).map_err(illegal)?);
    }
    Ok(())
}
