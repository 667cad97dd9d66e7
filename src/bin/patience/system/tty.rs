//! Whether the terminal is still ours. No `SIGHUP` need say that it has closed, as a shell may not pass one on.
//! Windows ends a program itself when its console closes, so there is nothing to notice there.

use std::io::{self, IsTerminal};
use std::time::Duration;

/// Whether standard input, which was a terminal, has closed.
pub fn has_input_closed() -> bool {
    has_hung_up(io::stdin(), Some(Duration::ZERO)) || !io::stdin().is_terminal()
}

/// Whether the other end of standard output has gone.
pub fn has_output_closed() -> bool {
    has_hung_up(io::stdout(), Some(Duration::ZERO))
}

/// Whether the shell has given the terminal to another job.
#[cfg(unix)]
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp())
}

/// Starts a thread that calls `on_hangup` once the terminal on standard input has closed. It sleeps while no
/// key is pressed.
pub fn watch_for_hangup(on_hangup: impl FnOnce() + Send + 'static) -> io::Result<()> {
    /// How long input is left to its reader before the next look.
    const PAUSE: Duration = Duration::from_millis(100);

    if cfg!(unix) {
        std::thread::Builder::new().spawn(move || {
            // Where `poll` does not work on terminals, a closed one still stops being a terminal.
            while !has_hung_up(io::stdin(), None) && io::stdin().is_terminal() {
                std::thread::sleep(PAUSE);
            }
            on_hangup();
        })?;
    }
    Ok(())
}

/// Waits up to `timeout` for input or a hangup on a stream, and says whether it has hung up.
#[cfg(unix)]
fn has_hung_up(stream: impl std::os::fd::AsFd, timeout: Option<Duration>) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    let mut polled = [PollFd::new(&stream, PollFlags::IN)];
    poll(&mut polled, timeout.as_ref()).is_ok() && polled[0].revents().contains(PollFlags::HUP)
}

/// Says no, as the program does not outlive its console.
#[cfg(not(unix))]
fn has_hung_up<S>(_stream: S, _timeout: Option<Duration>) -> bool {
    false
}
