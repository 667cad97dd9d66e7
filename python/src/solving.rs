//! The solver, for `patience/_solving.py`.

use std::fmt::Write;
use std::time::{Duration, Instant};

use patience::text::printable;
use patience::{Goal, Limits, Position, Replay, SolveError, shorten, solve_for, solve_ways};
use pyo3::prelude::*;

use crate::arguments::{self, Object, optional_whole, wrong_type};
use crate::board::Board;
use crate::errors::{illegal, refused};
use crate::interrupt::search;

/// The time for a deal when neither a time nor a number of nodes is given.
const DEFAULT_TIME: Duration = Duration::from_secs(60);
/// The most memory that can be asked for, in MiB.
const MAX_MEMORY_MIB: u64 = 1 << 24;

/// The arguments `time_limit`, `node_limit` and `memory`.
pub(crate) type LimitArguments<'py> = (Object<'py>, Object<'py>, Object<'py>);

/// What the solver looks for in each deal, and how much it may spend.
pub(crate) struct Quest {
    /// What it looks for.
    goal: Goal,
    /// The nodes and the memory.
    limits: Limits,
    /// The nodes again, which a search shares with the shortening of its win.
    nodes: u64,
    /// The time, if that is limited.
    time: Option<Duration>,
}

impl Quest {
    /// The quest for the `goal` of this name, within these limits.
    pub(crate) fn new(goal: &str, (time, nodes, memory): &LimitArguments<'_>) -> PyResult<Self> {
        let nodes = optional_whole("node_limit", nodes, 0..=u64::MAX)?;
        let time =
            if time.is_none() { nodes.is_none().then_some(DEFAULT_TIME) } else { Some(seconds(time)?) };
        let memory = optional_whole("memory", memory, 1..=MAX_MEMORY_MIB)?;
        let memory = memory.map_or(Limits::DEFAULT_MEMORY_MIB, |mib| mib as usize);
        let nodes = nodes.unwrap_or(u64::MAX);
        let limits = Limits::new().nodes(nodes).memory_mib(memory);
        Ok(Self { goal: goal_named(goal)?, limits, nodes, time })
    }

    /// What the solver looks for.
    pub(crate) fn goal(&self) -> Goal {
        self.goal
    }

    /// The limits of a search that `began` then.
    pub(crate) fn limits(&self, began: Instant) -> Limits {
        match self.time {
            Some(time) => self.limits.clone().stop_when(move || began.elapsed() >= time),
            None => self.limits.clone(),
        }
    }
}

/// The goal with this name, in any letter case.
fn goal_named(name: &str) -> PyResult<Goal> {
    let goal = [Goal::Win, Goal::Shortest, Goal::Cards]
        .into_iter()
        .find(|goal| goal.to_string().eq_ignore_ascii_case(name));
    goal.ok_or_else(|| {
        refused(format_args!("\"{}\" is not a goal; these are: win, shortest, cards", printable(name)))
    })
}

/// The argument `time_limit`. One that is too long to count is no limit.
fn seconds(value: &Object<'_>) -> PyResult<Duration> {
    let seconds: f64 = value.extract().map_err(|_| wrong_type("time_limit", "a number of seconds", value))?;
    if seconds >= 0.0 {
        Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    } else {
        Err(refused("time_limit must be 0 seconds or more"))
    }
}

/// What a search found: the fields of `patience.Solution`.
#[derive(IntoPyObject)]
pub(crate) struct Found {
    /// What was looked for.
    goal: String,
    /// Whether the position can be won.
    verdict: String,
    /// The best line, with a line of text for each move. Python splits it sooner than we could.
    moves: String,
    /// What no line can beat.
    bound: Option<usize>,
    /// Whether nothing is left open.
    proved: bool,
    /// The nodes that were searched.
    nodes: u64,
    /// The time that it took.
    ms: f64,
    /// With unknown cards: the ways for them to lie that were tried, won and lost, and whether there are no others.
    ways: Option<(usize, usize, usize, bool)>,
}

/// Searches a position or a view.
#[pyfunction]
pub(crate) fn solve(
    position: &Object<'_>,
    goal: &str,
    limits: LimitArguments<'_>,
    jobs: &Object<'_>,
    shortens: bool,
) -> PyResult<Found> {
    let quest = Quest::new(goal, &limits)?;
    let threads = arguments::jobs(jobs)?;
    let start = Board::of(position)?.inner();
    let found = search(position.py(), || {
        let began = Instant::now();
        let limits = quest.limits(began).threads(threads);
        let known = start.deduced();
        let found = if known.has_unknown_cards() && quest.goal == Goal::Win {
            solve_each_way(start, &limits)
        } else {
            solve_known(&known, &quest, &limits, shortens)
        };
        found.map(|found| Found { ms: began.elapsed().as_micros() as f64 / 1000.0, ..found })
    });
    found?.map_err(refused)
}

/// Searches a position that names every card. If it `shortens`, it then makes any win short.
fn solve_known(
    position: &Position,
    quest: &Quest,
    limits: &Limits,
    shortens: bool,
) -> Result<Found, SolveError> {
    let mut solution = solve_for(position, quest.goal, limits)?;
    if shortens {
        let rest = limits.clone().nodes(quest.nodes.saturating_sub(solution.nodes()));
        solution = shorten(position, solution, &rest)?;
    }
    let mut moves = String::new();
    // Writing to a string cannot fail.
    for mv in solution.moves() {
        let _ = writeln!(moves, "{}", mv.display(position.game().deck()));
    }
    Ok(Found {
        goal: quest.goal.to_string(),
        verdict: solution.verdict().to_string(),
        moves,
        bound: solution.bound(),
        proved: solution.is_proved(),
        nodes: solution.nodes(),
        ms: 0.0,
        ways: None,
    })
}

/// Searches the ways that a position's unknown cards can lie.
fn solve_each_way(position: &Position, limits: &Limits) -> Result<Found, SolveError> {
    let ways = solve_ways(position, limits)?;
    Ok(Found {
        goal: Goal::Win.to_string(),
        verdict: ways.verdict().to_string(),
        moves: String::new(),
        bound: None,
        proved: ways.verdict() != patience::Verdict::Unknown,
        nodes: ways.nodes(),
        ms: 0.0,
        ways: Some((ways.tried(), ways.winnable(), ways.lost(), ways.is_exhaustive())),
    })
}

/// The length of a line from a position, and the cards home and the score at its end.
#[pyfunction]
pub(crate) fn measure(position: &Board, moves: &Object<'_>) -> PyResult<(usize, usize, i64)> {
    let moves: Vec<_> = arguments::moves(position.deck(), moves)?.iter().map(|mv| mv.played()).collect();
    let line = Replay::new(position.inner().deduced(), &moves).map_err(illegal)?;
    Ok((line.length(), line.end().cards_home(), line.score().points()))
}
