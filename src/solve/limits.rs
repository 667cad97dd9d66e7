//! How much a search may spend: nodes, memory, threads, and a signal to stop.

use std::fmt;
use std::sync::Arc;

use super::goal::Progress;
use crate::interrupt::is_interrupted;

/// How much one search may spend. By default that is 256 MiB, one thread, and any time and number of nodes.
///
/// The library reads no clock, so a time limit is a stop signal:
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let began = Instant::now();
/// let limits = patience::Limits::new().stop_when(move || began.elapsed() > Duration::from_secs(10));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Limits {
    /// The most nodes to search.
    nodes: u64,
    /// The most memory to hold, in MiB.
    memory_mib: usize,
    /// The most threads to use.
    threads: usize,
    /// Says when to give up.
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    /// Is told of each better line or bound.
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Limits {
    /// The memory that a search may hold unless it is given another figure, in MiB.
    pub const DEFAULT_MEMORY_MIB: usize = 256;

    /// The default limits.
    pub fn new() -> Self {
        Self { nodes: u64::MAX, memory_mib: Self::DEFAULT_MEMORY_MIB, threads: 1, stop: None, listener: None }
    }

    /// Gives up after this many nodes. Without a stop signal, one release then gives the same result
    /// on every machine.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Holds at most this many MiB.
    pub fn memory_mib(self, memory_mib: usize) -> Self {
        Self { memory_mib, ..self }
    }

    /// Lets a hard Spider deal use up to this many threads, which share the nodes and the memory.
    /// With more than one, the result may differ from run to run.
    #[cfg(feature = "threads")]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Gives up once `stop` returns true. It is asked every few hundred nodes.
    pub fn stop_when(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    /// Gives up once `stop` returns true, as well as at any stop signal given before.
    pub fn also_stop_when(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let earlier = self.clone();
        self.stop_when(move || stop() || earlier.is_stopped())
    }

    /// Tells `listener` whenever a search for the shortest win, or for the most cards, finds a better line or a
    /// tighter bound.
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Tells the listener, if there is one.
    pub(super) fn report(&self, progress: Progress) {
        if let Some(listener) = &self.listener {
            listener(progress);
        }
    }

    /// The most nodes to search.
    pub(crate) fn node_limit(&self) -> u64 {
        self.nodes
    }

    /// The most memory to hold, in MiB.
    pub(super) fn memory_limit_mib(&self) -> usize {
        self.memory_mib
    }

    /// The most threads to use.
    pub(super) fn thread_limit(&self) -> usize {
        self.threads
    }

    /// Whether the stop signal has been given, or this thread's work is being abandoned.
    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop()) || is_interrupted()
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Limits");
        fields.field("nodes", &self.nodes).field("memory_mib", &self.memory_mib).finish_non_exhaustive()
    }
}
