//! Where a survey's lines go.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use super::deals::Deals;
use super::resume::Earlier;
use super::work::Work;
use crate::failure::{Failure, Outcome, tell};
use crate::results::Tally;
use crate::system::input::name_of;

/// Standard output, or the file of `--output`.
pub struct Sink {
    /// What to call it.
    name: String,
    /// The file, unless it is standard output.
    file: Option<File>,
}

impl Sink {
    /// Standard output.
    pub fn stdout() -> Self {
        Self { name: "the output".into(), file: None }
    }

    /// Opens `path` to carry on in. The deals that it holds are taken from `deals`, and counted.
    pub fn resume(path: &Path, work: &Work, deals: &mut Deals) -> Outcome<(Self, Tally)> {
        let name = name_of(path);
        let failed = |error| unwritable(&name, error);
        // A device or a pipe holds no earlier results, and reading one might never end.
        let is_stored = path.metadata().map_or(true, |found| found.is_file());
        let mut file =
            File::options().read(is_stored).append(true).create(true).open(path).map_err(failed)?;
        let mut tally = Tally::default();
        if is_stored {
            claim(&file, &name)?;
            let earlier = Earlier::read(&file, &name, work, deals)?;
            earlier.mend(&mut file).map_err(failed)?;
            tally = earlier.tally();
        }
        if tally.deals() > 0 {
            tell(format_args!("{name}: carrying on after result {}", tally.deals()));
        }
        Ok((Self { name, file: Some(file) }, tally))
    }

    /// Writes whole lines, and holds none of them back.
    pub fn write(&mut self, text: &[u8]) -> Outcome {
        let written = match &mut self.file {
            Some(file) => file.write_all(text),
            None => io::stdout().write_all(text).and_then(|()| io::stdout().flush()),
        };
        written.map_err(|error| unwritable(&self.name, error))
    }

    /// Waits until a file is on its disk, as some file systems admit to being full only then.
    pub fn close(self) -> Outcome {
        let stored = self.file.filter(|file| file.metadata().is_ok_and(|found| found.is_file()));
        stored.map_or(Ok(()), |file| file.sync_data()).map_err(|error| unwritable(&self.name, error))
    }
}

/// Keeps other surveys out of `file` until it is closed, or the process dies.
fn claim(file: &File, name: &str) -> Outcome {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            return Err(Failure::Other(format!("{name}: another survey is writing to it")));
        }
        // Some network file systems have no locks, and a survey must still run on them.
        Err(TryLockError::Error(error)) => tell(format_args!("warning: {name}: cannot lock it: {error}")),
        Ok(()) => {}
    }
    Ok(())
}

/// The failure to write to the output of this name.
fn unwritable(name: &str, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Other(format!("cannot write {name}: {error}")),
    }
}
