//! How much a search may spend, and the meter that holds it to that.

use std::fmt;
use std::sync::Arc;

/// How many nodes pass between two looks at the caller's stop signal.
const NODES_BETWEEN_LOOKS: u64 = 256;

/// The least memory, in MiB, for which one more thread is started.
const LEAST_MIB_A_THREAD: usize = 16;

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
}

impl Limits {
    /// The memory that a search may hold unless it is given another figure, in MiB.
    pub const DEFAULT_MEMORY_MIB: usize = 256;

    /// The default limits.
    pub fn new() -> Self {
        Self { nodes: u64::MAX, memory_mib: Self::DEFAULT_MEMORY_MIB, threads: 1, stop: None }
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

    /// The most nodes to search.
    pub(crate) fn node_limit(&self) -> u64 {
        self.nodes
    }

    /// Whether the stop signal has been given.
    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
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

/// A limit was reached before the search could decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exhausted;

/// Counts a search's nodes against its limits.
pub(super) struct Meter<'a> {
    /// The limits.
    limits: &'a Limits,
    /// The nodes searched so far.
    nodes: u64,
    /// The count at which the limits are next looked at.
    next_look: u64,
}

impl<'a> Meter<'a> {
    /// A meter that stands at zero.
    pub(super) fn new(limits: &'a Limits) -> Self {
        Self { limits, nodes: 0, next_look: 0 }
    }

    /// Pays for one node.
    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), Exhausted> {
        if self.nodes >= self.next_look {
            self.look()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// The nodes searched so far.
    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The most bytes that the search may hold at any moment, growth of its tables included.
    /// A sixteenth of the limit is left for everything else in the process.
    pub(super) fn memory_bytes(&self) -> usize {
        self.limits.memory_mib.saturating_mul(1 << 20) / 16 * 15
    }

    /// How many threads may work. Each needs enough memory to be of use.
    pub(super) fn threads(&self) -> usize {
        self.limits.threads.min(self.limits.memory_mib / LEAST_MIB_A_THREAD).max(1)
    }

    /// The limits of one of the threads, which also gives up once `stop` returns true.
    pub(super) fn share(&self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Limits {
        let (threads, outer) = (self.threads(), self.limits.stop.clone());
        let limits = Limits::new()
            .nodes((self.limits.nodes - self.nodes) / threads as u64)
            .memory_mib(self.limits.memory_mib / threads);
        limits.stop_when(move || stop() || outer.as_ref().is_some_and(|outer| outer()))
    }

    /// Counts the nodes that threads have spent under their shares.
    pub(super) fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Looks at the node limit and the stop signal.
    #[cold]
    pub(super) fn look(&mut self) -> Result<(), Exhausted> {
        if self.nodes >= self.limits.nodes || self.limits.is_stopped() {
            return Err(Exhausted);
        }
        self.next_look = self.limits.nodes.min(self.nodes + NODES_BETWEEN_LOOKS);
        Ok(())
    }
}
