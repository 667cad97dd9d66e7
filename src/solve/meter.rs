//! Counting a search's nodes, and stopping it at its limits.

use super::limits::Limits;

/// How many nodes pass between two checks of the caller's stop signal.
const NODES_BETWEEN_CHECKS: u64 = 256;

/// The least memory, in MiB, for which one more thread is started.
const MIN_MIB_PER_THREAD: usize = 16;

/// About the most freed memory that an allocator keeps. It hands larger blocks straight back to the system.
const MOST_KEPT_BYTES: usize = 64 << 20;

/// A limit was reached before the search could decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exhausted;

/// Counts a search's nodes against its limits.
pub(super) struct Meter<'a> {
    /// What the caller allows the search to spend.
    limits: &'a Limits,
    /// The nodes searched so far. It never passes the node limit.
    nodes: u64,
    /// The count of nodes at which the present piece of work must end. It is the node limit, or less.
    last_node: u64,
    /// The most bytes that the search may hold at any moment.
    memory_bytes: usize,
    /// The count of nodes at which the limits are next checked.
    next_check: u64,
}

impl<'a> Meter<'a> {
    /// A meter that stands at zero. A sixteenth of the memory is left for everything else in the process.
    pub(super) fn new(limits: &'a Limits) -> Self {
        let memory_bytes = limits.memory_limit_mib().saturating_mul(1 << 20) / 16 * 15;
        Self { limits, nodes: 0, last_node: limits.node_limit(), memory_bytes, next_check: 0 }
    }

    /// The same for several searches in a row. Each gets less memory, as the allocator may keep some of what the
    /// earlier ones have freed.
    pub(super) fn for_several_searches(limits: &'a Limits) -> Self {
        let meter = Self::new(limits);
        Self { memory_bytes: meter.memory_bytes - (meter.memory_bytes / 2).min(MOST_KEPT_BYTES), ..meter }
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

    /// Counts so many `nodes`, or as many as the limits allow.
    #[inline]
    pub(super) fn spend_many(&mut self, nodes: usize) -> Result<(), Exhausted> {
        (0..nodes).try_for_each(|_| self.spend())
    }

    /// Does some `work` that may spend no more than so many `nodes` of those that are left.
    pub(super) fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer_last = self.last_node;
        self.last_node = outer_last.min(self.nodes.saturating_add(nodes));
        self.next_check = self.next_check.min(self.last_node);
        let result = work(self);
        self.last_node = outer_last;
        result
    }

    /// How many more nodes may be spent.
    pub(super) fn nodes_left(&self) -> u64 {
        self.last_node - self.nodes
    }

    /// The nodes searched so far.
    #[inline]
    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The most bytes that the search may hold at any moment, growth of its tables included.
    pub(super) fn memory_bytes(&self) -> usize {
        self.memory_bytes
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
            .nodes(self.nodes_left() / threads as u64)
            .memory_mib(outer.memory_limit_mib() / threads)
            .stop_when(move || stop() || outer.is_stopped())
    }

    /// Counts the nodes that threads have spent under their own limits.
    pub(super) fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
        debug_assert!(self.nodes <= self.last_node);
    }

    /// Checks the node limit and the stop signal.
    #[cold]
    pub(super) fn check_limits(&mut self) -> Result<(), Exhausted> {
        if self.nodes >= self.last_node || self.limits.is_stopped() {
            return Err(Exhausted);
        }
        self.next_check = self.last_node.min(self.nodes + NODES_BETWEEN_CHECKS);
        Ok(())
    }
}
