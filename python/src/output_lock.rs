//! Keeping a second survey out of an output file, be it Python's or the command's.

use std::fs::File;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use file_guard::{FileGuard, Lock};
use patience::results::LOCKED_BYTE;
use pyo3::exceptions::PyBlockingIOError;
use pyo3::prelude::*;

use crate::errors::file_name;

/// A lock on an output file. On Unix it ends as soon as the process closes any handle of that file.
#[pyclass(module = "patience._native")]
pub(crate) struct OutputLock(Option<FileGuard<Arc<File>>>);

#[pymethods]
impl OutputLock {
    /// Locks the file at `path`, unless its file system has no locks.
    #[new]
    fn new(path: PathBuf) -> PyResult<Self> {
        let file = Arc::new(File::options().write(true).open(&path)?);
        match file_guard::try_lock(file, Lock::Exclusive, LOCKED_BYTE, 1) {
            // POSIX allows either answer for a lock that is taken.
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::PermissionDenied) => Err(
                PyBlockingIOError::new_err(format!("{}: another survey is writing to it", file_name(&path))),
            ),
            taken => Ok(Self(taken.ok())),
        }
    }

    /// Ends the lock.
    fn release(&mut self) {
        self.0 = None;
    }
}
