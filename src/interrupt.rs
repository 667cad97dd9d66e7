//! Abandoning a piece of work, however deep in its searches it is.
//!
//! The signal belongs to the thread, and not to an argument, as the expert is called from many places and every one
//! would have to hand it on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Says when to give up.
type Signal = Rc<dyn Fn() -> bool>;

thread_local! {
    /// The signal for the work that this thread is doing, if that can be interrupted.
    static SIGNAL: RefCell<Option<Signal>> = const { RefCell::new(None) };
}

/// Puts back the signal of the enclosing work when it is dropped.
struct Restore(Option<Signal>);

impl Drop for Restore {
    fn drop(&mut self) {
        SIGNAL.set(self.0.take());
    }
}

/// Does `work`, and gives its result unless `stop` has returned true. That is asked often, and from then on every
/// search on this thread gives up at once: the solver's, the expert's, a hint's and an analysis's.
///
/// What an interrupted search has left in a player or an analysis is not to be trusted, so make those inside `work`.
/// To keep the best line of a solver that is stopped, use [`Limits::stop_when`](crate::Limits::stop_when).
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use patience::{DealId, Hint, unless_interrupted};
///
/// let position = DealId::from(1).deal(&"spider-4".parse()?)?;
/// let began = Instant::now();
/// let is_late = move || began.elapsed() > Duration::from_millis(10);
/// let hint = unless_interrupted(is_late, || Hint::with_effort(&position.view(), 0, 1_000_000_000));
/// assert!(hint.is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn unless_interrupted<T>(stop: impl Fn() -> bool + 'static, work: impl FnOnce() -> T) -> Option<T> {
    let outer = SIGNAL.with_borrow(Clone::clone);
    let _restore = Restore(outer.clone());
    let has_stopped = Rc::new(Cell::new(false));
    let latch = Rc::clone(&has_stopped);
    SIGNAL.set(Some(Rc::new(move || {
        if !latch.get() {
            latch.set(stop() || outer.as_ref().is_some_and(|outer| outer()));
        }
        latch.get()
    })));
    let result = work();
    (!has_stopped.get()).then_some(result)
}

/// Whether the work of this thread is being abandoned.
pub(crate) fn is_interrupted() -> bool {
    // The signal may start work of its own, so it is not called while it is borrowed.
    SIGNAL.with_borrow(Clone::clone).is_some_and(|signal| signal())
}
