//! The searches that take time, in a form that can go to another thread, or as JSON to a browser's worker.

use std::error::Error;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::best_line::FoundLine;
use super::lesson::{LessonOutput, LessonTask};
use super::playthrough::Playthrough;
use super::playthrough::saved::{SavedGame, SavedRules};
use crate::cards::Deck;
use crate::coach::{Advice, Chance, DeadEnd, DealRequest, Outlook};
use crate::notation::{move_names, named_moves};
use crate::players::ExpertPlayer;
use crate::players::expert::Prospect;
use crate::rules::{Game, Move};
use crate::solve::{Limits, SolveError, Verdict, shorten, solve};

/// The nodes for a verdict: a few seconds at most.
const VERDICT_NODES: u64 = 3_000_000;
/// The nodes for each position of a review.
const REVIEW_NODES: u64 = 4_500_000;
/// How often a job's searches may ask whether to stop. They ask every few hundred nodes, so this ends a
/// review after about ten million nodes in all, without a clock.
const MOST_STOP_CHECKS: u64 = 40_000;
/// The memory for a job's searches, in MiB, which a phone can spare too.
const MEMORY_MIB: usize = 192;

/// What can be worked out about a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum SearchKind {
    /// Whether any useful move is left.
    DeadEnd,
    /// The fair hint.
    Hint,
    /// The expert's next plan.
    ExpertPlan,
    /// Whether the game can be won.
    Verdict,
    /// Which move lost it.
    Review,
    /// How well it could have gone, now that it is over.
    BestLine,
}

/// Tells one [`Job`] of a session from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct JobId(u32);

impl JobId {
    /// How many ids each revision of a session has: one for each search, one for a lesson, and the last for a deal.
    const PER_REVISION: u32 = 8;

    /// The id of a search in this revision of a session, or with `None` of the choice of a deal.
    pub(super) fn new(revision: u32, search: Option<SearchKind>) -> Self {
        let offset = search.map_or(Self::PER_REVISION - 1, |search| search as u32);
        Self(revision.wrapping_mul(Self::PER_REVISION) + offset)
    }

    /// The id of the job for this step of a session's lessons.
    pub(super) fn of_lesson(step: u32) -> Self {
        Self(step.wrapping_mul(Self::PER_REVISION) + Self::PER_REVISION - 2)
    }
}

/// What a job is to do.
#[derive(Clone, Debug)]
pub(super) enum Task {
    /// A search of this game.
    Search(SearchKind, Box<Playthrough>),
    /// The choice of a deal of this game.
    Deal(DealRequest, Game),
    /// A piece of a lesson's work.
    Lesson(Box<LessonTask>),
}

/// A [`Task`] as JSON carries it.
#[derive(Serialize, Deserialize)]
enum SentTask {
    /// A search of this game.
    Search(SearchKind, Box<SavedGame>),
    /// The choice of a deal of this game.
    Deal(DealRequest, SavedRules),
    /// A piece of a lesson's work.
    Lesson(Box<LessonTask>),
}

/// A search that a [`Session`](super::Session) needs done. It owns its data, so it can run anywhere.
#[derive(Clone, Debug)]
pub struct Job {
    /// The id that its result will carry.
    id: JobId,
    /// What it is to do.
    task: Task,
}

/// What a job found. Moves are written as they are typed, so that it can be JSON.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum JobOutput {
    /// The dead end, if there is one.
    DeadEnd(Option<DeadEnd>),
    /// The hint, and then the other plans that are worth a look.
    Hint(Vec<SentPlan>),
    /// The expert's next moves; none if it gives up.
    ExpertPlan(Vec<String>),
    /// The game can be won by these moves.
    Winnable(Vec<String>),
    /// The game is proved lost.
    Lost,
    /// The solver could not tell.
    Unknown,
    /// The last winnable position with its line, and the first lost one.
    Review(Option<(usize, Vec<String>)>, Option<usize>),
    /// The best line from the first position.
    BestLine(FoundLine),
    /// The number of the deal, if one was found.
    Deal(Option<u64>),
    /// The solver refused the position.
    Unsolvable(#[serde(with = "SolveErrorDef")] SolveError),
    /// What a lesson's work found, unless it broke down.
    Lesson(Option<LessonOutput>),
}

/// One plan of an outlook, as JSON carries it.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SentPlan {
    /// Its moves, as they are typed.
    moves: Vec<String>,
    /// What they are for.
    #[serde(with = "ProspectDef")]
    prospect: Prospect,
    /// The parts of its chance.
    chance: (u16, Option<i32>, bool),
}

impl SentPlan {
    /// The plan as [`Outlook::search`] gave it.
    pub(super) fn read(&self, deck: &Deck) -> (Vec<Move>, Prospect, Chance) {
        (named_moves(deck, &self.moves), self.prospect, Chance::from_parts(self.chance))
    }
}

/// How JSON writes a [`Prospect`].
#[derive(Serialize, Deserialize)]
#[serde(remote = "Prospect")]
enum ProspectDef {
    /// [`Prospect::Hopeful`].
    Hopeful,
    /// [`Prospect::Winning`].
    Winning,
    /// [`Prospect::CashingOut`].
    CashingOut,
    /// [`Prospect::Hopeless`].
    Hopeless,
    /// [`Prospect::Stumped`].
    Stumped,
}

/// How JSON writes a [`SolveError`].
#[derive(Serialize, Deserialize)]
#[serde(remote = "SolveError")]
enum SolveErrorDef {
    /// [`SolveError::UnknownCards`].
    UnknownCards,
    /// [`SolveError::FaultyLine`].
    FaultyLine,
}

/// The result of a [`Job`], for [`Session::finish_job`](super::Session::finish_job).
#[derive(Debug)]
pub struct JobResult {
    /// The id of its job.
    id: JobId,
    /// What the job found.
    output: JobOutput,
}

/// JSON that is not a job or a result of this release.
#[derive(Debug, thiserror::Error)]
#[error("not a job of this release: {0}")]
pub struct MalformedJob(String);

impl MalformedJob {
    /// The error with this cause.
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

impl Job {
    /// The job of doing `task`.
    pub(super) fn new(id: JobId, task: Task) -> Self {
        Self { id, task }
    }

    /// The id that [`Session::job_id`](super::Session::job_id) gives for as long as this job is wanted.
    pub fn id(&self) -> JobId {
        self.id
    }

    /// Does the work, which may take seconds. It ends early once `stop` returns true, and its result should
    /// then be dropped.
    pub fn run(&self, stop: impl Fn() -> bool + Send + Sync + 'static) -> JobResult {
        let checks = AtomicU64::new(0);
        let should_stop = move || stop() || checks.fetch_add(1, Ordering::Relaxed) > MOST_STOP_CHECKS;
        let limits = Limits::new().memory_mib(MEMORY_MIB).stop_when(should_stop);
        let output = match &self.task {
            Task::Search(search, playthrough) => {
                search.run(playthrough, limits).unwrap_or_else(JobOutput::Unsolvable)
            }
            Task::Deal(request, game) => JobOutput::Deal(request.choose_number(game, &limits)),
            Task::Lesson(task) => JobOutput::Lesson(task.clone().run(&limits.nodes(REVIEW_NODES)).ok()),
        };
        JobResult { id: self.id, output }
    }

    /// The job as JSON, which only the same release reads. It names the hidden cards.
    pub fn to_json(&self) -> String {
        let task = match &self.task {
            Task::Search(search, playthrough) => {
                SentTask::Search(*search, Box::new(SavedGame::of(playthrough, 0)))
            }
            Task::Deal(request, game) => SentTask::Deal(*request, SavedRules::of(game)),
            Task::Lesson(task) => SentTask::Lesson(task.clone()),
        };
        serde_json::to_string(&(self.id, task)).unwrap_or_default()
    }

    /// Reads what [`to_json`](Self::to_json) wrote.
    ///
    /// # Errors
    /// If it is anything else.
    pub fn from_json(json: &str) -> Result<Self, MalformedJob> {
        let (id, task): (JobId, SentTask) = serde_json::from_str(json).map_err(MalformedJob::new)?;
        Ok(Self { id, task: task.into_task().map_err(MalformedJob::new)? })
    }
}

/// What only `web/` needs. It is no part of the public API.
#[cfg(feature = "_supplied_nets")]
#[doc(hidden)]
impl Job {
    /// The names of the nets that must have been [supplied](ExpertPlayer::supply_net) before it runs.
    pub fn net_names(&self) -> Vec<&'static str> {
        use crate::coach::DealKind::{Easy, Hard, Medium};
        match &self.task {
            Task::Search(SearchKind::Verdict | SearchKind::Review | SearchKind::BestLine, _) => Vec::new(),
            Task::Search(_, playthrough) => ExpertPlayer::net_names(&playthrough.view()),
            Task::Lesson(task) => {
                task.clone().start().map(|start| ExpertPlayer::net_names(&start.view())).unwrap_or_default()
            }
            // The expert plays only the candidates for a graded deal, and every deal of a game needs the same nets.
            Task::Deal(request, game) => {
                let is_graded = matches!(request.kind(), Easy | Medium | Hard);
                match crate::DealId::from(1).deal(game) {
                    Ok(start) if is_graded => ExpertPlayer::net_names(&start.view()),
                    _ => Vec::new(),
                }
            }
        }
    }
}

impl SentTask {
    /// The task that was sent.
    fn into_task(self) -> Result<Task, Box<dyn Error>> {
        Ok(match self {
            Self::Search(search, saved) => Task::Search(search, Box::new(saved.replay()?)),
            Self::Deal(request, rules) => Task::Deal(request, rules.into_game()?),
            Self::Lesson(task) => Task::Lesson(task),
        })
    }
}

impl JobResult {
    /// The result as JSON, which only the same release reads.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&(self.id, &self.output)).unwrap_or_default()
    }

    /// Reads what [`to_json`](Self::to_json) wrote.
    ///
    /// # Errors
    /// If it is anything else.
    pub fn from_json(json: &str) -> Result<Self, MalformedJob> {
        let (id, output) = serde_json::from_str(json).map_err(MalformedJob::new)?;
        Ok(Self { id, output })
    }

    /// The id of its job.
    pub(super) fn id(&self) -> JobId {
        self.id
    }

    /// What the job found.
    pub(super) fn into_output(self) -> JobOutput {
        self.output
    }
}

impl SearchKind {
    /// Searches a game. The fair searches are handed its view alone.
    fn run(self, playthrough: &Playthrough, limits: Limits) -> Result<JobOutput, SolveError> {
        let view = playthrough.view();
        let names = |moves: &[Move]| move_names(view.game().deck(), moves);
        Ok(match self {
            Self::DeadEnd => JobOutput::DeadEnd(DeadEnd::find(&view)),
            Self::Hint => {
                let sent = |(moves, prospect, chance): (Vec<Move>, Prospect, Chance)| SentPlan {
                    moves: names(&moves),
                    prospect,
                    chance: chance.into_parts(),
                };
                JobOutput::Hint(
                    Outlook::search(&view, 0, Advice::DEFAULT_EFFORT).into_iter().map(sent).collect(),
                )
            }
            Self::ExpertPlan => {
                let (moves, _nodes) = ExpertPlayer::new().next_plan(&view);
                JobOutput::ExpertPlan(names(&moves))
            }
            Self::BestLine => JobOutput::BestLine(FoundLine::search(playthrough, limits)?),
            Self::Verdict => {
                let limits = limits.nodes(VERDICT_NODES);
                let solution =
                    shorten(playthrough.position(), solve(playthrough.position(), &limits)?, &limits)?;
                match solution.verdict() {
                    Verdict::Winnable => JobOutput::Winnable(names(solution.moves())),
                    Verdict::Lost => JobOutput::Lost,
                    Verdict::Unknown => JobOutput::Unknown,
                }
            }
            Self::Review => {
                let review = playthrough.review(&limits.nodes(REVIEW_NODES))?;
                let last_won = review.last_won().map(|(moves, line)| (moves, names(line)));
                JobOutput::Review(last_won, review.first_lost())
            }
        })
    }
}
