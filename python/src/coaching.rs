//! Hints and the analysis, for `patience/_hints.py` and `patience/_analysis.py`.

use patience::coach::{Advice, Analysis, Chance, Mistake, Swing};
use patience::notation::move_names;
use patience::session::Playthrough;
use patience::wording::{self, MoveStyle};
use patience::{Deck, Hint};
use pyo3::prelude::*;

use crate::arguments::{self, Object};
use crate::board::Board;
use crate::interrupt::search;

/// The fields of `patience.Plan`.
#[derive(IntoPyObject)]
pub(crate) struct PlanFields {
    /// The move, unless nothing useful is left.
    #[pyo3(item("move"))]
    first_move: Option<String>,
    /// The moves meant to follow.
    plan: Vec<String>,
    /// What the move does, or why there is none.
    reason: String,
    /// The probability that the expert wins by it.
    chance: f64,
    /// In Vegas, the final score to expect.
    expected_score: Option<f64>,
}

impl PlanFields {
    /// The fields for some advice that has this chance.
    fn new(deck: &Deck, advice: &Advice, chance: Chance) -> Self {
        let mut moves = move_names(deck, advice.moves()).into_iter();
        Self {
            first_move: moves.next(),
            plan: moves.collect(),
            reason: wording::hint_reason(deck, advice.reason()),
            chance: chance.probability(),
            expected_score: chance.expected_score(),
        }
    }
}

/// The hint for a position or a view, the plans worth a look, and why the first of them beats the second.
#[pyfunction]
pub(crate) fn hint(
    position: &Object<'_>,
    seed: &Object<'_>,
    effort: &Object<'_>,
    peek: bool,
) -> PyResult<(PlanFields, Vec<PlanFields>, Option<String>)> {
    let seed = arguments::seed(seed)?;
    let effort = arguments::effort(effort)?.unwrap_or(Hint::DEFAULT_EFFORT);
    let start = Board::of(position)?.inner();
    let hint = search(position.py(), || {
        if peek { Hint::peeking(start, seed, effort) } else { Hint::with_effort(&start.view(), seed, effort) }
    })?;
    let deck = start.game().deck();
    let options = hint.options().iter().map(|option| PlanFields::new(deck, option.advice(), option.chance()));
    let why = wording::why_not_next_best(&start.view(), hint.outlook(), MoveStyle::Typed);
    Ok((PlanFields::new(deck, hint.advice(), hint.chance()), options.collect(), why))
}

/// A mistake's number, cost, better moves and reason.
type MistakeFields = (usize, f64, Vec<String>, String);

/// The number of a move that showed cards, those cards, and the change in the chance.
type SwingFields = (usize, Vec<String>, f64);

/// The fields of `patience.Analysis`.
#[derive(IntoPyObject)]
pub(crate) struct AnalysisFields {
    /// The chance of winning at the start and after each move.
    chances: Vec<f64>,
    /// How much the cards that showed changed it.
    luck: f64,
    /// How much the choices did.
    skill: f64,
    /// How well the game was played, from 0 to 100.
    accuracy: f64,
    /// The mistakes, worst first.
    mistakes: Vec<MistakeFields>,
    /// The cards that raised the chance most.
    luckiest: Option<SwingFields>,
    /// Those that lowered it most.
    unluckiest: Option<SwingFields>,
    /// The same in words, under a graph.
    text: String,
}

impl AnalysisFields {
    /// The fields for the `analysis` of a `playthrough`.
    fn new(playthrough: &Playthrough, analysis: &Analysis) -> Self {
        let deck = playthrough.game().deck();
        let mistake = |mistake: &Mistake| {
            let reason =
                wording::mistake_reason(&mistake.puzzle().view(), mistake.reason(), MoveStyle::Typed);
            (mistake.number(), mistake.cost(), move_names(deck, mistake.better()), reason)
        };
        let swing = |swing: Swing| {
            let cards = swing.cards().iter().map(|card| card.display(deck).to_string()).collect();
            (swing.number(), cards, swing.change())
        };
        let mut lines = wording::labelled_graph(analysis, true);
        lines.extend(wording::analysis(playthrough, analysis, MoveStyle::Typed));
        Self {
            chances: analysis.chances(),
            luck: analysis.luck(),
            skill: analysis.skill(),
            accuracy: analysis.accuracy(),
            mistakes: analysis.mistakes().iter().map(mistake).collect(),
            luckiest: analysis.luckiest().map(swing),
            unluckiest: analysis.unluckiest().map(swing),
            text: lines.join("\n"),
        }
    }
}

/// Judges `moves` from a position, without hindsight.
#[pyfunction]
pub(crate) fn analyse(
    position: &Object<'_>,
    moves: &Object<'_>,
    seed: &Object<'_>,
    effort: &Object<'_>,
) -> PyResult<AnalysisFields> {
    let seed = arguments::seed(seed)?;
    let effort = arguments::effort(effort)?.unwrap_or(Hint::DEFAULT_EFFORT);
    let board = Board::of(position)?;
    let mut playthrough = Playthrough::new(board.inner().clone());
    board.play_each(moves, |mv| playthrough.play_naming(mv.played(), mv.cards()).map(drop))?;
    let analysis = search(position.py(), || {
        let mut analysis = playthrough.sketch(seed, effort);
        // One stretch of moves a round.
        while analysis.refine() {}
        analysis
    })?;
    Ok(AnalysisFields::new(&playthrough, &analysis))
}
