//! Getting new names onto the disk. A rename outlasts a power cut only once its folder has been synced.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

/// Syncs files and their folders on a thread, so that no move waits for that. Dropping it waits for them all.
#[derive(Default)]
pub struct Syncer {
    /// The queue of files and the thread that works through it, once there has been a file.
    worker: Option<(Sender<PathBuf>, JoinHandle<()>)>,
}

impl Syncer {
    /// Has a file and its folder synced: in the background, or in place if the system has no thread to give.
    pub fn sync_soon(&mut self, path: PathBuf) {
        if self.worker.is_none() {
            let (sender, receiver) = mpsc::channel();
            let spawned = thread::Builder::new().spawn(move || sync_each(&receiver));
            self.worker = spawned.ok().map(|thread| (sender, thread));
        }
        match &self.worker {
            Some((sender, _)) => _ = sender.send(path),
            None => sync_with_folder(&path),
        }
    }
}

impl Drop for Syncer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Syncs the files of a queue until it is closed.
fn sync_each(queue: &Receiver<PathBuf>) {
    // A file that has been queued many times while the disk was busy is synced once.
    while let Ok(first) = queue.recv() {
        let paths: BTreeSet<PathBuf> = queue.try_iter().chain([first]).collect();
        for path in paths {
            sync_with_folder(&path);
        }
    }
}

/// Syncs a file, which may have been renamed without waiting for that, and then its folder.
fn sync_with_folder(path: &Path) {
    // Windows syncs only a file that is open for writing.
    let _ = File::options().read(true).write(cfg!(windows)).open(path).and_then(|file| file.sync_data());
    sync_folder_of(path);
}

/// Syncs the folder that holds `path`. Windows and some file systems cannot, and the name is there all the same.
pub fn sync_folder_of(path: &Path) {
    if cfg!(unix) {
        let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    }
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
