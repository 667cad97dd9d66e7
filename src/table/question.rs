//! The work that takes time, in a form that can go to another thread or to a browser's worker and back.

use std::error::Error;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::saved::{Saved, SavedRules};
use super::{Order, Review, Table};
use crate::notation::move_names;
use crate::players::{ExpertPlayer, Hint, Stuck};
use crate::rules::{Game, Move};
use crate::solve::{Limits, Verdict, solve};

/// The nodes for a verdict: a few seconds at most.
const VERDICT_NODES: u64 = 3_000_000;
/// The nodes for each position of a review.
const REVIEW_NODES: u64 = 4_500_000;
/// How often a review's searches may ask whether to stop, which they do every few hundred nodes.
const REVIEW_LOOKS: u64 = 40_000;
/// The memory for the coach's searches, in MiB, which a phone can spare too.
const MEMORY_MIB: usize = 192;

/// What can be asked about a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Topic {
    /// Whether any useful move is left.
    Stuck,
    /// The fair hint.
    Hint,
    /// The expert's next plan.
    Plan,
    /// Whether the game can be won.
    Verdict,
    /// Which move lost it.
    Review,
}

/// What a question is about.
#[derive(Clone, Debug)]
pub(super) enum Subject {
    /// A game in progress.
    Table(Topic, Box<Table>),
    /// A deal that is wanted.
    Deal(Order, Game),
}

/// The same, as it is sent.
#[derive(Serialize, Deserialize)]
enum SentSubject {
    /// A game in progress.
    Table(Topic, Box<Saved>),
    /// A deal that is wanted.
    Deal(Order, SavedRules),
}

/// Something that a [`Sitting`](super::Sitting) needs worked out.
#[derive(Clone, Debug)]
pub struct Question {
    /// The number that its answer will carry.
    pub(super) ticket: u32,
    /// What it is about.
    pub(super) subject: Subject,
}

/// What a search found. Moves are written as they are typed.
#[derive(Serialize, Deserialize)]
pub(super) enum Finding {
    /// Whether the game is over.
    Stuck(Option<Stuck>),
    /// The hint's moves and its reason.
    Hint(Vec<String>, String),
    /// The expert's moves.
    Plan(Vec<String>),
    /// A winning line.
    Winnable(Vec<String>),
    /// A proof of loss.
    Lost,
    /// Neither.
    Unsure,
    /// The last winnable position with its line, and the first lost one.
    Review(Option<(usize, Vec<String>)>, Option<usize>),
    /// A new game.
    Deal(Box<Saved>),
    /// Why there is no answer.
    Refused(String),
}

/// The answer to a [`Question`].
#[derive(Serialize, Deserialize)]
pub struct Answer {
    /// The question's number.
    pub(super) ticket: u32,
    /// What was found.
    pub(super) finding: Finding,
}

impl Question {
    /// Works it out. A long search gives up once `stop` returns true.
    pub fn answer(&self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Answer {
        let looks = AtomicU64::new(0);
        let is_over = move || stop() || looks.fetch_add(1, Ordering::Relaxed) > REVIEW_LOOKS;
        let limits = Limits::new().memory_mib(MEMORY_MIB).stop_when(is_over);
        let finding = match &self.subject {
            Subject::Table(topic, table) => topic.look_into(table, limits).map_err(|error| error.to_string()),
            Subject::Deal(order, game) => {
                order.deal(game, &limits).map(|table| Finding::Deal(Box::new(Saved::of(&table, 0))))
            }
        };
        Answer { ticket: self.ticket, finding: finding.unwrap_or_else(Finding::Refused) }
    }

    /// The question as JSON.
    pub fn to_json(&self) -> String {
        let subject = match &self.subject {
            Subject::Table(topic, table) => SentSubject::Table(*topic, Box::new(Saved::of(table, 0))),
            Subject::Deal(order, game) => SentSubject::Deal(*order, SavedRules::of(game)),
        };
        serde_json::to_string(&(self.ticket, subject)).unwrap_or_default()
    }

    /// Reads what [`to_json`](Self::to_json) wrote.
    ///
    /// # Errors
    /// If it is anything else.
    pub fn from_json(json: &str) -> Result<Self, Box<dyn Error>> {
        let (ticket, subject) = serde_json::from_str(json)?;
        let subject = match subject {
            SentSubject::Table(topic, saved) => Subject::Table(topic, Box::new(saved.into_table()?)),
            SentSubject::Deal(order, rules) => Subject::Deal(order, rules.into_game()?),
        };
        Ok(Self { ticket, subject })
    }
}

impl Topic {
    /// Searches a game. The fair topics are handed its view alone.
    fn look_into(self, table: &Table, limits: Limits) -> Result<Finding, Box<dyn Error>> {
        let view = table.view();
        let names = |moves: &[Move]| move_names(view.game().deck(), moves);
        Ok(match self {
            Self::Stuck => Finding::Stuck(Stuck::of(&view)),
            Self::Plan => Finding::Plan(names(&ExpertPlayer::new().next_plan(&view).0)),
            Self::Hint => {
                let hint = Hint::new(&view);
                Finding::Hint(
                    names(&[hint.first_move().as_slice(), hint.plan()].concat()),
                    hint.reason().into(),
                )
            }
            Self::Verdict => match solve(table.position(), &limits.nodes(VERDICT_NODES))? {
                solution if solution.verdict() == Verdict::Winnable => {
                    Finding::Winnable(names(solution.moves()))
                }
                solution if solution.verdict() == Verdict::Lost => Finding::Lost,
                _ => Finding::Unsure,
            },
            Self::Review => {
                let review = Review::of(table, &limits.nodes(REVIEW_NODES))?;
                Finding::Review(
                    review.last_won().map(|(moves, line)| (moves, names(line))),
                    review.first_lost(),
                )
            }
        })
    }
}
