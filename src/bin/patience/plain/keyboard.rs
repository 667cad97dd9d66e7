//! Waiting for a typed line, or for a signal, a hangup or another thread, whichever comes first.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

use crate::failure::Outcome;
use crate::system::input::NamedLines;
use crate::system::tty;

/// What has ended a wait.
pub enum Input {
    /// A line, or with `None` the end of the input.
    Line(Outcome<Option<String>>),
    /// A [`Waker`].
    Woken,
}

impl Input {
    /// Waits for the next line from a terminal. One that closes is the end of the input, and no error.
    pub fn typed(lines: &mut NamedLines) -> Self {
        match lines.next_line() {
            Err(_) if tty::has_input_closed() => Self::Line(Ok(None)),
            line => Self::Line(line),
        }
    }
}

/// What other threads have of a [`Keyboard`]. The default one belongs to none, and does nothing.
#[derive(Clone, Default)]
pub struct Waker {
    /// The keyboard's queue.
    inputs: Option<Sender<Input>>,
    /// Set once a signal or a hangup has asked for the end.
    is_ending: Arc<AtomicBool>,
}

impl Waker {
    /// Ends the present wait, or else the next.
    pub fn wake(&self) {
        if let Some(inputs) = &self.inputs {
            // Sending fails only when the program is ending.
            let _ = inputs.send(Input::Woken);
        }
    }

    /// Whether a signal or a hangup has asked for the end.
    pub fn is_ending(&self) -> bool {
        self.is_ending.load(Ordering::Relaxed)
    }

    /// Asks for the end.
    fn end(&self) {
        self.is_ending.store(true, Ordering::Relaxed);
        self.wake();
    }
}

/// A terminal's lines, which a thread reads one at a time. It reads none ahead, as they may be meant for the shell.
pub struct Keyboard {
    /// Asks that thread for a line.
    requests: Sender<()>,
    /// Whether it has been asked for a line that has not come yet.
    is_reading: bool,
    /// The lines, and what else ends a wait.
    inputs: Receiver<Input>,
    /// The other end of that queue.
    waker: Waker,
}

impl Keyboard {
    /// Starts the threads that read these lines, and that watch for signals and a hangup.
    pub fn start(mut lines: NamedLines) -> io::Result<Self> {
        let (requests, wanted) = mpsc::channel();
        let (sender, inputs) = mpsc::channel();
        let waker = Waker { inputs: Some(sender.clone()), ..Waker::default() };
        #[cfg(unix)]
        end_on_signal(waker.clone())?;
        let on_hangup = waker.clone();
        tty::watch_for_hangup(move || on_hangup.end())?;
        thread::Builder::new().spawn(move || {
            // The thread ends with the keyboard.
            while wanted.recv().is_ok() && sender.send(Input::typed(&mut lines)).is_ok() {}
        })?;
        Ok(Self { requests, is_reading: false, inputs, waker })
    }

    /// What other threads have of it.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Waits for a line or a waker. Once the end has been asked for, the input has ended.
    pub fn next(&mut self) -> Input {
        if self.waker.is_ending() {
            return Input::Line(Ok(None));
        }
        if !self.is_reading {
            let _ = self.requests.send(());
        }
        let input = self.inputs.recv().unwrap_or(Input::Line(Ok(None)));
        self.is_reading = matches!(input, Input::Woken);
        input
    }
}

/// Starts the thread that asks for the end when a signal comes. By default it would end the program unsaved.
#[cfg(unix)]
fn end_on_signal(waker: Waker) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// How long the game has to end by itself. It cannot while it writes to a pipe that nobody reads.
    const GRACE: std::time::Duration = std::time::Duration::from_secs(5);

    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTTIN])?;
    thread::Builder::new().spawn(move || {
        // Reading in the background stops the program as usual, but must not stop it while it is ending.
        for signal in signals.forever() {
            if signal != SIGTTIN {
                waker.end();
                thread::sleep(GRACE);
            }
            if signal != SIGTTIN || tty::is_in_background() {
                let _ = emulate_default_handler(signal);
            }
        }
    })?;
    Ok(())
}
