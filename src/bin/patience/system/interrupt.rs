//! Ctrl-C as a request to stop a long piece of work, and to print what it has found.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// From now on Ctrl-C does not end the program. The function that is returned says whether it has been pressed.
pub fn catch() -> impl Fn() -> bool + Clone + Send + Sync + 'static {
    let is_pressed = Arc::new(AtomicBool::new(false));
    // If the signal cannot be caught, it ends the program as it does by default.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&is_pressed));
    move || is_pressed.load(Ordering::Relaxed)
}
