//! Keeping a second survey out of an output file, be it Python's or the command's.

use std::fs::File;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use file_guard::{FileGuard, Lock};
use patience::results::LOCKED_BYTE;
use pyo3::exceptions::{PyBlockingIOError, PyRuntimeWarning};
use pyo3::prelude::*;

use crate::errors::{file_name, warn_as};

/// A lock on an output file. On Unix it ends as soon as the process closes any handle of that file.
#[pyclass(module = "patience._native")]
pub(crate) struct OutputLock(Option<FileGuard<Arc<File>>>);

#[pymethods]
impl OutputLock {
    /// Locks the file at `path`, or warns that its file system has no locks.
    #[new]
    fn new(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        let file = Arc::new(File::options().write(true).open(&path)?);
        match file_guard::try_lock(file, Lock::Exclusive, LOCKED_BYTE, 1) {
            Ok(lock) => Ok(Self(Some(lock))),
            // POSIX allows either answer for a lock that is taken.
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::PermissionDenied) => Err(
                PyBlockingIOError::new_err(format!("{}: another survey is writing to it", file_name(&path))),
            ),
            // Some network file systems have no locks, and a survey must still run on them.
            Err(error) => {
                warn_as::<PyRuntimeWarning>(py, &format!("{}: cannot lock it: {error}", file_name(&path)))?;
                Ok(Self(None))
            }
        }
    }

    /// Ends the lock.
    fn release(&mut self) {
        self.0 = None;
    }
}
