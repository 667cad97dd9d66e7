//! Our errors and warnings as Python's. Their classes are in `patience/_errors.py`.

use std::ffi::CString;
use std::fmt::Display;
use std::io;
use std::path::Path;

use patience::text::printable;
use pyo3::PyTypeInfo;
use pyo3::prelude::*;

pyo3::import_exception!(patience._errors, PatienceError);
pyo3::import_exception!(patience._errors, IllegalMoveError);
pyo3::import_exception!(patience._errors, PositionWarning);

/// Bad input, for this `cause`.
pub(crate) fn refused(cause: impl Display) -> PyErr {
    PatienceError::new_err(cause.to_string())
}

/// Bad input in the file at `path`.
pub(crate) fn refused_in(path: &Path, cause: impl Display) -> PyErr {
    refused(format_args!("{}: {cause}", file_name(path)))
}

/// A move that cannot be read or played.
pub(crate) fn illegal(cause: impl Display) -> PyErr {
    IllegalMoveError::new_err(cause.to_string())
}

/// The `OSError` of this kind, with the file's name in its message.
pub(crate) fn unreadable(path: &Path, error: &io::Error) -> PyErr {
    io::Error::new(error.kind(), format!("cannot read {}: {error}", file_name(path))).into()
}

/// Gives a `PositionWarning`, which raises if warnings have been made errors.
pub(crate) fn warn(py: Python<'_>, text: &str) -> PyResult<()> {
    warn_as::<PositionWarning>(py, text)
}

/// The same with a warning of another `Class`.
pub(crate) fn warn_as<Class: PyTypeInfo>(py: Python<'_>, text: &str) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<Class>(), &CString::new(text)?, 1)
}

/// A file's name, made safe for a message.
pub(crate) fn file_name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
