//! Everything that the table waits for, in one queue: keys, signals and the answers of searches.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{io, thread};

use patience::session::{JobId, JobResult, Session};
use ratatui::crossterm::event;

/// The stack of a search, as large as the main thread's.
const SEARCH_STACK: usize = 8 << 20;

/// Something that happened.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix stops a program and lets it go on"))]
pub enum Event {
    /// A key, a click or a new size.
    Input(event::Event),
    /// A search has ended.
    Answer(JobResult),
    /// The program is asked to stop for now.
    Stop,
    /// It has been let go on.
    Continue,
    /// It is asked to end, or the terminal is gone.
    End,
}

/// The queue, and the search that is running.
pub struct Events {
    /// Where events are put.
    sender: Sender<Event>,
    /// Where they come out.
    receiver: Receiver<Event>,
    /// Those that have come out and not been handled.
    waiting: VecDeque<Event>,
    /// The ticket of the last search, and the signal that stops it.
    search: Option<(JobId, Arc<AtomicBool>)>,
}

impl Events {
    /// Starts listening to the terminal and to signals.
    pub fn start() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        pass_on_signals(sender.clone())?;
        // The first poll sets up the watch for a new size, which must be there before the first frame.
        event::poll(std::time::Duration::ZERO)?;
        let keys = sender.clone();
        thread::Builder::new().spawn(move || {
            let inputs = std::iter::from_fn(|| event::read().ok()).map(Event::Input);
            inputs.chain([Event::End]).try_for_each(|event| keys.send(event).ok())
        })?;
        Ok(Self { sender, receiver, waiting: VecDeque::new(), search: None })
    }

    /// Whether an event is ready, so that a frame would be out of date at once.
    pub fn are_waiting(&mut self) -> bool {
        self.waiting.extend(self.receiver.try_recv());
        !self.waiting.is_empty()
    }

    /// The next event, unless the deadline comes first.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        self.waiting.pop_front().or_else(|| match deadline {
            Some(deadline) => {
                self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => self.receiver.recv().ok(),
        })
    }

    /// Stops a search that has lost its point, and starts the one that the session wants.
    pub fn follow(&mut self, session: &Session) {
        if session.job_id() == self.search.as_ref().map(|(ticket, _)| *ticket) {
            return;
        }
        self.search.take().into_iter().for_each(|(_, stop)| stop.store(true, Ordering::Relaxed));
        let Some((ticket, question)) = session.job_id().zip(session.job()) else { return };
        let (stop, answers) = (Arc::new(AtomicBool::new(false)), self.sender.clone());
        let (signal, was_stopped) = (Arc::clone(&stop), Arc::clone(&stop));
        let search = move || {
            let answer = question.run(move || signal.load(Ordering::Relaxed));
            // What a search says once it is stopped is no answer, even if it is asked for again.
            (!was_stopped.load(Ordering::Relaxed)).then(|| answers.send(Event::Answer(answer)).ok())
        };
        self.search =
            thread::Builder::new().stack_size(SEARCH_STACK).spawn(search).ok().map(|_| (ticket, stop));
    }
}

/// Turns the signals that would leave the terminal unusable into events.
#[cfg(unix)]
fn pass_on_signals(sender: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
    let meaning = |signal| match signal {
        SIGTSTP => Event::Stop,
        SIGCONT => Event::Continue,
        _ => Event::End,
    };
    thread::Builder::new()
        .spawn(move || signals.forever().try_for_each(|signal| sender.send(meaning(signal)).ok()))
        .map(drop)
}
