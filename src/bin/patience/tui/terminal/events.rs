//! Everything that the event loop waits for, in one queue: input, signals and finished jobs.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use patience::session::JobResult;
use ratatui::crossterm::event;

use crate::system::tty;

/// Something that wakes the event loop.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix suspends and resumes a program"))]
pub enum Event {
    /// A key, the mouse or a new window size.
    Input(event::Event),
    /// A background job has finished.
    JobDone(JobResult),
    /// The bank or the statistics have been counted.
    Counted,
    /// The program is asked to suspend itself (`SIGTSTP`).
    Suspend,
    /// The program has been resumed (`SIGCONT`).
    Resume,
    /// A signal asks the program to end, or the terminal is gone.
    Quit,
}

/// The queue of events, which other threads fill.
pub struct EventQueue {
    /// The sending end, kept to be cloned for the threads of jobs.
    sender: Sender<Event>,
    /// The receiving end.
    receiver: Receiver<Event>,
    /// An event that [`has_pending`](Self::has_pending) took from the channel, which cannot be peeked at.
    peeked: Option<Event>,
}

impl EventQueue {
    /// Starts the threads that listen to the terminal and to signals.
    pub fn start() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        forward_input(sender.clone())?;
        let on_hangup = sender.clone();
        tty::watch_for_hangup(move || _ = on_hangup.send(Event::Quit))?;
        Ok(Self { sender, receiver, peeked: None })
    }

    /// A way for another thread to add events.
    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Whether [`next`](Self::next) would return an event without waiting.
    pub fn has_pending(&mut self) -> bool {
        if self.peeked.is_none() {
            self.peeked = self.receiver.try_recv().ok();
        }
        self.peeked.is_some()
    }

    /// Waits for the next event. Returns `None` if the deadline comes first.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        if let Some(event) = self.peeked.take() {
            return Some(event);
        }
        match deadline {
            Some(deadline) => {
                self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => self.receiver.recv().ok(),
        }
    }
}

/// Starts the thread that turns the terminal's input into events.
fn forward_input(sender: Sender<Event>) -> io::Result<()> {
    // The first poll starts the watch for resizes, which must be there before the first frame.
    event::poll(Duration::ZERO)?;
    thread::Builder::new().spawn(move || {
        // On a terminal that has closed, Crossterm may spin and never fail, so that has a watch of its own.
        while let Ok(input) = event::read() {
            sender.send(Event::Input(input)).ok()?;
        }
        sender.send(Event::Quit).ok()
    })?;
    Ok(())
}

/// Starts the thread that turns signals into events. By default they would leave the terminal in raw mode.
#[cfg(unix)]
fn forward_signals(sender: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    /// The signals that ask the program to end.
    const ENDINGS: [i32; 4] = [SIGTERM, SIGHUP, SIGINT, SIGQUIT];
    /// How long one of those may arrive after the `SIGCONT` that a shell sends with it to a suspended job.
    const LONGEST_LAG: Duration = Duration::from_millis(50);

    let mut signals = Signals::new(ENDINGS.into_iter().chain([SIGTSTP, SIGCONT]))?;
    thread::Builder::new().spawn(move || {
        // The thread ends once no one reads the queue.
        while let Some(signal) = signals.forever().next() {
            let event = match signal {
                SIGTSTP => Event::Suspend,
                // In the background the program stops again, so it must first know whether it is to end.
                SIGCONT if tty::is_in_background() => {
                    thread::sleep(LONGEST_LAG);
                    let is_ending = signals.pending().any(|signal| ENDINGS.contains(&signal));
                    if is_ending { Event::Quit } else { Event::Resume }
                }
                SIGCONT => Event::Resume,
                _ => Event::Quit,
            };
            if sender.send(event).is_err() {
                break;
            }
        }
    })?;
    Ok(())
}
