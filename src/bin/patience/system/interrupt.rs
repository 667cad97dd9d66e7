//! Ctrl-C as a request to stop a long piece of work, and to print what it has found.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// If it `is_wanted`, Ctrl-C no longer ends the program on Unix. The function that is returned says whether it has
/// been pressed since.
pub fn catch_if(is_wanted: bool) -> impl Fn() -> bool + Clone + Send + Sync + 'static {
    let is_pressed = Arc::new(AtomicBool::new(false));
    if is_wanted {
        // If the signal cannot be caught, it ends the program as it does by default.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&is_pressed));
    }
    move || is_pressed.load(Ordering::Relaxed)
}
