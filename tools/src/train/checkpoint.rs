//! A run of training as it stands between two rounds, in a file.

use std::io::{BufWriter, ErrorKind, Write};
use std::path::Path;

use patience::tools::Trainer;
use tempfile::NamedTempFile;

use crate::error::{Fallible, cannot};

/// The number of the next round and the trainer, if the file exists.
pub(super) fn read(file: &Path) -> Fallible<Option<(u64, Trainer)>> {
    match std::fs::read(file) {
        Ok(bytes) => {
            Ok(Some(postcard::from_bytes(&bytes).map_err(|_| format!("{file:?} is no checkpoint"))?))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(cannot("read", file, &error).into()),
    }
}

/// Replaces the file in one step, so that a run may be stopped at any moment.
pub(super) fn write(file: &Path, next_round: u64, trainer: &Trainer) -> Fallible<()> {
    let folder = file.parent().unwrap_or(Path::new("."));
    let temporary = NamedTempFile::new_in(folder).map_err(|error| cannot("write in", folder, &error))?;
    postcard::to_io(&(next_round, trainer), BufWriter::new(&temporary))?.flush()?;
    temporary.persist(file).map_err(|error| cannot("write", file, &error.error))?;
    Ok(())
}
