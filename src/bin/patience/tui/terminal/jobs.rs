//! Running the session's jobs (hints, verdicts and other searches) on a thread, so that keys still work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;

use patience::session::{Job, JobId, Session};

use super::events::Event;

/// The stack of a job's thread, as large as the main thread's.
const STACK_BYTES: usize = 8 << 20;

/// A job whose thread has been started, and may have finished.
struct StartedJob {
    /// The session's name for the job.
    id: JobId,
    /// Set to make the search give up.
    cancelled: Arc<AtomicBool>,
}

/// Runs the one job that the session wants, and cancels it once it is no longer wanted.
pub struct JobRunner {
    /// Where results are sent.
    events: Sender<Event>,
    /// The last job that was started and has not been cancelled.
    current: Option<StartedJob>,
}

impl JobRunner {
    /// A runner that reports each result as an [`Event::JobDone`].
    pub fn new(events: Sender<Event>) -> Self {
        Self { events, current: None }
    }

    /// If the session wants another job than the current one, cancels that and starts the other.
    pub fn keep_up_with(&mut self, session: &Session) {
        let wanted = session.job_id();
        if wanted == self.current.as_ref().map(|job| job.id) {
            return;
        }
        if let Some(unwanted) = self.current.take() {
            unwanted.cancelled.store(true, Ordering::Relaxed);
        }
        if let Some(id) = wanted
            && let Some(job) = session.job()
        {
            self.current = self.spawn(job).map(|cancelled| StartedJob { id, cancelled });
        }
    }

    /// Starts a job's thread, and returns the flag that cancels it; `None` if the system has no thread to give.
    fn spawn(&self, job: Job) -> Option<Arc<AtomicBool>> {
        let cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&cancelled);
        let is_cancelled = move || flag.load(Ordering::Relaxed);
        let events = self.events.clone();
        let work = move || {
            let result = job.run(is_cancelled.clone());
            // A search that was cut short has no true result, even if the same job is wanted again by now.
            if !is_cancelled() {
                // Sending fails only when the program is ending.
                let _ = events.send(Event::JobDone(result));
            }
        };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(work).ok()?;
        Some(cancelled)
    }
}
