//! Writing a file whole or not at all, and one copy of the program at a time.
//!
//! A text is written to a *draft* beside its file, and the draft is then renamed. A draft is also its copy's
//! claim on the file: the copy makes it first, and goes on only if it then finds no other draft of that file. Of
//! two copies that try at once, at least one finds the other's.
//!
//! A copy that is killed or stopped has its draft removed by the next one. That is safe even if it wakes up, since
//! it then has nothing to rename. So this needs no locks and no hard links, and nobody waits for long.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{process, thread};

use super::syncer::{folder_of, sync_folder_of};
use crate::system::host::random;

/// How the name of a draft starts. The rest is `FILE.PROCESS.RANDOM.tmp`.
const START: &str = ".patience-";
/// How it ends.
const END: &str = ".tmp";
/// How long other copies' drafts are waited for, before they are taken to be stuck.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// The longest pause between two tries, in milliseconds.
const LONGEST_PAUSE_MS: u32 = 64;

/// A new file that is to take the place of another. It is removed if it is dropped before that.
pub struct Draft {
    /// The open file.
    file: File,
    /// Where it is, until it has been renamed.
    path: Option<PathBuf>,
    /// The file whose place it is to take.
    target: PathBuf,
}

impl Draft {
    /// An empty draft of `target`, in a folder that is made if need be.
    pub fn beside(target: &Path) -> io::Result<Self> {
        make_folder(folder_of(target))?;
        let file_name = target.file_name().unwrap_or_default().display();
        let path =
            target.with_file_name(format!("{START}{file_name}.{}.{:08x}{END}", process::id(), random()));
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.write(true).create_new(true).open(&path)?;
        Ok(Self { file, path: Some(path), target: target.to_owned() })
    }

    /// The same, once it is the only one. No other such draft can be renamed while this one is there.
    pub fn alone_beside(target: &Path) -> io::Result<Self> {
        let deadline = Instant::now() + LONGEST_WAIT;
        let mut longest_pause_ms = 2;
        // Copies that find each other both withdraw, and pause for random times.
        loop {
            let draft = Self::beside(target)?;
            if draft.clear_rivals(Instant::now() >= deadline)? {
                return Ok(draft);
            }
            drop(draft);
            thread::sleep(Duration::from_millis((1 + random() % longest_pause_ms).into()));
            longest_pause_ms = LONGEST_PAUSE_MS.min(longest_pause_ms * 2);
        }
    }

    /// Removes the other drafts of the same file whose copies have ended, or all of them if the wait `is_over`.
    /// Says whether none is left.
    fn clear_rivals(&self, is_over: bool) -> io::Result<bool> {
        // A draft that is there throughout the listing is sure to be in it.
        for entry in fs::read_dir(folder_of(&self.target))? {
            let name = entry?.file_name();
            let Some((file_name, process)) = name.to_str().and_then(parse_name) else { continue };
            let path = self.target.with_file_name(&name);
            if self.target.file_name() != Some(file_name.as_ref()) || self.path.as_ref() == Some(&path) {
                continue;
            }
            if !is_over && is_running(process) != Some(false) {
                return Ok(false);
            }
            match fs::remove_file(path) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        Ok(true)
    }

    /// Writes its text.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.file.write_all(text.as_bytes())
    }

    /// Waits until its text is on the disk.
    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_data()
    }

    /// Gives it its target's name. The error is `NotFound` if another copy has removed it.
    pub fn rename(mut self) -> io::Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let mut renamed = fs::rename(path, &self.target);
        // Windows may refuse for as long as another program, such as a virus scanner, has either file open.
        for pause_ms in [1, 4, 16, LONGEST_PAUSE_MS] {
            if cfg!(windows) && renamed.as_ref().is_err_and(|error| error.kind() != ErrorKind::NotFound) {
                thread::sleep(Duration::from_millis(pause_ms.into()));
                renamed = fs::rename(path, &self.target);
            }
        }
        renamed.inspect(|()| self.path = None)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some(path) = &self.path {
            // One that cannot be removed now is swept up later.
            let _ = fs::remove_file(path);
        }
    }
}

/// If this is the name of a draft: the name of the file that it is for, and the id of the process that made it.
pub fn parse_name(name: &str) -> Option<(&str, u32)> {
    let (rest, _random) = name.strip_prefix(START)?.strip_suffix(END)?.rsplit_once('.')?;
    let (file_name, process) = rest.rsplit_once('.')?;
    Some((file_name, process.parse().ok()?))
}

/// Whether this machine has a process with this id.
#[cfg(unix)]
pub fn is_running(process: u32) -> Option<bool> {
    let id = rustix::process::Pid::from_raw(process.try_into().ok()?)?;
    Some(rustix::process::test_kill_process(id) != Err(rustix::io::Errno::SRCH))
}

/// Gives no answer, as the system is not asked.
#[cfg(not(unix))]
pub fn is_running(_process: u32) -> Option<bool> {
    None
}

/// Makes a folder and those above it, and waits until the new ones are on the disk.
fn make_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|path| !path.is_dir()).collect();
    if !missing.is_empty() {
        fs::create_dir_all(folder)?;
    }
    // A folder's name is stored in the folder above it.
    for made in missing {
        sync_folder_of(made);
    }
    Ok(())
}
