//! Several threads on one deal, of which the first to answer wins.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use super::meter::{Exhausted, Meter};
use crate::interrupt::is_interrupted;

/// Tells the other threads to stop if the thread that holds it panics.
struct StopOnPanic<'a>(&'a AtomicBool);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(thread::panicking(), Ordering::Relaxed);
    }
}

/// Runs `search` on each of the meter's threads, given the thread's number and their count, with an even
/// share of the limits. The first to answer stops the others.
///
/// # Panics
/// If `search` panics on any thread. The others are stopped first.
pub(super) fn first_answer<T: Send>(
    meter: &mut Meter<'_>,
    search: impl Fn(usize, usize, &mut Meter<'_>) -> Result<T, Exhausted> + Sync,
) -> Result<T, Exhausted> {
    let threads = meter.threads();
    let is_over = Arc::new(AtomicBool::new(false));
    let signal = Arc::clone(&is_over);
    let limits = meter.limits_per_thread(move || signal.load(Ordering::Relaxed));
    let run = |number: usize| {
        let _guard = StopOnPanic(&is_over);
        let mut meter = Meter::new(&limits);
        let answer = search(number, threads, &mut meter);
        // Only the caller's thread hears of an interruption.
        is_over.fetch_or(answer.is_ok() || is_interrupted(), Ordering::Relaxed);
        (answer, meter.nodes())
    };
    let results = thread::scope(|scope| {
        // A worker that the system will not start is done without. The caller's thread is number 0.
        let start = |number| thread::Builder::new().spawn_scoped(scope, move || run(number)).ok();
        let workers: Vec<_> = (1..threads).filter_map(start).collect();
        let mut results = vec![run(0)];
        // A worker's panic goes on to the caller, with its message.
        for worker in workers {
            results.push(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)));
        }
        results
    });
    meter.add(results.iter().map(|(_, nodes)| nodes).sum());
    results.into_iter().find_map(|(answer, _)| answer.ok()).ok_or(Exhausted)
}

#[cfg(all(test, feature = "threads"))]
mod tests {
    use super::*;
    use crate::Limits;

    #[test]
    #[should_panic(expected = "a fault in a worker")]
    fn a_workers_panic_stops_the_others_and_reaches_the_caller() {
        let limits = Limits::new().threads(2);
        let _ = first_answer::<()>(&mut Meter::new(&limits), |number, _, meter| {
            assert!(number == 0, "a fault in a worker");
            loop {
                meter.spend()?;
            }
        });
    }
}
