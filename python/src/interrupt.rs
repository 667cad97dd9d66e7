//! Searching without the interpreter's lock, and stopping for Ctrl-C.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use patience::unless_interrupted;
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

use crate::arguments::Object;

/// How often a search takes the lock to look for signals. It may have to wait for it, so this is not too often.
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// The watch that one search keeps for signals.
struct Watch {
    /// When it last looked.
    last_look: Instant,
    /// What a signal's handler has raised.
    raised: Option<PyErr>,
}

impl Watch {
    /// Runs the handlers of any signals, if it is time to look, and says whether one has raised.
    fn is_signalled(&mut self) -> bool {
        if self.last_look.elapsed() >= LOOK_EVERY {
            self.raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            self.last_look = Instant::now();
        }
        self.raised.is_some()
    }
}

/// Does `work` while other Python threads run. Ctrl-C abandons it, and so does a [`Stop`] around it.
pub(crate) fn search<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| {
        let watch = Rc::new(RefCell::new(Watch { last_look: Instant::now(), raised: None }));
        let shared = Rc::clone(&watch);
        // A signal's handler may search too, and so ask again while the watch is borrowed.
        let is_signalled = move || shared.try_borrow_mut().is_ok_and(|mut watch| watch.is_signalled());
        let result = unless_interrupted(is_signalled, work);
        result.ok_or_else(|| watch.borrow_mut().raised.take().unwrap_or_else(abandoned))
    })
}

/// What work raises that was abandoned for no signal of its own.
fn abandoned() -> PyErr {
    PyKeyboardInterrupt::new_err(())
}

/// Lets one thread stop the searches of others, which hear no Ctrl-C.
#[pyclass(module = "patience._native", frozen)]
#[derive(Default)]
pub(crate) struct Stop(Arc<AtomicBool>);

#[pymethods]
impl Stop {
    /// A stop that is not set.
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Makes every search within `guard` raise `KeyboardInterrupt`, from now on.
    fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been set.
    #[getter]
    fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Calls `work` so that this stop ends its searches.
    fn guard(&self, work: &Object<'_>) -> PyResult<()> {
        let is_set = Arc::clone(&self.0);
        let done = unless_interrupted(move || is_set.load(Ordering::Relaxed), || work.call0());
        done.transpose().map(drop)
    }
}
