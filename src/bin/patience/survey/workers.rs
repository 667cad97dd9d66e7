//! The threads of a survey. Each takes the next deal when it is free, so a hard deal holds up no other.

use std::any::Any;
use std::iter::Fuse;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use patience::text::printable;
use rayon_core::ThreadPoolBuilder;

use super::reorder_buffer::{Line, LineBatch, ReorderBuffer};
use crate::failure::{Failure, Outcome};

/// A worker's stack: what a main thread usually has, so that a deal fares as it does in `solve`.
const STACK_BYTES: usize = 8 << 20;

/// The most results that wait for the writer. The workers block when a slow reader leaves that many.
const CHANNEL_CAPACITY: usize = 4096;

/// How long the writer lets results gather after the first of a batch, so that it is not woken for each.
const GATHER_TIME: Duration = Duration::from_millis(5);

/// How often the writer returns to draw progress when no result comes, and a paused worker looks again.
const POLL_TIME: Duration = Duration::from_millis(50);

/// What the workers send to the writer.
enum WorkerMessage {
    /// The result of the deal with this index in the survey, from 0.
    Finished(u64, Outcome<Line>),
    /// A worker panicked or could not start, so the survey cannot be completed.
    Broken(Failure),
}

/// The writer's end of a running pool of workers.
pub struct Workers {
    /// Results in the order in which they finish. It disconnects when every worker has ended.
    messages: Receiver<WorkerMessage>,
    /// Puts them back in the order of their deals.
    buffer: ReorderBuffer,
    /// Tells the workers to begin no more deals for now, as the buffer is full.
    paused: Arc<AtomicBool>,
}

impl Workers {
    /// Starts `threads` workers on `deals`. Each calls `make_job` once, for a function of its own that turns
    /// a deal into a line. Nobody waits for the threads, so a failure to write ends the program at once.
    pub fn start<D, J: Fn(D) -> Outcome<Line>>(
        threads: usize,
        deals: impl Iterator<Item = Outcome<D>> + Send + 'static,
        make_job: impl Fn() -> Outcome<J> + Send + Sync + 'static,
    ) -> Outcome<Self> {
        let (sender, messages) = mpsc::sync_channel(CHANNEL_CAPACITY);
        let panic_sender = sender.clone();
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .stack_size(STACK_BYTES)
            .panic_handler(move |payload| {
                _ = panic_sender.send(WorkerMessage::Broken(panic_failure(&*payload)))
            })
            .build()
            .map_err(|error| Failure::Other(format!("cannot start {threads} threads: {error}")))?;
        let paused = Arc::new(AtomicBool::new(false));
        let queue = DealQueue::new(deals, Arc::clone(&paused));
        // The pool outlives its handle until this has returned on every thread, and then drops its sender.
        pool.spawn_broadcast(move |_| match make_job() {
            Ok(job) => queue.work_through(job, &sender),
            Err(failure) => _ = sender.send(WorkerMessage::Broken(failure)),
        });
        Ok(Self { messages, buffer: ReorderBuffer::default(), paused })
    }

    /// Waits a moment, and returns the lines that are next in order, which may be none. After the last line
    /// it returns `None`, or the failure that ended the survey.
    pub fn next_batch(&mut self) -> Outcome<Option<LineBatch>> {
        if !self.buffer.has_ended() {
            self.receive();
        }
        self.buffer.take()
    }

    /// How many deals are done, written or not.
    pub fn finished(&self) -> u64 {
        self.buffer.finished()
    }

    /// Moves the results that come in the next moment into the buffer.
    fn receive(&mut self) {
        let first = match self.messages.recv_timeout(POLL_TIME) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => return,
            Err(RecvTimeoutError::Disconnected) => return self.buffer.end(Ok(())),
        };
        thread::sleep(GATHER_TIME);
        let gathered = self.messages.try_iter().take(CHANNEL_CAPACITY);
        // A batch is bounded, as quick workers could otherwise feed this loop for ever.
        for message in [first].into_iter().chain(gathered) {
            match message {
                WorkerMessage::Finished(index, result) => self.buffer.put(index, result),
                WorkerMessage::Broken(failure) => self.buffer.end(Err(failure)),
            }
        }
        self.paused.store(self.buffer.is_full(), Ordering::Relaxed);
    }
}

/// The deals that no worker has taken yet.
struct DealQueue<I> {
    /// The deals, and how many were taken. Reading the next one may wait for input.
    deals: Mutex<(Fuse<I>, u64)>,
    /// Whether the writer wants no more deals begun for now.
    paused: Arc<AtomicBool>,
    /// Whether a deal has failed, so that no later one would be written.
    has_failed: AtomicBool,
}

impl<D, I: Iterator<Item = Outcome<D>>> DealQueue<I> {
    /// A queue of all the `deals`.
    fn new(deals: I, paused: Arc<AtomicBool>) -> Self {
        Self { deals: Mutex::new((deals.fuse(), 0)), paused, has_failed: AtomicBool::new(false) }
    }

    /// Runs `job` on one deal after another, and sends the results.
    fn work_through(&self, job: impl Fn(D) -> Outcome<Line>, results: &SyncSender<WorkerMessage>) {
        // This ends with the deals, after a failure, or when the writer has gone.
        while let Some((index, deal)) = self.take() {
            let result = deal.and_then(&job);
            if result.is_err() {
                self.has_failed.store(true, Ordering::Relaxed);
            }
            if results.send(WorkerMessage::Finished(index, result)).is_err() {
                return;
            }
        }
    }

    /// The next deal and its index, once the writer has room for it.
    fn take(&self) -> Option<(u64, Outcome<D>)> {
        // A worker pauses only between deals, so the deal that the buffer waits for always goes on.
        while self.paused.load(Ordering::Relaxed) {
            thread::sleep(POLL_TIME);
        }
        // The lock is poisoned only by a panic, which the pool reports.
        let (deals, taken) = &mut *self.deals.lock().ok()?;
        if self.has_failed.load(Ordering::Relaxed) {
            return None;
        }
        let deal = deals.next()?;
        let index = *taken;
        *taken += 1;
        Some((index, deal))
    }
}

/// The failure for a worker's panic. It repeats the panic's message, which the progress bar may draw over.
fn panic_failure(payload: &(dyn Any + Send)) -> Failure {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
    Failure::Other(format!("a thread stopped; this is a fault in the program: {}", printable(message)))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU64;

    use super::*;
    use patience::Verdict;

    fn line(text: impl Into<Vec<u8>>) -> Outcome<Line> {
        Ok(Line::new(text.into(), Verdict::Lost))
    }

    /// All the text that the workers produce, and how they end.
    fn drain(mut workers: Workers) -> (Vec<u8>, Outcome) {
        let mut text = Vec::new();
        loop {
            match workers.next_batch() {
                Ok(Some(batch)) => text.extend(batch.text()),
                end => return (text, end.map(drop)),
            }
        }
    }

    #[test]
    fn a_panic_ends_the_survey_with_its_message() {
        for threads in [1, 3] {
            let job =
                |deal: u64| if deal == 3 { panic!("deal {deal} is cursed") } else { line(deal.to_string()) };
            let (text, end) = drain(Workers::start(threads, (0..).map(Ok), move || Ok(job)).unwrap());
            assert!(if threads == 1 { text == b"012" } else { b"012".starts_with(&text) });
            assert!(matches!(end, Err(Failure::Other(message)) if message.ends_with("deal 3 is cursed")));
        }
    }

    #[test]
    fn so_does_a_panic_while_reading_the_deals() {
        let deals = (0..).map(|deal: u64| if deal == 3 { panic!("unreadable") } else { Ok(deal) });
        let (_, end) = drain(Workers::start(3, deals, || Ok(|_| line("x"))).unwrap());
        assert!(matches!(end, Err(Failure::Other(message)) if message.ends_with("unreadable")));
    }

    #[test]
    fn one_thread_does_all_the_work_of_one_job() {
        let job = |_: u64| line(format!("{:?}\n", thread::current().id()));
        let (text, end) = drain(Workers::start(1, (0..1000).map(Ok), move || Ok(job)).unwrap());
        let text = String::from_utf8(text).unwrap();
        assert!(end.is_ok() && text.lines().count() == 1000);
        assert!(text.lines().all(|thread| Some(thread) == text.lines().next()));
    }

    #[test]
    fn workers_pause_behind_a_hard_deal_and_go_on_after_it() {
        static IS_SOLVED: AtomicBool = AtomicBool::new(false);
        static BEGUN: AtomicU64 = AtomicU64::new(0);
        const DEALS: u64 = 40_000;
        let job = |deal: u64| {
            BEGUN.fetch_add(1, Ordering::Relaxed);
            while deal == 0 && !IS_SOLVED.load(Ordering::Relaxed) {
                thread::sleep(POLL_TIME);
            }
            // A line is charged for its capacity, which costs nothing while it is not written to.
            let mut text = Vec::with_capacity(4096);
            text.push(b'x');
            line(text)
        };
        let mut workers = Workers::start(2, (0..DEALS).map(Ok), move || Ok(job)).unwrap();
        while !workers.buffer.is_full() {
            assert!(workers.next_batch().unwrap().unwrap().is_empty());
        }
        for _ in 0..10 {
            assert!(workers.next_batch().unwrap().unwrap().is_empty());
        }
        assert!(BEGUN.load(Ordering::Relaxed) < DEALS);
        IS_SOLVED.store(true, Ordering::Relaxed);
        let (text, end) = drain(workers);
        assert!(end.is_ok() && text.len() as u64 == DEALS);
    }
}
