//! Counting the bank and the statistics on a thread, so that no start and no key waits for very many results.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use patience::session::{Count, CountResult, Session};

use super::data_dir::Folder;

/// Runs the counts that a session wants, one at a time.
pub struct Counter {
    /// How long a count is waited for when it starts. Most players' results take less.
    longest_wait: Duration,
    /// Called by a count's thread once its result is ready.
    on_result: Arc<dyn Fn() + Send + Sync>,
    /// Where the result of the running count will arrive.
    running: Option<Receiver<CountResult>>,
}

impl Counter {
    /// A counter that waits this long for a result, and calls `on_result` whenever one is ready.
    pub fn new(longest_wait: Duration, on_result: impl Fn() + Send + Sync + 'static) -> Self {
        Self { longest_wait, on_result: Arc::new(on_result), running: None }
    }

    /// Hands the session any result that is ready, and starts the next count that it wants.
    pub fn keep_up_with(&mut self, session: &mut Session) {
        let mut wait = Duration::ZERO;
        // It ends when a count is still running, or none is wanted.
        loop {
            match self.running.as_ref().map(|running| running.recv_timeout(wait)) {
                Some(Ok(result)) => session.finish_count(result),
                Some(Err(RecvTimeoutError::Timeout)) => return,
                Some(Err(RecvTimeoutError::Disconnected)) | None => {}
            }
            self.running = session.take_count().map(|count| self.start(count));
            if self.running.is_none() {
                return;
            }
            wait = self.longest_wait;
        }
    }

    /// Starts a count, and returns where its result will arrive.
    fn start(&self, count: Count) -> Receiver<CountResult> {
        let (sender, receiver) = mpsc::channel();
        let on_result = Arc::clone(&self.on_result);
        let work = move || {
            // Sending fails only when the program is ending.
            let _ = sender.send(count.run(&mut Folder::of_player()));
            on_result();
        };
        if thread::Builder::new().spawn(work.clone()).is_err() {
            work();
        }
        receiver
    }
}
