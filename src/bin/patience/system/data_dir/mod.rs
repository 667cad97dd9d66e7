//! The folder of saves, results and settings.

mod draft;
mod folder;
mod leftovers;
mod syncer;

use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use patience::session::{Archive, Warning};

pub use folder::Folder;

use crate::failure::tell;

/// The player's archive. Nothing is read or made yet.
pub fn archive() -> Archive {
    // Past a limit on file sizes, a write is to fail, and not to kill the program.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    Archive::new(Folder::of_player())
}

/// Removes the half-written files that killed copies of the program have left.
pub fn sweep() {
    if let Some(root) = root() {
        leftovers::sweep(&root);
    }
}

/// Passes on what an archive could not read.
pub fn tell_warnings(archive: &mut Archive) {
    tell_all(&archive.take_warnings());
}

/// Passes on these warnings.
pub fn tell_all(warnings: &[Warning]) {
    // They go to standard error, clear of the command's own output.
    for warning in warnings {
        tell(format_args!("warning: {warning}"));
    }
}

/// Where the folder is, unless the user has no home.
fn root() -> Option<PathBuf> {
    let chosen = std::env::var_os("PATIENCE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("patience")))
}
