//! Removing the drafts that killed copies of the program have left, and nothing else.

use std::fs::{self, DirEntry, File};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use super::draft;
use super::syncer::sync_folder_of;

/// The folders that we write in besides the top one, each with the depth of our folders inside it.
const FOLDERS: [(&str, usize); 5] =
    [("saves", 0), ("followed", 0), ("analyses", 1), ("cache", 2), ("results", 1)];
/// The age at which a draft is a leftover, if there is no telling whether its copy runs.
const AGE_IF_UNKNOWN: Duration = Duration::from_secs(60);
/// The same if a process has its copy's id, which by then is more likely some other program's.
const AGE_IF_RUNNING: Duration = Duration::from_secs(24 * 60 * 60);
/// How the first release starts a draft's name. Letters and digits follow, as in other programs' temporary files.
const FIRST_RELEASE_START: &str = ".tmp";
/// How many of those follow.
const FIRST_RELEASE_LETTERS: usize = 6;
/// How all that the first release stores begins.
const FIRST_RELEASE_TEXT: &[u8] = br#"{"format":1,"#;

/// Removes the leftovers in the player's folder. What cannot be removed stays, and does no harm.
pub fn sweep(root: &Path) {
    // The top folder may be one that other programs use too, so an empty file there is not taken for ours.
    sweep_folder(root, 0, FIRST_RELEASE_TEXT.len());
    for (name, depth) in FOLDERS {
        sweep_folder(&root.join(name), depth, 0);
    }
}

/// Sweeps a folder, and those in it to this `depth`. A draft of the first release has at least `fewest_bytes`.
fn sweep_folder(folder: &Path, depth: usize, fewest_bytes: usize) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    // Drafts are hidden files, and none of our folders is hidden.
    for entry in entries.flatten() {
        let Ok(kind) = entry.file_type() else { continue };
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if kind.is_dir() && !is_hidden && depth > 0 {
            sweep_folder(&entry.path(), depth - 1, fewest_bytes);
        } else if kind.is_file() && is_hidden && is_leftover(&entry, fewest_bytes) {
            let _ = fs::remove_file(entry.path());
            sync_folder_of(&entry.path());
        }
    }
}

/// Whether a file is a draft that no copy is still writing.
fn is_leftover(entry: &DirEntry, fewest_bytes: usize) -> bool {
    let Ok(name) = entry.file_name().into_string() else { return false };
    let modified = entry.metadata().and_then(|metadata| metadata.modified());
    let age = modified.ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
    match draft::parse_name(&name).map(|(_, process)| draft::is_running(process)) {
        Some(Some(false)) => true,
        Some(Some(true)) => age > AGE_IF_RUNNING,
        Some(None) => age > AGE_IF_UNKNOWN,
        None => {
            age > AGE_IF_UNKNOWN && has_first_release_name(&name) && has_our_text(&entry.path(), fewest_bytes)
        }
    }
}

/// Whether the first release could have given a draft this name.
fn has_first_release_name(name: &str) -> bool {
    let Some(letters) = name.strip_prefix(FIRST_RELEASE_START) else { return false };
    letters.len() == FIRST_RELEASE_LETTERS && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Whether a file begins as what we store does, as far as it goes, and goes on for at least `fewest_bytes`.
fn has_our_text(path: &Path, fewest_bytes: usize) -> bool {
    let mut start = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(FIRST_RELEASE_TEXT.len() as u64).read_to_end(&mut start));
    read.is_ok() && start.len() >= fewest_bytes && FIRST_RELEASE_TEXT.starts_with(&start)
}
