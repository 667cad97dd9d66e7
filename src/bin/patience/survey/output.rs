//! Where a survey's lines go.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use super::deal::Deals;
use super::job::SurveyJob;
use super::lock::{OutputLock, lock};
use super::resume::EarlierResults;
use crate::failure::{Failure, Outcome, tell};
use crate::results::Totals;
use crate::system::input::name_of;

/// Standard output, or the file of `--output`.
pub struct Output {
    /// What to call it in a message.
    name: String,
    /// The file, unless it is standard output.
    file: Option<Arc<File>>,
    /// Keeps other surveys out of the file for as long as this one writes to it.
    _lock: Option<OutputLock>,
}

impl Output {
    /// The output of a survey that was given no file.
    pub fn stdout() -> Self {
        Self { name: "the output".into(), file: None, _lock: None }
    }

    /// Opens `path` to add results to. The deals that it already holds are skipped in `deals`, and counted.
    pub fn resume(path: &Path, job: &SurveyJob, deals: &mut Deals) -> Outcome<(Self, Totals)> {
        let name = name_of(path);
        let failed = |error| unwritable(&name, error);
        // A device or a pipe holds no earlier results, and reading one might never end.
        let is_regular = path.metadata().map_or(true, |found| found.is_file());
        // It is not opened for appending, as Windows could then not cut off a torn line.
        let opened = File::options().read(is_regular).write(true).create(true).truncate(false).open(path);
        let file = Arc::new(opened.map_err(failed)?);
        let mut tally = Totals::default();
        let mut held_lock = None;
        if is_regular {
            held_lock = lock(&file, &name)?;
            let earlier = EarlierResults::read(&file, &name, job, deals)?;
            earlier.repair(&file).map_err(failed)?;
            tally = earlier.tally();
        }
        if tally.deals() > 0 {
            tell(format_args!("{name}: carrying on after result {}", tally.deals()));
        }
        Ok((Self { name, file: Some(file), _lock: held_lock }, tally))
    }

    /// Writes whole lines, and holds none of them back.
    pub fn write(&mut self, text: &[u8]) -> Outcome {
        match &mut self.file {
            Some(file) => file.write_all(text).map_err(|error| unwritable(&self.name, error)),
            None => Ok(io::stdout().write_all(text).and_then(|()| io::stdout().flush())?),
        }
    }

    /// Waits until a file is on its disk, as some file systems admit to being full only then.
    pub fn close(self) -> Outcome {
        if let Some(file) = &self.file
            && file.metadata().is_ok_and(|found| found.is_file())
        {
            file.sync_data().map_err(|error| unwritable(&self.name, error))?;
        }
        Ok(())
    }
}

/// The failure to write to the output of this name.
fn unwritable(name: &str, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Other(format!("cannot write {name}: {error}")),
    }
}
