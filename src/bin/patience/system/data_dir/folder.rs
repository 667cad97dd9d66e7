//! The storage that keeps each name as a file.

use std::fs::{self, DirEntry, File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use patience::session::{MAX_STORED_BYTES, Storage};
use patience::text::{decode, printable};

use super::draft::Draft;
use super::syncer::{Syncer, sync_folder_of};

/// The longest that a move waits for the disk. A slower disk is not waited for again.
const LONGEST_SYNC: Duration = Duration::from_millis(8);

/// The files in the player's folder.
pub struct Folder {
    /// Where they are, unless the user has no home.
    root: Option<PathBuf>,
    /// Whether waiting for the disk has never held up a move.
    syncs_quickly: bool,
    /// Finishes syncing the saves and the settings while play goes on.
    syncer: Syncer,
}

impl Folder {
    /// The player's folder. Nothing is read or made yet.
    pub fn of_player() -> Self {
        Self { root: super::root(), syncs_quickly: true, syncer: Syncer::default() }
    }

    /// The file of this name.
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let homeless = || io::Error::new(ErrorKind::NotFound, "there is no home folder; set PATIENCE_HOME");
        Ok(self.root.as_ref().ok_or_else(homeless)?.join(name))
    }

    /// A file's bytes, up to one past the limit.
    fn bytes(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.path(name)?;
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        let limit = MAX_STORED_BYTES as u64 + 1;
        let mut bytes = Vec::with_capacity(metadata.len().min(limit) as usize + 1);
        File::open(path)?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Calls `visit` with the name and the entry of each file in a folder, and in the folders in it.
    fn walk(&self, folder: &str, visit: &mut impl FnMut(String, &DirEntry)) -> io::Result<()> {
        let Some(entries) = if_there(self.path(folder).and_then(fs::read_dir))? else { return Ok(()) };
        // What is hidden, or has a name that is not text, was not stored by us.
        for entry in entries {
            let entry = entry?;
            let file_name = entry.file_name();
            let Some(file_name) = file_name.to_str().filter(|name| !name.starts_with('.')) else { continue };
            let name = format!("{folder}/{file_name}");
            if if_there(entry.file_type())?.is_some_and(|kind| kind.is_dir()) {
                self.walk(&name, visit)?;
            } else {
                visit(name, &entry);
            }
        }
        Ok(())
    }
}

/// What was read, or `None` if nothing is there.
fn if_there<T>(read: io::Result<T>) -> io::Result<Option<T>> {
    match read {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        read => read.map(Some),
    }
}

/// A number that changes whenever a file does. A link has none, as it stays the same when its target changes.
fn stamp(metadata: &Metadata) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    (metadata.len(), metadata.modified().ok()?).hash(&mut hasher);
    // A program that copies files can set the time above, but not this one.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
    }
    metadata.is_file().then(|| hasher.finish())
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let Some(bytes) = if_there(self.bytes(name))? else { return Ok(None) };
        decode(&bytes).map(Some).map_err(io::Error::other)
    }

    /// Waits until the file is on the disk, since a result must be there before the save that ends its game.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let path = self.path(name)?;
        let mut draft = Draft::beside(&path)?;
        draft.write(text)?;
        draft.sync()?;
        draft.rename()?;
        sync_folder_of(&path);
        Ok(())
    }

    fn replace(&mut self, name: &str, seen: Option<&str>, text: &str) -> io::Result<bool> {
        let path = self.path(name)?;
        let mut draft = Draft::alone_beside(&path)?;
        draft.write(text)?;
        if self.syncs_quickly || !name.starts_with("saves/") {
            let began = Instant::now();
            draft.sync()?;
            self.syncs_quickly &= began.elapsed() < LONGEST_SYNC;
        }
        let is_unchanged = self.read(name).is_ok_and(|stored| stored.as_deref() == seen);
        // A draft that has gone was taken for a stuck one by another copy, which may have written since.
        let is_stored = is_unchanged && if_there(draft.rename())?.is_some();
        if is_stored {
            self.syncer.sync_soon(path);
        }
        Ok(is_stored)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        self.walk(folder, &mut |name, _| names.push(name))?;
        Ok(names)
    }

    fn list_with_stamps(&self, folder: &str) -> io::Result<Vec<(String, Option<u64>)>> {
        let mut listed = Vec::new();
        self.walk(folder, &mut |name, entry| {
            listed.push((name, entry.metadata().ok().as_ref().and_then(stamp)))
        })?;
        Ok(listed)
    }

    fn location(&self, name: &str) -> String {
        let path = self.path(name).unwrap_or_else(|_| name.into());
        printable(&path.to_string_lossy())
    }
}
