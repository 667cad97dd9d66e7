//! `patience export` and `patience import`: all that the player has stored, as one file.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use patience::session::{BackupError, MAX_BACKUP_BYTES};
use patience::{text, wording};

use crate::failure::{Failure, Outcome};
use crate::system::{data_dir, input};

/// The arguments of `export`.
#[derive(Args)]
pub struct ExportArgs {
    /// The file to write, which must be new, or - for standard output
    file: PathBuf,
}

impl ExportArgs {
    /// Writes the backup.
    pub fn run(&self) -> Outcome {
        let mut archive = data_dir::archive();
        let backup = archive.export();
        data_dir::tell_warnings(&mut archive);
        if input::is_stdin(&self.file) {
            return Ok(io::stdout().write_all(backup.as_bytes())?);
        }
        let name = input::name_of(&self.file);
        let written = File::create_new(&self.file).and_then(|mut file| file.write_all(backup.as_bytes()));
        written.map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => {
                Failure::Other(format!("{name} is there already: name a new file"))
            }
            _ => Failure::Other(format!("cannot write {name}: {error}")),
        })?;
        Ok(writeln!(io::stdout(), "Exported to {name}.")?)
    }
}

/// The arguments of `import`.
#[derive(Args)]
pub struct ImportArgs {
    /// A file from `patience export` or from the page, or - for standard input
    file: PathBuf,
}

impl ImportArgs {
    /// Adds the backup to what is stored, and says what was new.
    pub fn run(&self) -> Outcome {
        let name = input::name_of(&self.file);
        let backup = input::read_past(&self.file, MAX_BACKUP_BYTES)?;
        if backup.len() > MAX_BACKUP_BYTES {
            return Err(Failure::input_in(name, BackupError::TooLarge));
        }
        let backup = text::decode(&backup).map_err(|error| Failure::input_in(&name, error))?;
        let mut archive = data_dir::archive();
        let imported = archive.import(&backup).map_err(|error| match error {
            BackupError::WriteFailed(_) => Failure::Other(error.to_string()),
            _ => Failure::input_in(name, error),
        });
        data_dir::tell_warnings(&mut archive);
        data_dir::tell_all(archive.write_failure().cloned().as_slice());
        Ok(writeln!(io::stdout(), "{}", wording::imported(&imported?).join("\n"))?)
    }
}
