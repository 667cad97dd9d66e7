//! What a survey does with one deal, for `patience/_surveys.py`: lay it out, solve or play it, and make its line.

use std::num::NonZero;
use std::thread;
use std::time::Instant;

use patience::notation::visible_board;
use patience::results::{Experiment, Finding, Origin, PlayerSettings, Record};
use patience::{Move, solve_for};
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde::Serialize;

use crate::arguments::{self, MAX_MOVES, Object, one_move, optional_whole, whole, wrong_type};
use crate::deals::deal_number;
use crate::errors::{illegal, refused};
use crate::game::Game;
use crate::interrupt::search;
use crate::position::Position;
use crate::solving::{LimitArguments, Quest};
use crate::view::View;

/// How many threads are to work: `jobs`, or one for each core if that is `None`.
#[pyfunction]
pub(crate) fn threads(jobs: Option<&Object<'_>>) -> PyResult<usize> {
    match jobs {
        Some(jobs) => arguments::jobs(jobs),
        None => Ok(thread::available_parallelism().map_or(1, NonZero::get)),
    }
}

/// Who takes on each deal.
enum Entrant {
    /// The solver.
    Solver(Quest),
    /// One of our players.
    Ours(PlayerSettings),
    /// A Python callable, which makes the player for one game.
    Theirs(Py<PyAny>),
}

/// A result line, with the one key that the command never writes.
#[derive(Serialize)]
struct Line<'a> {
    /// The survey's own keys.
    #[serde(flatten)]
    record: Record<'a>,
    /// `max_moves` if that limit ended the game, or `gave_up` if a Python player did so with legal moves left.
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<&'static str>,
}

/// One experiment, which turns deals into result lines. Several threads may use it at once.
#[pyclass(module = "patience._native", frozen)]
pub(crate) struct Survey {
    /// The rules and the deck of every deal.
    game: Py<Game>,
    /// Who takes on each deal.
    entrant: Entrant,
    /// What each line says of the game and the player.
    experiment: Experiment,
    /// The most moves of a player's game, if there is a limit.
    max_moves: Option<u64>,
    /// Whether a line lists the moves.
    with_moves: bool,
}

#[pymethods]
impl Survey {
    /// A survey by the solver.
    #[staticmethod]
    fn solving(
        game: &Object<'_>,
        with_moves: bool,
        goal: &str,
        limits: LimitArguments<'_>,
    ) -> PyResult<Self> {
        let game = Game::of(game)?;
        let quest = Quest::new(goal, &limits)?;
        let experiment = Experiment::solving(game.get().inner(), quest.goal());
        Ok(Self { game, entrant: Entrant::Solver(quest), experiment, max_moves: None, with_moves })
    }

    /// A survey by the one of our players that has this `name`.
    #[staticmethod]
    fn playing(
        game: &Object<'_>,
        with_moves: bool,
        name: &str,
        seed: &Object<'_>,
        effort: &Object<'_>,
        max_moves: &Object<'_>,
    ) -> PyResult<Self> {
        let game = Game::of(game)?;
        let settings =
            PlayerSettings::new(name, game.get().inner(), arguments::seed(seed)?, arguments::effort(effort)?);
        let settings = settings.map_err(refused)?;
        let max_moves = optional_whole("max_moves", max_moves, 0..=MAX_MOVES)?;
        let mut experiment = Experiment::playing(game.get().inner(), settings);
        if let Some(moves) = max_moves {
            experiment = experiment.with_max_moves(moves);
        }
        Ok(Self { game, entrant: Entrant::Ours(settings), experiment, max_moves, with_moves })
    }

    /// A survey by the players that `new_player` makes, one for each game.
    #[staticmethod]
    fn with_own_player(
        game: &Object<'_>,
        with_moves: bool,
        name: &str,
        new_player: Py<PyAny>,
        max_moves: &Object<'_>,
    ) -> PyResult<Self> {
        let game = Game::of(game)?;
        let max_moves = whole("max_moves", max_moves, 0..=MAX_MOVES)?;
        let experiment = Experiment::with_own_player(game.get().inner(), name).with_max_moves(max_moves);
        Ok(Self {
            game,
            entrant: Entrant::Theirs(new_player),
            experiment,
            max_moves: Some(max_moves),
            with_moves,
        })
    }

    /// Solves or plays a deal, which has this `index` among the survey's, and gives its line.
    fn line(&self, deal: &Object<'_>, index: u64) -> PyResult<String> {
        let (start, origin) = self.lay_out(deal, index)?;
        let (finding, stopped) = self.take_on(deal.py(), &start)?;
        let record = Record::new(&self.experiment, origin, finding);
        serde_json::to_string(&Line { record, stopped }).map_err(refused)
    }

    /// Raises unless `line` is this survey's result for that deal.
    fn check(&self, line: &str, deal: &Object<'_>, index: u64) -> PyResult<()> {
        let record = Record::parse(line).map_err(refused)?;
        record.experiment().must_be(&self.experiment).map_err(refused)?;
        record.origin().must_be(&self.lay_out(deal, index)?.1).map_err(refused)
    }

    /// The text that each of its lines starts with.
    #[getter]
    fn line_start(&self) -> String {
        Record::line_start(&self.experiment)
    }
}

impl Survey {
    /// The position of a `deal`, which is a number or a `Position`, and how its line names it.
    fn lay_out(&self, deal: &Object<'_>, index: u64) -> PyResult<(patience::Position, Origin)> {
        let game = self.game.get().inner();
        if deal.is_instance_of::<View>() {
            return Err(wrong_type("a deal", "a number or a Position", deal));
        }
        let Ok(listed) = deal.cast::<Position>() else {
            let number = deal_number(deal)?;
            return Ok((number.deal(game).map_err(refused)?, Origin::numbered(number)));
        };
        let position = listed.as_super().get().inner();
        if position.game() != game {
            return Err(refused(format_args!(
                "the position has other rules or cards than this survey of {game}"
            )));
        }
        if position.has_unknown_cards() {
            return Err(refused("the position has unknown cards, and a survey needs every one"));
        }
        Ok((position.clone(), Origin::listed(position, listed.get().deal(), index)))
    }

    /// What the entrant makes of `start`, and why its game [stopped](Line::stopped), if that needs saying.
    fn take_on(
        &self,
        py: Python<'_>,
        start: &patience::Position,
    ) -> PyResult<(Finding, Option<&'static str>)> {
        let began = Instant::now();
        let (moves, end) = match &self.entrant {
            Entrant::Solver(quest) => return Ok((self.solve(py, quest, start)?, None)),
            Entrant::Ours(settings) => search(py, || {
                let mut player = settings.player();
                self.play(start, |view| Ok(player.choose(view)))
            })??,
            Entrant::Theirs(new_player) => {
                let player = new_player.bind(py).call0()?;
                self.play(start, |view| self.ask(&player, view))?
            }
        };
        let finding = Finding::of_game(start, &moves, began.elapsed(), self.with_moves).map_err(illegal)?;
        let stopped = match self.entrant {
            _ if end.is_won() => None,
            _ if self.max_moves == Some(moves.len() as u64) => Some("max_moves"),
            Entrant::Theirs(_) if !end.legal_moves().is_empty() => Some("gave_up"),
            _ => None,
        };
        Ok((finding, stopped))
    }

    /// What the solver finds from `start`. Its time leaves out any wait for the interpreter's lock.
    fn solve(&self, py: Python<'_>, quest: &Quest, start: &patience::Position) -> PyResult<Finding> {
        search(py, || {
            let began = Instant::now();
            let solution = solve_for(start, quest.goal(), &quest.limits(began)).map_err(refused)?;
            Finding::of_search(start, &solution, began.elapsed(), self.with_moves).map_err(illegal)
        })?
    }

    /// The moves that `choose` makes from `start`, and the position after them.
    fn play(
        &self,
        start: &patience::Position,
        mut choose: impl FnMut(&patience::View<'_>) -> PyResult<Option<Move>>,
    ) -> PyResult<(Vec<Move>, patience::Position)> {
        let mut position = start.clone();
        let mut moves = Vec::new();
        // The player is handed a view, never the position.
        while !position.is_won()
            && self.max_moves != Some(moves.len() as u64)
            && let Some(mv) = choose(&position.view())?
        {
            moves.push(mv);
            if let Err(refusal) = position.play(mv) {
                let typed = mv.display(position.game().deck());
                let board = visible_board(position.view());
                return Err(illegal(format_args!("move {} ({typed}): {refusal}\n{board}", moves.len())));
            }
        }
        Ok((moves, position))
    }

    /// The move that a Python `player` chooses. It is not asked if there is none to choose.
    fn ask(&self, player: &Object<'_>, view: &patience::View<'_>) -> PyResult<Option<Move>> {
        let py = player.py();
        py.check_signals()?;
        if view.legal_moves().is_empty() {
            return Ok(None);
        }
        let answer = player.call1((View::new(py, self.game.clone_ref(py), view)?,))?;
        if answer.is_none() {
            return Ok(None);
        }
        let text = answer
            .cast::<PyString>()
            .map_err(|_| wrong_type("a player's move", "a string or None", &answer))?;
        one_move(view.game().deck(), text.to_str()?).map(Some)
    }
}
