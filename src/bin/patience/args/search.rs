//! The arguments that limit a search.

use std::num::NonZero;
use std::thread;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use patience::Limits;

/// The time for a deal when neither a time nor a number of nodes is given.
const DEFAULT_TIME: Duration = Duration::from_secs(60);

/// The longest time limit, in seconds: about thirty years.
const MAX_SECONDS: f64 = 1e9;

/// How much the search of one deal may spend.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Searching")]
pub struct SearchArgs {
    /// Give up on a deal after this long [default: 60, or none with --node-limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Give up on a deal after this many nodes, with the same result on every machine [default: none]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    node_limit: Option<u64>,
    /// The most memory for the search of one deal
    #[arg(long, value_name = "MIB", default_value_t = Limits::DEFAULT_MEMORY_MIB as u32)]
    #[arg(value_parser = value_parser!(u32).range(1..=1 << 24), allow_negative_numbers = true)]
    memory: u32,
    /// The most threads at work [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=4096))]
    #[arg(allow_negative_numbers = true)]
    jobs: Option<u16>,
}

impl SearchArgs {
    /// How many threads may work: `--jobs`, or else one for each core.
    pub fn jobs(&self) -> usize {
        match self.jobs {
            Some(jobs) => jobs.into(),
            None => thread::available_parallelism().map_or(1, NonZero::get),
        }
    }

    /// The same limits for one thread of several, each of which has a deal of its own.
    pub fn on_one_thread(self) -> Self {
        Self { jobs: Some(1), ..self }
    }

    /// The limits of a search of one deal that begins now.
    pub fn limits_of_deal(self) -> Limits {
        self.limits_within(DEFAULT_TIME)
    }

    /// The limits of work that begins now. Its time limit is `default_time`, unless a limit was given.
    pub fn limits_within(self, default_time: Duration) -> Limits {
        self.limits(Instant::now(), default_time)
    }

    /// How many nodes are left of the limit, once so many are `spent`.
    pub fn nodes_left_after(&self, spent: u64) -> u64 {
        self.node_limit.map_or(u64::MAX, |limit| limit.saturating_sub(spent))
    }

    /// Which limit ended a search that left something open after so many `nodes` and so much `time`.
    pub fn limit_reached(&self, nodes: u64, time: Duration) -> String {
        match (self.node_limit, self.time_limit(DEFAULT_TIME)) {
            (_, Some(limit)) if time >= limit => format!("--time-limit {}", limit.as_secs_f64()),
            (Some(limit), _) if nodes + self.jobs() as u64 > limit => format!("--node-limit {limit}"),
            _ => format!("--memory {}", self.memory),
        }
    }

    /// The time limit that applies: the one given, else none if there is a node limit, else `default_time`.
    fn time_limit(&self, default_time: Duration) -> Option<Duration> {
        match (self.time_limit, self.node_limit) {
            (None, None) => Some(default_time),
            (given, _) => given,
        }
    }

    /// The limits of a search that `began` then.
    fn limits(&self, began: Instant, default_time: Duration) -> Limits {
        // A node limit is asked for to get a result that can be repeated, which takes one thread.
        let threads = if self.jobs.is_none() && self.node_limit.is_some() { 1 } else { self.jobs() };
        let nodes = self.node_limit.unwrap_or(u64::MAX);
        let limits = Limits::new().memory_mib(self.memory as usize).nodes(nodes).threads(threads);
        match self.time_limit(default_time) {
            Some(time) => limits.stop_when(move || began.elapsed() >= time),
            None => limits,
        }
    }
}

/// Reads a number of seconds, which may have a fraction.
fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| format!("give a number of seconds from 0 to {MAX_SECONDS}, such as 30 or 0.5"))
}
