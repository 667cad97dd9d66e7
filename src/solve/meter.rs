//! Counting a search's nodes, and stopping it at its limits.

use super::limits::Limits;

/// How many nodes pass between two checks of the caller's stop signal.
const NODES_BETWEEN_CHECKS: u64 = 256;

/// The least memory, in MiB, for which one more thread is started.
const MIN_MIB_PER_THREAD: usize = 16;

/// A limit was reached before the search could decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exhausted;

/// Counts a search's nodes against its limits.
pub(super) struct Meter<'a> {
    /// What the caller allows the search to spend.
    limits: &'a Limits,
    /// The nodes searched so far. It never passes the node limit.
    nodes: u64,
    /// The count of nodes at which the limits are next checked.
    next_check: u64,
}

impl<'a> Meter<'a> {
    /// A meter that stands at zero.
    pub(super) fn new(limits: &'a Limits) -> Self {
        Self { limits, nodes: 0, next_check: 0 }
    }

    /// Counts one node, unless a limit has been reached.
    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), Exhausted> {
        if self.nodes >= self.next_check {
            self.check_limits()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// The nodes searched so far.
    #[inline]
    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The most bytes that the search may hold at any moment, growth of its tables included.
    /// A sixteenth of the limit is left for everything else in the process.
    pub(super) fn memory_bytes(&self) -> usize {
        self.limits.memory_limit_mib().saturating_mul(1 << 20) / 16 * 15
    }

    /// How many threads may work. Each needs enough memory to be of use.
    pub(super) fn threads(&self) -> usize {
        self.limits.thread_limit().min(self.limits.memory_limit_mib() / MIN_MIB_PER_THREAD).max(1)
    }

    /// One thread's even share of the memory and of the nodes that are left. The thread gives up at the
    /// caller's stop signal, and also once `stop` returns true.
    pub(super) fn limits_per_thread(&self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Limits {
        let threads = self.threads();
        let outer = self.limits.clone();
        Limits::new()
            .nodes((outer.node_limit() - self.nodes) / threads as u64)
            .memory_mib(outer.memory_limit_mib() / threads)
            .stop_when(move || stop() || outer.is_stopped())
    }

    /// Counts the nodes that threads have spent under their own limits.
    pub(super) fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
        debug_assert!(self.nodes <= self.limits.node_limit());
    }

    /// Checks the node limit and the stop signal.
    #[cold]
    pub(super) fn check_limits(&mut self) -> Result<(), Exhausted> {
        if self.nodes >= self.limits.node_limit() || self.limits.is_stopped() {
            return Err(Exhausted);
        }
        self.next_check = self.limits.node_limit().min(self.nodes + NODES_BETWEEN_CHECKS);
        Ok(())
    }
}
