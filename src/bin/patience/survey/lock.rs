//! Keeping a second survey out of an output file, and letting everyone read it.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::sync::Arc;

use file_guard::{FileGuard, Lock};
use patience::results::LOCKED_BYTE;

use crate::failure::{Failure, Outcome, tell};

/// A lock on an output file, under any of its names. It ends when it is dropped, or the process dies.
pub type OutputLock = FileGuard<Arc<File>>;

/// Locks `file`, unless its file system has no locks.
pub fn lock(file: &Arc<File>, name: &str) -> Outcome<Option<OutputLock>> {
    let in_use = || Failure::Other(format!("{name}: another survey is writing to it"));
    if is_locked_whole(file) {
        return Err(in_use());
    }
    match file_guard::try_lock(Arc::clone(file), Lock::Exclusive, LOCKED_BYTE, 1) {
        Ok(lock) => Ok(Some(lock)),
        // POSIX allows either answer for a lock that is taken.
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::PermissionDenied) => {
            Err(in_use())
        }
        // Some network file systems have no locks, and a survey must still run on them.
        Err(error) => {
            tell(format_args!("warning: {name}: cannot lock it: {error}"));
            Ok(None)
        }
    }
}

/// Whether another process has locked all of `file`, as a survey of the first release does. On Linux that kind
/// of lock does not stand in the way of a lock on one byte.
fn is_locked_whole(file: &File) -> bool {
    match file.try_lock_shared() {
        Ok(()) => file.unlock().is_err(),
        Err(TryLockError::WouldBlock) => true,
        Err(TryLockError::Error(_)) => false,
    }
}
