//! The folder of saves, results and settings.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use patience::session::{Archive, MAX_STORED_BYTES, Storage};
use patience::text::{decode, printable};
use tempfile::NamedTempFile;

use crate::failure::tell;

/// The longest that a move waits for the disk. A slower disk is not waited for again.
const LONGEST_SYNC: Duration = Duration::from_millis(8);

/// The player's archive. Nothing is read or made yet.
pub fn archive() -> Archive {
    // Past a limit on file sizes, a write is to fail, and not to kill the program.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let chosen = std::env::var_os("PATIENCE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let root = chosen.or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("patience")));
    Archive::new(Folder { root, syncs_quickly: true })
}

/// Passes on what an archive could not read.
pub fn tell_warnings(archive: &mut Archive) {
    // They go to standard error, clear of the command's own output.
    for warning in archive.take_warnings() {
        tell(format_args!("warning: {warning}"));
    }
}

/// A storage that keeps each name as a file.
struct Folder {
    /// Where they are, unless the user has no home.
    root: Option<PathBuf>,
    /// Whether waiting for the disk has never held up a move.
    syncs_quickly: bool,
}

impl Folder {
    /// The file of this name.
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let homeless = || io::Error::new(ErrorKind::NotFound, "there is no home folder; set PATIENCE_HOME");
        Ok(self.root.as_ref().ok_or_else(homeless)?.join(name))
    }

    /// A file's bytes, up to one past the limit.
    fn bytes(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.path(name)?;
        if !fs::metadata(&path)?.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_STORED_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Writes a whole new file beside the old one, and then gives it the old one's name.
    fn replace(&mut self, name: &str, text: &str) -> io::Result<()> {
        let path = self.path(name)?;
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut file = NamedTempFile::new_in(folder).map_err(|error| io::Error::from(error.kind()))?;
        file.as_file_mut().write_all(text.as_bytes())?;
        if self.syncs_quickly || !name.starts_with("saves/") {
            let began = Instant::now();
            file.as_file().sync_data()?;
            self.syncs_quickly &= began.elapsed() < LONGEST_SYNC;
        }
        file.persist(path).map(drop).map_err(|failure| failure.error)
    }

    /// The names in a folder, and in the folders in it.
    fn names(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        // A name that is not text was not written by us.
        for entry in fs::read_dir(self.path(folder)?)? {
            let entry = entry?;
            let Some(name) = entry.file_name().to_str().map(|name| format!("{folder}/{name}")) else {
                continue;
            };
            names.extend(if entry.file_type()?.is_dir() { self.names(&name)? } else { vec![name] });
        }
        Ok(names)
    }
}

/// What was read, or `None` if nothing is there.
fn if_there<T>(read: io::Result<T>) -> io::Result<Option<T>> {
    match read {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        read => read.map(Some),
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let Some(bytes) = if_there(self.bytes(name))? else { return Ok(None) };
        decode(&bytes).map(Some).map_err(io::Error::other)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.replace(name, text)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(if_there(self.names(folder))?.unwrap_or_default())
    }

    fn location(&self, name: &str) -> String {
        let path = self.path(name).unwrap_or_else(|_| name.into());
        printable(&path.to_string_lossy())
    }
}
